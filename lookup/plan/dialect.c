#include "dialect.h"
#include "cli/query/header.h"

knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              bool may_be_hole, struct notation *notation) {
    const struct maze *maze = &plan->maze;
    knight_square square;
    struct phrase why;
    *notation = plan->notation;
    if (!parse_square_on(maze->board, text_of(text), notation, &square, &why))
        fail_usage("the %s %s %s", what, quoted(text).text, why.text);
    if (!may_be_hole && is_hole(maze, square))
        fail_usage("a hole is on the %s, %s%s", what, quoted(text).text,
                   is_letter(*text) ? "" : swap_hint(maze, maze->board, square));
    return square;
}

struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan) {
    const bool closed_form = reaches_huge_boards(plan) && !wants_routes(arguments);
    if (!closed_form) require_searchable(plan->maze.board);
    struct dialect dialect = {
        .format = arguments->format,
        .kind = plan->kind,
        .base = has_option(arguments, OPTION_BASE) ? arguments->base : plan->kind == KING_QUERY,
        .max_side = closed_form ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
        .board = plan->maze.board,
        .board_given = has_option(arguments, OPTION_BOARD) || plan->is_maze,
        .has_maze = plan->is_maze,
        .appending = arguments->output == APPEND_OUTPUT,
        .maze = &plan->maze,
        .drawing = arguments->maze.drawing,
        .piece_given =
            gives_piece(arguments) || names_table_file(arguments) || plan->kind == KING_QUERY,
    };
    if (arguments->from) {
        struct notation notation;
        dialect.goals_only = true;
        dialect.from = square_argument(plan, "start", arguments->from, false, &notation);
        dialect.chess_from = notation.chess;
    }
    if (arguments->format == JUDGE_FORMAT && (arguments->columns || dialect.appending))
        fail_usage(
            "the judge layout has no columns, so it goes with neither --columns nor "
            "--output append");
    if (arguments->columns) dialect.wanted = parse_wanted_columns(&dialect, arguments->columns);
    return dialect;
}
