/* How many shortest routes there are, exactly. */
#ifndef SOLVE_ROUTE_COUNT_H
#define SOLVE_ROUTE_COUNT_H

#include "knight.h"

/* `to_goal` is the map of distances from the goal. The caller frees the decimal digits. */
char *count_routes(knight_piece piece, const knight_query *query, const int32_t *to_goal);

#endif
