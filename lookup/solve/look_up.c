#include "look_up.h"
#include "cli/board/tables.h"

/* How many of the first queries the table holds, given that it holds the very first. */
static size_t count_covered(const knight_table *table, struct queries queries) {
    size_t count = 1;
    for (; count < queries.count; count++) {
        const knight_board board = query_at(queries, count)->board;
        if (!same_board(board, query_at(queries, count - 1)->board) && !covers(table, board)) break;
    }
    return count;
}

/* A table is quickest when it is given many queries. But it reads them in groups, and wastes a
 * group's work when it meets a board that it lacks. So only the first table of a call is given all
 * the queries that are left. A later table gets just those that it is known to hold. */
static knight_status read_table(const knight_table *table, struct queries queries, bool is_first,
                                int32_t *moves, size_t *done) {
    const size_t count = is_first ? queries.count : count_covered(table, queries);
    *done = 1;
    if (count == 1 && knight_distance(table, queries.plain, moves) == KNIGHT_OK) return KNIGHT_OK;
    const knight_status status = knight_distances(table, queries.plain, count, moves, done);
    return *done > 0 ? KNIGHT_OK : status;
}

/* Answers or marks the first query and perhaps more, and sets *done to their number. */
static knight_status look_up_next(struct chooser *chooser, struct queries queries, bool is_first,
                                  int32_t *moves, size_t *done) {
    const struct answer_source source = choose_source(chooser, queries, ITS_DISTANCE);
    const knight_query *const query = query_at(queries, 0);
    *done = source.kind != NO_SOURCE;
    switch (source.kind) {
    case NO_SOURCE: return source.refusal;
    case TABLE_SOURCE: return read_table(source.table, queries, is_first, moves, done);
    case FORM_SOURCE: {
        if (queries.king) return knight_king_distances(queries.king, queries.count, moves, done);
        struct form_view view = view_closed_form(chooser->solver->plan, queries);
        *moves = read_closed_form(&view, query->from);
        break;
    }
    case MAP_SOURCE:
        *moves =
            source.map[square_index(query->board, source.is_to_goal ? query->from : query->to)];
        break;
    case SEARCH_SOURCE: *moves = NEEDS_SEARCH; break;
    }
    return KNIGHT_OK;
}

struct looked_up look_up_distances(const struct solver *solver, struct queries queries,
                                   int32_t *moves) {
    struct chooser chooser = {.solver = solver};
    struct looked_up result = {.status = KNIGHT_OK};
    while (result.status == KNIGHT_OK && result.count < queries.count) {
        const size_t first = result.count;
        size_t done = 0;
        result.status = look_up_next(&chooser, part_of(queries, first, queries.count - first),
                                     first == 0, moves + first, &done);
        result.any_search |= done > 0 && moves[first] == NEEDS_SEARCH;
        result.count += done;
    }
    release_sources(&chooser);
    return result;
}
