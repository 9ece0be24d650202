#include "arguments.h"
#include "files.h"

static enum exit_status run(const struct arguments *arguments) {
    if (has_option(arguments, OPTION_PIECE) && arguments->piece.kind != KNIGHT_KING)
        fail_usage("king is for the king alone; for the %s use batch",
                   piece_script_name(arguments->piece).text);
    if (arguments->format == CHESS_FORMAT) fail_usage("king takes --format judge or rows");
    const bool numbered = !has_option(arguments, OPTION_OUTPUT) || arguments->output == UVA_OUTPUT;
    return answer_files(arguments, KING_QUERIES, numbered ? CASE_OUTPUT : arguments->output);
}

const struct command king_command = {
    .name = "king",
    .run = run,
    .most_operands = ANY_OPERANDS,
    .options = FILE_OPTIONS,
    .usage = "king [FILE...]",
    .summary = "answer files of king queries, on a board that lacks one square",
    .help =
        "Reads r1 c1 r2 c2 r3 c3 (start, goal, missing square), counted from 1, until the end\n"
        "of each FILE or of standard input. Writes `Case k: d`. It needs no table.\n"
        "\n"
        "Options:\n"
        "  --board BOARD    8 by default; a side may be up to 1000000000\n"
        "  --output STYLE   plain (d alone), csv, route or append\n"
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
