#include "routes.h"
#include "answer_source.h"
#include "cli/board/tables.h"
#include "searcher.h"
#include "util/route.h"

/* ---- Many routes from a table ---- */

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

/* ---- One route ---- */

static bool is_open_in_form(void *view, knight_square square) {
    const knight_square *const hole = ((const struct form_view *)view)->hole;
    return !hole || !same_square(square, *hole);
}

/* Walks the first query's route by any source but search. The rest is as for knight_route. */
static knight_status walk_by(struct answer_source source, const struct plan *plan,
                             struct queries asked, knight_square *route, size_t capacity,
                             size_t *length) {
    const knight_query *const query = query_at(asked, 0);
    switch (source.kind) {
    case TABLE_SOURCE: return knight_route(source.table, query, route, capacity, length);
    case FORM_SOURCE: {
        struct form_view view = view_closed_form(plan, asked);
        return walk_route((struct distance_source){is_open_in_form, read_closed_form, &view},
                          &plan->piece, *query, route, capacity, length);
    }
    case MAP_SOURCE: {
        struct map_view view = {source.map, query->board};
        return walk_route(map_source(&view), &plan->piece, *query, route, capacity, length);
    }
    case NO_SOURCE:
    case SEARCH_SOURCE: break;
    }
    return source.refusal;
}

/* Before a search, the goal is counted, and may have become common enough to get a map. */
static struct answer_source choose_for_route(struct chooser *chooser, struct queries asked) {
    struct cache *const cache = chooser->solver->cache;
    const struct answer_source source = choose_source(chooser, asked, ITS_ROUTE);
    if (source.kind != SEARCH_SOURCE || !cache) return source;
    release_sources(chooser);
    const struct trip_end goal = goal_of(query_at(asked, 0));
    if (cache_count_end(cache, goal, 1) <= 1) return source;
    cache_consider_map(cache, goal);
    return choose_source(chooser, asked, ITS_ROUTE);
}

/* Finds as many routes as the source gives at once, in the room that routes->squares has. After
 * KNIGHT_NO_ROOM, routes->offsets[1] is the room that the first route needs. */
static knight_status find_routes(const struct solver *solver, struct queries asked,
                                 size_t most_squares, struct routes *routes) {
    struct chooser chooser = {.solver = solver};
    const struct answer_source source = choose_for_route(&chooser, asked);
    routes->count =
        source.may_keep_runs ? routes_from_table(source.table, asked, most_squares, routes) : 0;
    knight_status status = KNIGHT_OK;
    if (routes->count == 0) {
        knight_square *const route = routes->squares->data;
        const size_t room = min_size(routes->squares->capacity / sizeof *route, most_squares);
        size_t *const length = &routes->offsets[1];
        if (source.kind == SEARCH_SOURCE) {
            release_sources(&chooser);
            struct searcher searcher = {.solver = solver};
            status = search_route(&searcher, asked, route, room, length);
            searcher_end(&searcher);
        } else {
            status = walk_by(source, solver->plan, asked, route, room, length);
        }
        routes->offsets[0] = 0;
        routes->count = status == KNIGHT_OK;
    }
    release_sources(&chooser);
    return status;
}

knight_status solve_routes(const struct solver *solver, struct queries asked, size_t most_squares,
                           struct routes *routes) {
    enum { FIRST_ROOM = 1 << 16 }; /* Nearly every route fits. A longer one says what it needs. */
    const knight_board board = query_at(asked, 0)->board;
    routes->count = 0;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    const size_t longest = min_size(board_area(board), most_squares);
    knight_status status = KNIGHT_NO_ROOM;
    for (size_t room = min_size(longest, FIRST_ROOM); status == KNIGHT_NO_ROOM;
         room = routes->offsets[1]) {
        if (room > longest) return room > board_area(board) ? KNIGHT_DAMAGED : KNIGHT_NO_ROOM;
        while (!buffer_reserve(routes->squares, room * sizeof(knight_square)))
            if (!cache_give_back(solver->cache)) return KNIGHT_NO_MEMORY;
        status = find_routes(solver, asked, most_squares, routes);
    }
    for (size_t i = 0; i < routes->count; i++)
        routes->moves[i] = (int32_t)(routes->offsets[i + 1] - routes->offsets[i]) - 1;
    return status;
}
