/* Walking a shortest route, downhill through distances to the goal. */
#ifndef LIB_ROUTE_H
#define LIB_ROUTE_H

#include "util/piece.h"

/* Gives the distance from query->from to query->to, or something negative. */
typedef int32_t distance_reader(const void *source, const knight_query *query);

knight_status knight_walk(knight_piece piece, knight_query query, distance_reader *distance,
                          const void *source, knight_square *route, size_t capacity,
                          size_t *length);

#endif
