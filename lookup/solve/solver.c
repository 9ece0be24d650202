#include "solver.h"
#include "cli/board/tables.h"
#include "cli/os/system.h"
#include "plan/table_watch.h"
#include "util/route.h"

static knight_rules rules_of(const struct plan *plan, struct queries asked) {
    return asked.king ? (knight_rules){plan->rules.piece, &asked.king->hole, 1} : plan->rules;
}

static bool has_closed_form(const struct plan *plan, knight_board board) {
    return plan->source == KING_CLOSED_FORM ||
           (plan->source == KNIGHT_CLOSED_FORM && has_knights_form(board));
}

static knight_status closed_form(const knight_rules *rules, const knight_query *query,
                                 int32_t *moves) {
    if (rules->piece.kind == KNIGHT_LEAPER) return knight_huge_distance(query, moves);
    return knight_king_distance(query, rules->hole_count > 0 ? rules->holes : NULL, moves);
}

static int32_t read_closed_form(const void *rules, const knight_query *query) {
    int32_t moves = 0;
    return closed_form(rules, query, &moves) == KNIGHT_OK ? moves : KNIGHT_HOLE;
}

/* Where one board's answers come from. */
enum way { BY_TABLE, BY_CLOSED_FORM, BY_SEARCH };

static enum way way_of(const struct plan *plan, knight_board board) {
    return covers(plan->found.table, board) ? BY_TABLE
           : has_closed_form(plan, board)   ? BY_CLOSED_FORM
                                            : BY_SEARCH;
}

static knight_status check_against_plan(const struct plan *plan, const knight_query *query,
                                        enum way way) {
    if (plan->is_maze && !same_board(query->board, plan->maze.board)) return KNIGHT_NOT_COVERED;
    const knight_status status =
        check_query(query, way == BY_CLOSED_FORM ? KNIGHT_INFINITE : KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    if (way != BY_TABLE && plan->source == TABLE_ONLY) return KNIGHT_NOT_COVERED;
    return is_hole(&plan->maze, query->from) || is_hole(&plan->maze, query->to) ? KNIGHT_BAD_HOLE
                                                                                : KNIGHT_OK;
}

struct solver solver_begin(const struct plan *plan, const knight_square *from) {
    struct solver solver = {.plan = plan};
    const knight_board board = plan->maze.board;
    if (plan->source == KNIGHT_CLOSED_FORM || plan->source == SEARCH_THEN_TABLE)
        solver.cache = table_cache_new(plan->rules, plan->threads, CACHE_BYTES);
    if (from && way_of(plan, board) == BY_SEARCH &&
        check_against_plan(plan, &(knight_query){board, *from, *from}, BY_SEARCH) == KNIGHT_OK)
        solver.from_map = solve_map(plan, *from);
    return solver;
}

void solver_end(struct solver *solver) {
    table_cache_free(solver->cache);
    free(solver->from_map);
}

/* ---- Distances ---- */

/* Answers one query or more in constant time each, or else leaves one NEEDS_SEARCH. The cache is
 * held. */
static knight_status look_up(const struct solver *solver, struct queries asked, int32_t *moves,
                             size_t *done) {
    const knight_query *queries = query_at(asked, 0);
    const struct plan *plan = solver->plan;
    const knight_board board = queries->board;
    const enum way way = way_of(plan, board);
    const knight_status status = check_against_plan(plan, queries, way);
    *done = status == KNIGHT_OK;
    if (status != KNIGHT_OK) return status;
    if (way == BY_CLOSED_FORM) return closed_form(&plan->rules, queries, moves);
    const knight_table *table = way == BY_TABLE ? plan->found.table
                                : solver->cache ? cached_table(solver->cache, board)
                                                : NULL;
    if (!table) {
        *moves =
            solver->from_map ? solver->from_map[square_index(board, queries->to)] : NEEDS_SEARCH;
        return KNIGHT_OK;
    }
    /* Most files have one board, and a table is quicker when it is given many queries. */
    size_t run = 1;
    while (run < asked.count && same_board(queries[run].board, board))
        run++;
    return run == 1 ? knight_distance(table, queries, moves)
                    : knight_distances(table, queries, run, moves, done);
}

knight_status search_distance(const struct solver *solver, struct queries asked, int32_t *moves) {
    const knight_query *query = query_at(asked, 0);
    const knight_rules rules = rules_of(solver->plan, asked);
    if (!solver->cache) return knight_search_distance(&rules, query, moves);
    table_cache_hold(solver->cache);
    const knight_status cached =
        knight_distance(cached_table(solver->cache, query->board), query, moves);
    table_cache_release(solver->cache);
    if (cached == KNIGHT_OK) return KNIGHT_OK;

    const double started = seconds_now();
    const knight_status status = knight_search_distance(&rules, query, moves);
    table_cache_charge(solver->cache, query->board, seconds_now() - started);
    return status;
}

knight_status solver_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                               size_t *answered) {
    const size_t count = queries.count;
    const struct plan *plan = solver->plan;
    if (queries.king && plan->source == KING_CLOSED_FORM)
        return knight_king_distances(queries.king, count, moves, answered);
    knight_distances(plan->found.table, queries.plain, count, moves, answered);
    if (*answered == count) return KNIGHT_OK;

    knight_status status = KNIGHT_OK;
    bool any_search = false;
    if (solver->cache) table_cache_hold(solver->cache);
    for (size_t done = 0; status == KNIGHT_OK && *answered < count; *answered += done) {
        status = look_up(solver, part_of(queries, *answered, count - *answered), moves + *answered,
                         &done);
        any_search |= done > 0 && moves[*answered] == NEEDS_SEARCH;
    }
    if (solver->cache) table_cache_release(solver->cache);
    const knight_status searched =
        any_search ? run_searches(solver, part_of(queries, 0, *answered), answered, moves)
                   : KNIGHT_OK;
    return searched != KNIGHT_OK ? searched : status;
}

