/* The square that --closest goes to when no goal can be reached. */
#ifndef SOLVE_CLOSEST_SQUARE_H
#define SOLVE_CLOSEST_SQUARE_H

#include "cli/board/maze.h"
#include "util/closest.h"

/* Returns the reachable square that is closest to any goal, as knight_map_closest does for one
 * goal. `map` holds the distances from the start. The time is in proportion to the board's area. */
struct closest closest_square(knight_board board, const int32_t *map, struct squares goals);

#endif
