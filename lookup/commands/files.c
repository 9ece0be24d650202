#include "files.h"
#include "batch/stream.h"

#include <stdlib.h>

struct dialect dialect_for(const struct arguments *arguments, const struct solver *solver) {
    const struct setting *setting = solver->setting;
    const bool closed_form = solver_has_closed_form(solver) && arguments->output != ROUTE_OUTPUT;
    if (!closed_form) require_searchable(setting->maze.board);
    return (struct dialect){
        .format = arguments->format,
        .king = solver->own_holes,
        .base = has_option(arguments, OPTION_BASE) ? arguments->base : solver->own_holes,
        .max_side = closed_form ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
        .board = setting->maze.board,
        .board_given = has_option(arguments, OPTION_BOARD) || setting->is_maze,
        .only_board = setting->is_maze,
        .appending = arguments->output == APPEND_OUTPUT,
        .drawing = setting->notation.drawing,
    };
}

static void fix_start(struct dialect *dialect, struct solver *solver, const char *square) {
    struct notation notation;
    dialect->goals_only = true;
    dialect->from = square_argument(solver->setting, "start", square, &notation);
    dialect->chess_from = notation.chess;
    solver_fix_start(solver, dialect->from);
}

enum exit_status answer_files(const struct arguments *arguments, struct solver *solver,
                              enum output_kind kind) {
    struct dialect dialect = dialect_for(arguments, solver);
    struct wanted_columns wanted;
    if (has_option(arguments, OPTION_VERBATIM) && kind != APPEND_OUTPUT)
        fail_usage("--verbatim goes with --output append");
    if (arguments->format == JUDGE_FORMAT && (arguments->columns || kind == APPEND_OUTPUT))
        fail_usage(
            "the judge layout has no columns, so it goes with neither --columns nor --output "
            "append");
    if (arguments->from) fix_start(&dialect, solver, arguments->from);
    if (arguments->columns) {
        wanted = parse_wanted_columns(&dialect, arguments->columns);
        dialect.wanted = &wanted;
    }
    const struct batch batch = {.dialect = dialect,
                                .solver = *solver,
                                .output = allocate(1, sizeof *batch.output),
                                .complaints = stderr,
                                .threads = arguments->threads,
                                .keep_going = has_option(arguments, OPTION_KEEP_GOING)};
    batch.output->writer = standard_output();
    answer_format_init(&batch.output->format, kind, solver->rules.piece, &dialect);
    batch.output->appender =
        (struct appender){standard_output(), .verbatim = has_option(arguments, OPTION_VERBATIM)};

    bool all_well = arguments->operand_count > 0 || stream_file(&batch, "-");
    for (size_t i = 0; i < arguments->operand_count && (all_well || batch.keep_going); i++)
        all_well &= stream_file(&batch, arguments->operands[i]);
    append_finish(&batch.output->appender);
    free(batch.output);
    return all_well ? EXIT_DONE : EXIT_FAULT;
}
