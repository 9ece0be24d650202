/* The tests' own search. It shares no code with the product, and is as simple as can be. */
#ifndef SUPPORT_REFERENCE_H
#define SUPPORT_REFERENCE_H

#include "knight.h"

#include <stdbool.h>

/* Any piece on a board with any holes. The leaps are in any order, and may be repeated. */
struct ground {
    knight_leaps leaps;
    knight_board board;
    uint8_t *holes; /* a byte for each square, which is not 0 for a hole */
};

/* The caller frees ground.holes. */
struct ground ground_of(const knight_rules *rules, knight_board board);

bool is_open_ground(const struct ground *ground, knight_square square);

/* Whether the piece may go from one square to the other in one move. `from` may be a hole. */
bool is_legal_move(const struct ground *ground, knight_square from, knight_square to);

/* The distances from the nearest start, and those to a goal. The caller frees the map. */
int32_t *map_from_starts(const struct ground *ground, const knight_square *starts, size_t count);
int32_t *map_to_goal(const struct ground *ground, knight_square goal);

/* The end of the first legal move to the least entry of the map below the entry of `from`, or else
 * `from`. Moves are ordered by their length, and then by their angle. */
knight_square reference_step(const struct ground *ground, const int32_t *map, knight_square from);

/* The square of the map that --closest goes to, found by trying every square with every goal. */
knight_square reference_closest(knight_board board, const int32_t *map, const knight_square *goals,
                                size_t count);

/* ---- The same for a list of holes ---- */

bool is_move(const knight_rules *rules, knight_square from, knight_square to);
bool is_hole_of(const knight_rules *rules, knight_square square);

/* As knight_search_map. The caller frees the result. */
int32_t *reference_map(const knight_rules *rules, knight_board board, knight_square from);

int32_t reference_distance(const knight_rules *rules, const knight_query *query);

#endif
