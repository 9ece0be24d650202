/* How many shortest routes there are. */
#ifndef SOLVE_ROUTE_COUNT_H
#define SOLVE_ROUTE_COUNT_H

#include "util/piece.h"

/* Returns decimal digits, which the caller frees. `from_start` is the map from the query's start.
 */
char *count_routes(const struct piece *piece, const knight_query *query, const int32_t *from_start);

#endif
