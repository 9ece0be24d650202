#include "route.h"
#include "table/table.h"

/* Moves query->from by the first leap that leaves `left` moves to go. */
static bool step(const struct leaps *leaps, knight_query *query, int32_t left,
                 distance_reader *distance, const void *source) {
    const knight_square here = query->from;
    for (size_t i = 0; i < LEAP_COUNT; i++) {
        query->from = (knight_square){here.x + leaps->by[i].x, here.y + leaps->by[i].y};
        if (on_board(query->board, query->from) && distance(source, query) == left) return true;
    }
    return false;
}

knight_status knight_walk(knight_piece piece, knight_query query, distance_reader *distance,
                          const void *source, knight_square *route, size_t capacity,
                          size_t *length) {
    if (!length || (!route && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const int32_t moves = distance(source, &query);
    *length = moves < 0 ? 0 : (size_t)moves + 1;
    if (moves < 0) return KNIGHT_OK;
    if (capacity <= (size_t)moves) return KNIGHT_NO_ROOM;

    /* Only a table that lies can lead nowhere, or to the wrong square. */
    const struct leaps leaps = leaps_of(piece);
    route[0] = query.from;
    for (int32_t made = 1; made <= moves; made++) {
        if (!step(&leaps, &query, moves - made, distance, source)) return KNIGHT_DAMAGED;
        route[made] = query.from;
    }
    return same_square(query.from, query.to) ? KNIGHT_OK : KNIGHT_DAMAGED;
}

static int32_t read_grid(const void *grid, const knight_query *query) {
    return grid_distance(grid, *query);
}

knight_status knight_route(const knight_table *table, const knight_query *query,
                           knight_square *route, size_t capacity, size_t *length) {
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status != KNIGHT_OK) return status;
    return knight_walk(table->piece, *query, read_grid, grid, route, capacity, length);
}
