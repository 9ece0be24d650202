/* Distances from a table. */
#include "table.h"

static inline knight_status look_up(const knight_table *table, const knight_query *query,
                                    int32_t *moves) {
    if (table && is_maze(table)) return knight_maze_distance(&table->maze, query, moves);
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status == KNIGHT_OK) *moves = grid_distance(grid, *query);
    return status;
}

knight_status knight_distance(const knight_table *table, const knight_query *query,
                              int32_t *moves) {
    return moves ? look_up(table, query, moves) : KNIGHT_BAD_ARGUMENT;
}

knight_status knight_distances(const knight_table *table, const knight_query *queries, size_t count,
                               int32_t *moves, size_t *answered) {
    if (answered) *answered = 0;
    if (!table || (count > 0 && (!queries || !moves))) return KNIGHT_BAD_ARGUMENT;

    size_t done = is_maze(table) ? knight_maze_distances(&table->maze, queries, count, moves) : 0;
#if HAVE_AVX2
    if (table->code == AVX2_CODE && table->main_run.grid)
        done = knight_distances_avx2(table, queries, count, moves);
#endif
    knight_status status = KNIGHT_OK;
    while (done < count && (status = look_up(table, &queries[done], &moves[done])) == KNIGHT_OK)
        done++;
    if (answered) *answered = done;
    return status;
}
