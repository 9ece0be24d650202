/* Routes from a table: the next square, or all of them. */
#include "table.h"
#include "util/route.h"

static int32_t read_table(const void *table, const knight_query *query) {
    int32_t moves = 0;
    return knight_distance(table, query, &moves) == KNIGHT_OK ? moves : KNIGHT_HOLE;
}

static struct distance_source table_source(const knight_table *table) {
    return (struct distance_source){read_table, table, leaps_of(table->piece)};
}

knight_status knight_next_square(const knight_table *table, const knight_query *query,
                                 knight_square *next, int32_t *moves) {
    if (!next) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = knight_distance(table, query, moves);
    if (status != KNIGHT_OK) return status;
    const struct distance_source source = table_source(table);
    knight_query rest = *query;
    if (*moves > 0 && !step_nearer(&source, &rest, *moves - 1)) return KNIGHT_DAMAGED;
    *next = rest.from;
    return KNIGHT_OK;
}

knight_status knight_route(const knight_table *table, const knight_query *query,
                           knight_square *route, size_t capacity, size_t *length) {
    int32_t moves = 0;
    const knight_status status = knight_distance(table, query, &moves);
    if (status != KNIGHT_OK) return status;
    const struct distance_source source = table_source(table);
    return walk_route(&source, *query, route, capacity, length);
}