/* ---- Routes and maps ---- */

static knight_status search_route(const struct solver *solver, struct queries asked,
                                  knight_square *route, size_t capacity, size_t *length) {
    const knight_query *query = query_at(asked, 0);
    const knight_rules rules = rules_of(solver->plan, asked);
    if (!solver->cache) return knight_search_route(&rules, query, route, capacity, length);
    table_cache_hold(solver->cache);
    const knight_status cached =
        knight_route(cached_table(solver->cache, query->board), query, route, capacity, length);
    table_cache_release(solver->cache);
    if (cached == KNIGHT_OK) return KNIGHT_OK;

    const double started = seconds_now();
    const knight_status status = knight_search_route(&rules, query, route, capacity, length);
    table_cache_charge(solver->cache, query->board, seconds_now() - started);
    return status;
}

knight_status solver_route(const struct solver *solver, struct queries asked,
                           struct buffer *route) {
    const struct plan *plan = solver->plan;
    const knight_query *query = query_at(asked, 0);
    const enum way way = way_of(plan, query->board);
    knight_status status =
        is_huge(query->board) ? KNIGHT_BAD_BOARD : check_against_plan(plan, query, way);
    if (status != KNIGHT_OK) return status;
    /* There is room for a route through every square, but only what is written takes memory. */
    const size_t most = board_area(query->board);
    if (!buffer_reserve(route, most * sizeof(knight_square))) return KNIGHT_NO_MEMORY;

    const knight_rules rules = rules_of(plan, asked);
    const struct distance_source form = {read_closed_form, &rules, leaps_of(rules.piece)};
    size_t length = 0;
    status = way == BY_TABLE ? knight_route(plan->found.table, query, route->data, most, &length)
             : way == BY_CLOSED_FORM ? walk_route(&form, *query, route->data, most, &length)
                                     : search_route(solver, asked, route->data, most, &length);
    route->size = length * sizeof(knight_square);
    return status == KNIGHT_NO_ROOM ? KNIGHT_DAMAGED : status;
}

int32_t *solve_map(const struct plan *plan, knight_square from) {
    const knight_board board = plan->maze.board;
    const enum way way = way_of(plan, board);
    const size_t area = board_area(board);
    int32_t *map = allocate(area, sizeof *map), *out = map;
    knight_status status = KNIGHT_OK;
    if (way == BY_TABLE) status = knight_map(plan->found.table, board, from, map, area);
    if (way == BY_SEARCH) status = knight_search_map(&plan->rules, board, from, map, area);
    for (knight_query query = {board, from, {0, 0}};
         way == BY_CLOSED_FORM && query.to.y < board.height; query.to.y++)
        for (query.to.x = 0; query.to.x < board.width; query.to.x++)
            *out++ = read_closed_form(&plan->rules, &query);
    require_table_unchanged(); /* Callers use the distances as indexes. */
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return map;
}

int32_t *solve_nearest_map(const struct plan *plan, struct squares starts) {
    if (starts.count == 1) return solve_map(plan, *starts.at);
    const knight_board board = plan->maze.board;
    int32_t *map = allocate(board_area(board), sizeof *map);
    const knight_status status = knight_search_nearest_map(&plan->rules, board, starts.at,
                                                           starts.count, map, board_area(board));
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return map;
}
