#include "routes.h"
#include "cli/board/tables.h"

/* Returns how many routes the table has given. */
static size_t routes_from_table(const knight_table *table, struct queries asked,
                                size_t most_squares, struct routes *routes) {
    enum { SPARE_SQUARES = 64 }; /* The table is quicker if it may write past the last route. */
    struct buffer *squares = routes->squares;
    /* A maze's routes are walked in step, and so gain from being many. Other routes are quickest to
     * print if they are still in the L1 cache. */
    size_t count =
        min_size(asked.count, is_maze_table(table) ? ROUTES_AT_ONCE : ROUTES_AT_ONCE / 8);
    for (;;) {
        const size_t room = min_size(squares->capacity / sizeof(knight_square), most_squares);
        if (knight_routes(table, asked.plain, count, squares->data, room, routes->offsets,
                          &count) != KNIGHT_NO_ROOM)
            return count;
        while (routes->offsets[count] > most_squares)
            count--;
        const size_t needed = routes->offsets[count] + SPARE_SQUARES;
        if (!buffer_reserve(squares, needed * sizeof(knight_square))) return 0;
    }
}

/* A table keeps memory for its routes, which the cache does not count. So of the cache's tables,
 * only that of the plan's own board is asked for many routes. */
static size_t routes_from_cache(const struct solver *solver, struct queries asked,
                                size_t most_squares, struct routes *routes) {
    const knight_board board = asked.plain->board;
    if (!solver->cache || !same_board(board, solver->plan->maze.board) || is_huge(board)) return 0;
    cache_hold(solver->cache);
    const knight_table *table = cached_table(solver->cache, board);
    const size_t count = table ? routes_from_table(table, asked, most_squares, routes) : 0;
    cache_release(solver->cache);
    return count;
}

knight_status solve_routes(const struct solver *solver, struct queries asked, size_t most_squares,
                           struct routes *routes) {
    const knight_table *table = solver->plan->found.table;
    routes->count = 0;
    if (!buffer_reserve(routes->squares, 0)) return KNIGHT_NO_MEMORY;
    if (asked.plain && table) routes->count = routes_from_table(table, asked, most_squares, routes);
    if (asked.plain && routes->count == 0)
        routes->count = routes_from_cache(solver, asked, most_squares, routes);
    if (routes->count == 0) {
        const knight_status status =
            solver_route(solver, part_of(asked, 0, 1), most_squares, routes->squares);
        if (status != KNIGHT_OK) return status;
        routes->count = 1;
        routes->offsets[0] = 0;
        routes->offsets[1] = squares_in(routes->squares).count;
    }
    for (size_t i = 0; i < routes->count; i++)
        routes->moves[i] = (int32_t)(routes->offsets[i + 1] - routes->offsets[i]) - 1;
    return KNIGHT_OK;
}
