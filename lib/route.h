/* Walking a shortest route, by moves that each bring the goal one move nearer. */
#ifndef LIB_ROUTE_H
#define LIB_ROUTE_H

#include "util/piece.h"

/* Anything that knows distances to the goal: a table, or the result of a search. */
struct distance_source {
    /* Gives the distance from query->from to query->to, or something negative. */
    int32_t (*distance)(const void *data, const knight_query *query);
    const void *data;
    struct leaps leaps;
};

/* Moves query->from by the first leap that leaves `left` moves to go. False if there is none. */
bool knight__step(const struct distance_source *source, knight_query *query, int32_t left);

knight_status knight__walk(const struct distance_source *source, knight_query query,
                           knight_square *route, size_t capacity, size_t *length);

#endif
