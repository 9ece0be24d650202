#include "explain.h"
#include "table_hints.h"
#include "table_watch.h"

struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status) {
    require_table_unchanged(); /* A changed table would give a false reason. */
    const struct phrase board = board_name(query->board);
    const bool refused_board = status == KNIGHT_NOT_COVERED || status == KNIGHT_BAD_BOARD;
    if (refused_board && plan->policy == TABLE_ONLY)
        return not_covered(plan->found.table, query->board);
    if (refused_board)
        return long_phrase(
            "the %s board is too narrow for its length: past a side of %d, the other must be at "
            "least %d",
            board.text, KNIGHT_MAX_SIDE, KNIGHT_LEAST_HUGE_SIDE);
    if (status == KNIGHT_BAD_HOLE) {
        const bool start = is_hole(&plan->maze, query->from);
        const knight_square hole = start ? query->from : query->to;
        return long_phrase("the %s %s is a hole%s", start ? "start" : "goal",
                           square_name(hole, plan->notation).text,
                           swap_hint(&plan->maze, query->board, hole));
    }
    if (status != KNIGHT_DAMAGED) return long_phrase("%s", knight_strerror(status));
    return long_phrase("%s: %s", shown_path(plan->found.path.text).text, cause_of(status).text);
}
