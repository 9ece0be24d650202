/* Walking a shortest route. Each move is the first legal leap that brings the goal one move nearer,
 * so every source of distances gives the same route. */
#ifndef UTIL_ROUTE_H
#define UTIL_ROUTE_H

#include "util/piece.h"

/* Anything that knows distances to the goal: a table, a closed form, or the result of a search. */
struct distance_source {
    /* Gives the distance from query->from to query->to, KNIGHT_UNREACHABLE or KNIGHT_HOLE. */
    int32_t (*distance)(const void *data, const knight_query *query);
    const void *data;
    struct leaps leaps;
};

/* The `distance` function for a source whose `data` is a map of the distances from the goal. */
static inline int32_t read_map(const void *map, const knight_query *query) {
    return ((const int32_t *)map)[square_index(query->board, query->from)];
}

/* Gives a bit for each legal leap that leaves `left` moves to go. around[i] is the distance to the
 * goal from where leap i lands, or KNIGHT_HOLE. */
static inline uint32_t shortening_steps(const struct leaps *leaps, const int32_t around[LEAP_COUNT],
                                        int32_t left) {
    uint32_t open = 0, nearer = 0;
    for (size_t i = 0; i < LEAP_COUNT; i++) {
        open |= (uint32_t)(around[i] != KNIGHT_HOLE) << i;
        nearer |= (uint32_t)(around[i] == left) << i;
    }
    return nearer & legal_steps(leaps, open);
}

/* Moves query->from by the first legal leap that leaves `left` moves to go, or returns false. */
static inline bool take_first_step(const struct distance_source *source, knight_query *query,
                                   int32_t left) {
    const knight_square here = query->from;
    for (uint32_t i = 0, open = 0; i < LEAP_COUNT; i++) {
        query->from = after_move(here, source->leaps.by[i]);
        if (!on_board(query->board, query->from)) continue;
        const int32_t moves = source->distance(source->data, query);
        open |= (uint32_t)(moves != KNIGHT_HOLE) << i;
        if (moves == left && legal_steps(&source->leaps, open) >> i & 1) return true;
    }
    return false;
}

/* The arguments and the result are those of knight_route. */
static inline knight_status walk_route(const struct distance_source *source, knight_query query,
                                       knight_square *route, size_t capacity, size_t *length) {
    if (!length || (!route && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const int32_t moves = source->distance(source->data, &query);
    *length = moves < 0 ? 0 : (size_t)moves + 1;
    if (moves < 0) return KNIGHT_OK;
    if (capacity <= (size_t)moves) return KNIGHT_NO_ROOM;

    /* Only a table with wrong distances can lead nowhere, or to the wrong square. */
    route[0] = query.from;
    for (int32_t made = 1; made <= moves; made++) {
        if (!take_first_step(source, &query, moves - made)) return KNIGHT_DAMAGED;
        route[made] = query.from;
    }
    return same_square(query.from, query.to) ? KNIGHT_OK : KNIGHT_DAMAGED;
}

#endif
