#include "solver.h"
#include "cli/tables.h"
#include "plan/table_watch.h"
#include "searches.h"
#include "util/piece.h"

struct solver solver_begin(const struct setting *setting, bool live, size_t threads) {
    struct solver solver = {setting, maze_rules(&setting->maze, setting->tables.piece),
                            .live = live, .threads = threads};
    /* Without holes the king has no need of a table, even for a route. */
    if (!live && (solver.rules.piece.kind == KNIGHT_LEAPER || solver.rules.hole_count > 0))
        solver.kept = kept_boards_new(solver.rules, threads, KEPT_BYTES);
    return solver;
}

void solver_end(struct solver *solver) {
    kept_boards_free(solver->kept);
    free(solver->from_map);
}

static const knight_table *found_table(const struct solver *solver) {
    return solver->setting->tables.table;
}

static bool uses_kings_form(const struct solver *solver) {
    return solver->rules.piece.kind == KNIGHT_KING && solver->rules.hole_count <= 1 &&
           !solver->live && !found_table(solver);
}

bool solver_has_closed_form(const struct solver *solver) {
    return uses_kings_form(solver) || (same_piece(solver->rules.piece, THE_KNIGHT) &&
                                       !solver->live && !solver->setting->is_maze);
}

void solver_fix_start(struct solver *solver, knight_square from) {
    const knight_board board = solver->setting->maze.board;
    if (!is_huge(board) && !uses_kings_form(solver) && !covers(found_table(solver), board) &&
        !solver->table_only)
        solver->from_map = solver_map(solver, board, from);
}

void solver_expect(const struct solver *solver, uint64_t queries) {
    if (solver->setting->is_maze && solver->kept && !found_table(solver) && !solver->from_map &&
        !uses_kings_form(solver))
        kept_boards_ask(solver->kept, solver->setting->maze.board, queries);
}

static knight_status admit(const struct solver *solver, const knight_query *query,
                           int32_t max_side) {
    const struct setting *setting = solver->setting;
    if (setting->is_maze && !same_board(query->board, setting->maze.board))
        return KNIGHT_NOT_COVERED;
    const knight_status status = check_query(query, max_side);
    if (status != KNIGHT_OK) return status;
    return solver->table_only && !covers(found_table(solver), query->board) ? KNIGHT_NOT_COVERED
                                                                            : KNIGHT_OK;
}

/* Answers a query in constant time, or else leaves it NEEDS_SEARCH. The kept boards are held. */
static knight_status look_up(const struct solver *solver, const knight_query *query,
                             int32_t *moves) {
    const knight_status status = admit(
        solver, query,
        solver_has_closed_form(solver) && !solver->table_only ? KNIGHT_INFINITE : KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    if (solver->from_map && same_board(query->board, solver->setting->maze.board)) {
        *moves = solver->from_map[square_index(query->board, query->to)];
        return *moves == KNIGHT_HOLE ? KNIGHT_BAD_HOLE : KNIGHT_OK;
    }
    if (uses_kings_form(solver))
        return knight_king_distance(
            query, solver->rules.hole_count > 0 ? solver->rules.holes : NULL, moves);
    if (is_huge(query->board)) return knight_huge_distance(query, moves);

    const knight_table *table = solver->kept ? kept_table(solver->kept, query->board) : NULL;
    if (table || covers(found_table(solver), query->board))
        return knight_distance(table ? table : found_table(solver), query, moves);
    *moves = NEEDS_SEARCH;
    return is_hole(&solver->setting->maze, query->from) ||
                   is_hole(&solver->setting->maze, query->to)
               ? KNIGHT_BAD_HOLE
               : KNIGHT_OK;
}

/* Lowers *count to the number of queries before a bad one. */
static knight_status look_up_all(const struct solver *solver, const knight_query *queries,
                                 size_t *count, int32_t *moves) {
    knight_status status = KNIGHT_OK;
    size_t done = 0;
    if (solver->kept) kept_boards_hold(solver->kept);
    /* Most files have one board, or one maze, and a table is quicker when it is given many queries.
     */
    if (solver->kept && !solver->from_map && board_is_valid(queries->board, KNIGHT_MAX_SIDE))
        knight_distances(kept_table(solver->kept, queries->board), queries, *count, moves, &done);
    while (done < *count && (status = look_up(solver, &queries[done], &moves[done])) == KNIGHT_OK)
        done++;
    if (solver->kept) kept_boards_release(solver->kept);
    *count = done;
    return status;
}

/* Returns whether any query needed a search. */
static bool ask_for_tables(const struct solver *solver, const knight_query *queries, size_t count,
                           const int32_t *moves) {
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        if (moves[i] != NEEDS_SEARCH) continue;
        if (solver->kept) kept_boards_ask(solver->kept, queries[i].board, 1);
        any = true;
    }
    return any;
}

