#include "files.h"
#include "batch/session.h"

#include <stdlib.h>

struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan) {
    const bool closed_form = reaches_huge_boards(plan) && arguments->output != ROUTE_OUTPUT;
    if (!closed_form) require_searchable(plan->maze.board);
    struct dialect dialect = {
        .format = arguments->format,
        .kind = plan->kind,
        .base = has_option(arguments, OPTION_BASE) ? arguments->base : plan->kind == KING_QUERY,
        .max_side = closed_form ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
        .board = plan->maze.board,
        .board_given = has_option(arguments, OPTION_BOARD) || plan->is_maze,
        .only_board = plan->is_maze,
        .appending = arguments->output == APPEND_OUTPUT,
        .maze = &plan->maze,
        .drawing = arguments->maze.drawing,
        .default_piece = !has_option(arguments, OPTION_PIECE) && !names_table_file(arguments),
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

enum exit_status answer_files(const struct arguments *arguments, enum purpose purpose,
                              enum output_kind kind) {
    if (has_option(arguments, OPTION_VERBATIM) && kind != APPEND_OUTPUT)
        fail_usage("--verbatim goes with --output append");
    struct plan plan;
    make_plan(&plan, arguments, purpose);
    const struct dialect dialect = dialect_for(arguments, &plan);
    struct batch batch = {.dialect = dialect,
                          .solver = solver_begin(&plan),
                          .output = allocate(1, sizeof *batch.output),
                          .complaints = stderr,
                          .keep_going = has_option(arguments, OPTION_KEEP_GOING)};
    batch.output->writer = standard_output();
    answer_format_init(&batch.output->format, kind, plan.rules.piece, &dialect);
    batch.output->appender =
        (struct appender){standard_output(), .verbatim = has_option(arguments, OPTION_VERBATIM)};

    bool all_well = arguments->operand_count > 0 || answer_file(&batch, "-");
    for (size_t i = 0; i < arguments->operand_count && (all_well || batch.keep_going); i++)
        all_well &= answer_file(&batch, arguments->operands[i]);
    append_finish(&batch.output->appender);
    free(batch.output);
    solver_end(&batch.solver);
    free_plan(&plan);
    return all_well ? EXIT_DONE : EXIT_FAULT;
}
