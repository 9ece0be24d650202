/* Distances from a table. */
#include "table.h"

static inline knight_status look_up(const knight_table *table, const knight_query *query,
                                    int32_t *moves) {
    if (table && is_maze(table)) return knight__maze_distance(&table->maze, query, moves);
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status == KNIGHT_OK) *moves = grid_distance(grid, *query);
    return status;
}

knight_status knight_distance(const knight_table *table, const knight_query *query,
                              int32_t *moves) {
    return moves ? look_up(table, query, moves) : KNIGHT_BAD_ARGUMENT;
}

/* Most queries are on a square board of the main run, and need one cell. This function answers
 * the queries before the first bad one, and returns how many it answered. */
static size_t distances_in_run(const knight_table *table, const knight_query *queries, size_t count,
                               int32_t *moves) {
    const struct side_run run = table->main_run;
    const struct grid grid = *run.grid;
    for (size_t i = 0; i < count; i++) {
        const knight_query query = queries[i];
        const uint32_t side = (uint32_t)query.board.width;
        int32_t cell = cell_of_patch(0); /* Any patch sends the query to knight_distance. */
        if (side - (uint32_t)run.first <= (uint32_t)(run.last - run.first) &&
            query.board.width == query.board.height && on_board(query.board, query.from) &&
            on_board(query.board, query.to))
            cell = grid_cell(&grid, (knight_square){abs(query.to.x - query.from.x),
                                                    abs(query.to.y - query.from.y)});
        moves[i] = cell;
        if (cell_is_patch(cell) && knight_distance(table, &queries[i], &moves[i]) != KNIGHT_OK)
            return i;
    }
    return count;
}

knight_status knight_distances(const knight_table *table, const knight_query *queries, size_t count,
                               int32_t *moves, size_t *answered) {
    if (answered) *answered = 0;
    if (!table || (count > 0 && (!queries || !moves))) return KNIGHT_BAD_ARGUMENT;

    size_t done = is_maze(table) ? knight__maze_distances(&table->maze, queries, count, moves) : 0;
#if HAVE_AVX2
    if (table->main_run.grid && knight__cpu_level() >= AVX2_LEVEL)
        done = knight__distances_avx2(table, queries, count, moves);
#endif
    if (table->main_run.grid && done < count)
        done += distances_in_run(table, queries + done, count - done, moves + done);
    knight_status status = KNIGHT_OK;
    while (done < count && (status = look_up(table, &queries[done], &moves[done])) == KNIGHT_OK)
        done++;
    if (answered) *answered = done;
    return status;
}
