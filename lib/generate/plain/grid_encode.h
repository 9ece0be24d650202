/* Encoding the distances of a board as a grid and its patches. */
#ifndef GENERATE_GRID_ENCODE_H
#define GENERATE_GRID_ENCODE_H

#include "board_distances.h"

/* Replaces the contents of `grid` with the board's grid, as a table stores it. The bytes depend on
 * the distances alone, not on how they were found. The distances are used up. */
knight_status knight__grid_encode(struct board_distances *distances, struct buffer *grid);

#endif
