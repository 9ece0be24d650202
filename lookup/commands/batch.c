/* The commands that answer files of queries: batch and king. */
#include "batch/chunks.h"
#include "operand_hints.h"
#include "plan/dialect.h"

#include <unistd.h>

#define FILE_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_LIVE) | OPTION_BIT(OPTION_FORMAT) |              \
     OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_KEEP_GOING) | OPTION_BIT(OPTION_COLUMNS) |      \
     OPTION_BIT(OPTION_VERBATIM) | OPTION_BIT(OPTION_ROUTES))

#define FILE_OUTPUTS                                                                               \
    (CHOICE(PLAIN_OUTPUT) | CHOICE(CSV_OUTPUT) | CHOICE(UVA_OUTPUT) | CHOICE(ROUTE_OUTPUT) |       \
     CHOICE(APPEND_OUTPUT))

static enum exit_status answer_files(const struct arguments *arguments, enum purpose purpose,
                                     enum output_kind kind) {
    const bool verbatim = has_option(arguments, OPTION_VERBATIM);
    if (verbatim && kind != APPEND_OUTPUT) fail_usage("--verbatim goes with --output append");
    const bool routes = has_option(arguments, OPTION_ROUTES);
    if (routes && kind != APPEND_OUTPUT && kind != CSV_OUTPUT)
        fail_usage(
            "--routes goes with --output append or csv; for routes alone, use --output route");
    struct plan plan;
    make_plan(&plan, arguments, purpose);
    const struct dialect dialect = dialect_for(arguments, &plan);
    struct output output = {standard_output(),
                            .appender = {standard_output(), verbatim, .routes = routes}};
    answer_format_init(&output.format, kind, &plan.piece, &dialect);
    output.format.routes = wants_routes(arguments);
    struct batch batch = {dialect, solver_begin(&plan), &output, .complaints = stderr,
                          .keep_going = has_option(arguments, OPTION_KEEP_GOING)};

    bool all_well = arguments->operand_count > 0 || answer_file(&batch, "-");
    for (size_t i = 0; i < arguments->operand_count && (all_well || batch.keep_going); i++)
        all_well &= answer_file(&batch, arguments->operands[i]);
    if (arguments->operand_count > 1 && access(*arguments->operands, F_OK) != 0)
        advise_on_query_operands(arguments, &dialect);
    append_finish(&output.appender);
    solver_end(&batch.solver);
    free_plan(&plan);
    return all_well ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status run_batch(const struct arguments *arguments) {
    return answer_files(arguments, MANY_QUESTIONS, arguments->output);
}

static enum exit_status run_king(const struct arguments *arguments) {
    const struct piece king = piece_of_kind(THE_KING);
    if (gives_piece(arguments) && !same_piece(&arguments->piece, &king))
        fail_usage("king is for the king alone; for the %s use batch",
                   piece_name(&arguments->piece).text);
    const bool numbered = !has_option(arguments, OPTION_OUTPUT) || arguments->output == UVA_OUTPUT;
    return answer_files(arguments, KING_QUERIES, numbered ? CASE_OUTPUT : arguments->output);
}

const struct command batch_command = {
    .name = "batch",
    .run = run_batch,
    .most_operands = ANY_OPERANDS,
    .options = FILE_OPTIONS | OPTION_BIT(OPTION_FROM) | MAZE_OPTIONS,
    .formats = QUERY_FORMATS,
    .outputs = FILE_OUTPUTS,
    .usage = "batch [FILE...]",
    .summary = "answer files of queries",
    .help =
        "Answers the queries in each FILE, or on standard input. Files may be gzip or UTF-16.\n"
        "The layout is told from the content:\n"
        "  judge   a count T, then T times n x1 y1 x2 y2, each case on one line, on three, or\n"
        "          broken as the first is; with --format judge, in any white space\n"
        "  rows    a query a line: n x1 y1 x2 y2, or x1 y1 x2 y2 with --board; separated by\n"
        "          blanks, tabs, commas, semicolons or bars; a header is optional, but\n"
        "          w h x1 y1 x2 y2 needs one, or --format rows\n"
        "  chess   two squares a line, such as e2 e4, after an optional count\n"
        "\n"
        "Options:\n"
        "  --format LAYOUT  judge, rows or chess, to force one\n"
        "  --output STYLE   plain (a number a line), csv, uva, route, or append (the input\n"
        "                   again, with one more cell)\n"
        "  --routes         with append or csv, add a cell that holds the route\n"
        "  --verbatim       with append, change no cell that a spreadsheet would run\n"
        "  --columns LIST   which columns to read, by header or number: from=origin,to=3\n"
        "  --from SQUARE    every query starts there, and a line holds only the goal\n"
        "  --board BOARD    the board of every query; 8 for chess\n"
        "  --keep-going     write `error` for a bad query, and answer the rest\n"
        "  --live           use no table: search for each query\n" MAZE_HELP
        "\n"
        "Examples:\n"
        "  echo '8 0 0 7 7' | knight-lookup batch\n"
        "  knight-lookup batch --output append --keep-going queries.csv.gz\n"
        "  knight-lookup batch --maze level.map --piece king pairs.txt\n",
};

const struct command king_command = {
    .name = "king",
    .run = run_king,
    .most_operands = ANY_OPERANDS,
    .options = FILE_OPTIONS,
    .formats = CHOICE(JUDGE_FORMAT) | CHOICE(ROWS_FORMAT),
    .outputs = FILE_OUTPUTS,
    .usage = "king [FILE...]",
    .summary = "answer files of king queries, on a board that lacks one square",
    .help =
        "Reads r1 c1 r2 c2 r3 c3 (start, goal, missing square), counted from 1, until the end\n"
        "of each FILE or of standard input. Writes `Case k: d`. It needs no table.\n"
        "\n"
        "Options:\n"
        "  --board BOARD    8 by default; a side may be up to 1000000000\n"
        "  --output STYLE   plain (d alone), csv, route or append\n"
        "  --routes         as for batch\n"
        "  --verbatim       as for batch\n"
        "  --columns LIST   which columns to read, by header or number: r1=2,c1=3,...\n"
        "  --format LAYOUT  rows (a query a line) or judge (any white space), to force one\n"
        "  --keep-going     write `error` for a bad query, and answer the rest\n"
        "  --live           search for each query instead of using the closed form\n"
        "\n"
        "Examples:\n"
        "  echo '1 1 3 3 2 2' | knight-lookup king\n"
        "  knight-lookup king --board 1000000 --output plain cases.txt\n",
};
