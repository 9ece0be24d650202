/* Routes from a table: the next square of a route, or the whole route. */
#include "table.h"
#include "util/route.h"

static int32_t read_table(const void *table, const knight_query *query) {
    int32_t moves = 0;
    return knight_distance(table, query, &moves) == KNIGHT_OK ? moves : KNIGHT_HOLE;
}

static knight_status next_in_maze(const knight_table *table, const knight_query *query,
                                  knight_square *next, int32_t *moves) {
    const struct leaps leaps = leaps_of(table->piece);
    int32_t around[LEAP_COUNT];
    const knight_status status = knight__maze_around(&table->maze, query, &leaps, moves, around);
    if (status != KNIGHT_OK) return status;
    const uint32_t steps = shortening_steps(&leaps, around, *moves - 1);
    if (*moves > 0 && steps == 0) return KNIGHT_DAMAGED;
    *next = *moves > 0 ? after_move(query->from, leaps.by[lowest_bit(steps)]) : query->from;
    return KNIGHT_OK;
}

knight_status knight_next_square(const knight_table *table, const knight_query *query,
                                 knight_square *next, int32_t *moves) {
    if (!table || !query || !next || !moves) return KNIGHT_BAD_ARGUMENT;
    if (is_maze(table)) return next_in_maze(table, query, next, moves);
    const knight_status status = knight_distance(table, query, moves);
    if (status != KNIGHT_OK) return status;
    const struct distance_source source = {read_table, table, leaps_of(table->piece)};
    knight_query rest = *query;
    if (*moves > 0 && !take_first_step(&source, &rest, *moves - 1)) return KNIGHT_DAMAGED;
    *next = rest.from;
    return KNIGHT_OK;
}

knight_status knight_route(const knight_table *table, const knight_query *query,
                           knight_square *route, size_t capacity, size_t *length) {
    int32_t moves = 0;
    const knight_status status = knight_distance(table, query, &moves);
    if (status != KNIGHT_OK) return status;
    const struct distance_source source = {read_table, table, leaps_of(table->piece)};
    return walk_route(&source, *query, route, capacity, length);
}
