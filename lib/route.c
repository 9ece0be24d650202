#include "route.h"

bool knight__step(const struct distance_source *source, knight_query *query, int32_t left) {
    const knight_square here = query->from;
    for (size_t i = 0; i < LEAP_COUNT; i++) {
        query->from = after_move(here, source->leaps.by[i]);
        if (on_board(query->board, query->from) && source->distance(source->data, query) == left)
            return true;
    }
    return false;
}

knight_status knight__walk(const struct distance_source *source, knight_query query,
                           knight_square *route, size_t capacity, size_t *length) {
    if (!length || (!route && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const int32_t moves = source->distance(source->data, &query);
    *length = moves < 0 ? 0 : (size_t)moves + 1;
    if (moves < 0) return KNIGHT_OK;
    if (capacity <= (size_t)moves) return KNIGHT_NO_ROOM;

    /* Only a table with wrong distances can lead nowhere, or to the wrong square. */
    route[0] = query.from;
    for (int32_t made = 1; made <= moves; made++) {
        if (!knight__step(source, &query, moves - made)) return KNIGHT_DAMAGED;
        route[made] = query.from;
    }
    return same_square(query.from, query.to) ? KNIGHT_OK : KNIGHT_DAMAGED;
}
