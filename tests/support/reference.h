/* The tests' own search. It shares no code with the product, and is as simple as can be. */
#ifndef SUPPORT_REFERENCE_H
#define SUPPORT_REFERENCE_H

#include "knight.h"

#include <stdbool.h>

bool is_move(const knight_rules *rules, knight_square from, knight_square to);
bool is_hole_of(const knight_rules *rules, knight_square square);

/* As knight_search_map. The caller frees the result. */
int32_t *reference_map(const knight_rules *rules, knight_board board, knight_square from);

int32_t reference_distance(const knight_rules *rules, const knight_query *query);

/* The square of the map that --closest goes to, found by trying every square with every goal. */
knight_square reference_closest(knight_board board, const int32_t *map, const knight_square *goals,
                                size_t count);

#endif