static knight_status answer_without_table(const struct solver *solver, const knight_query *queries,
                                          size_t *count, int32_t *moves) {
    const knight_status status = look_up_all(solver, queries, count, moves);
    if (!ask_for_tables(solver, queries, *count, moves)) return status;
    look_up_all(solver, queries, count, moves);
    const knight_status searched = run_searches(
        &(struct searches){solver->rules, queries, false, moves, solver->threads}, count);
    return searched != KNIGHT_OK ? searched : status;
}

knight_status solver_distances(const struct solver *solver, const void *queries, size_t count,
                               int32_t *moves, size_t *answered) {
    if (solver->hole_per_query && !solver->live)
        return knight_king_distances(queries, count, moves, answered);
    if (solver->hole_per_query) {
        for (size_t i = 0; i < count; i++)
            moves[i] = NEEDS_SEARCH;
        *answered = count;
        return run_searches(
            &(struct searches){solver->rules, queries, true, moves, solver->threads}, answered);
    }
    knight_distances(found_table(solver), queries, count, moves, answered);
    size_t rest = count - *answered;
    if (rest == 0) return KNIGHT_OK;
    const knight_status status = answer_without_table(
        solver, (const knight_query *)queries + *answered, &rest, moves + *answered);
    *answered += rest;
    return status;
}

/* The table may be NULL. The buffer has room for a route through every square. */
static knight_status find_route(const struct solver *solver, const knight_table *table,
                                const void *query, struct buffer *route) {
    const knight_rules rules = rules_of_query(solver->rules, query, solver->hole_per_query);
    const size_t most = board_area(((const knight_query *)query)->board);
    size_t length = 0;
    const knight_status status =
        table ? knight_route(table, query, route->data, most, &length)
              : knight_search_route(&rules, query, route->data, most, &length);
    route->size = length * sizeof(knight_square);
    return status == KNIGHT_NO_ROOM ? KNIGHT_DAMAGED : status;
}

knight_status solver_route(const struct solver *solver, const void *query, struct buffer *route) {
    knight_status status = admit(solver, query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    const knight_board board = ((const knight_query *)query)->board;
    if (!buffer_reserve(route, board_area(board) * sizeof(knight_square))) return KNIGHT_NO_MEMORY;
    if (covers(found_table(solver), board))
        return find_route(solver, found_table(solver), query, route);
    if (!solver->kept) return find_route(solver, NULL, query, route);

    kept_boards_ask(solver->kept, board, 1);
    kept_boards_hold(solver->kept);
    status = find_route(solver, kept_table(solver->kept, board), query, route);
    kept_boards_release(solver->kept);
    return status;
}

int32_t *solver_map(const struct solver *solver, knight_board board, knight_square from) {
    const size_t area = board_area(board);
    int32_t *map = allocate(area, sizeof *map);
    const knight_status status = covers(found_table(solver), board)
                                     ? knight_map(found_table(solver), board, from, map, area)
                                     : knight_search_map(&solver->rules, board, from, map, area);
    require_table_unchanged(); /* Callers use the distances as indexes. */
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return map;
}

struct long_phrase solver_complaint(const struct solver *solver, const knight_query *query,
                                    knight_status status) {
    const struct setting *setting = solver->setting;
    const struct phrase board = board_name(query->board);
    if (status == KNIGHT_NOT_COVERED && setting->is_maze)
        return long_phrase("the query names the %s board, but the maze is %s", board.text,
                           board_name(setting->maze.board).text);
    if (status == KNIGHT_NOT_COVERED || (status == KNIGHT_BAD_BOARD && solver->table_only))
        return not_covered(&setting->tables, query->board);
    if (status == KNIGHT_BAD_BOARD)
        return long_phrase(
            "the %s board is too narrow for its length: past a side of %d, the other must be at "
            "least %d",
            board.text, KNIGHT_MAX_SIDE, KNIGHT_LEAST_HUGE_SIDE);
    if (status == KNIGHT_BAD_HOLE) {
        const bool start = is_hole(&setting->maze, query->from);
        const knight_square hole = start ? query->from : query->to;
        return long_phrase("the %s %s is a hole%s", start ? "start" : "goal",
                           square_name(hole, setting->notation).text,
                           swap_hint(&setting->maze, query->board, hole));
    }
    if (status == KNIGHT_DAMAGED)
        return long_phrase("%s: %s", shown_path(setting->tables.path.text).text,
                           knight_strerror(status));
    return long_phrase("%s", knight_strerror(status));
}
