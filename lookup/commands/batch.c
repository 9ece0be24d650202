#include "arguments.h"
#include "files.h"

static enum exit_status run(const struct arguments *arguments) {
    return answer_files(arguments, MANY_QUESTIONS, arguments->output);
}

const struct command batch_command = {
    .name = "batch",
    .run = run,
    .most_operands = ANY_OPERANDS,
    .options = FILE_OPTIONS | OPTION_BIT(OPTION_FROM) | MAZE_OPTIONS,
    .usage = "batch [FILE...]",
    .summary = "answer files of queries",
    .help =
        "Answers the queries in each FILE, or on standard input. Files may be gzip or UTF-16.\n"
        "The layout is told from the content:\n"
        "  judge   a count T, then T times n x1 y1 x2 y2, in any white space\n"
        "  rows    a query a line: n x1 y1 x2 y2, or w h x1 y1 x2 y2, or x1 y1 x2 y2 with\n"
        "          --board; separated by blanks, tabs, commas, semicolons or bars; header "
        "optional\n"
        "  chess   two squares a line, such as e2 e4, after an optional count\n"
        "\n"
        "Options:\n"
        "  --format LAYOUT  judge, rows or chess, to force one\n"
        "  --output STYLE   plain (a number a line), csv, uva, route, or append (the input\n"
        "                   again, with one more cell)\n"
        "  --verbatim       with append, change no cell that a spreadsheet would run\n"
        "  --columns LIST   which columns to read, by header or number: from=origin,to=3\n"
        "  --from SQUARE    every query starts there, and a line holds only the goal\n"
        "  --board BOARD    for queries that name none; 8 for chess\n"
        "  --keep-going     write `error` for a bad query, and answer the rest\n"
        "  --live           use no table: search for each query\n" MAZE_HELP
        "\n"
        "Examples:\n"
        "  echo '8 0 0 7 7' | knight-lookup batch\n"
        "  knight-lookup batch --output append --keep-going queries.csv.gz\n"
        "  knight-lookup batch --maze level.map --piece king pairs.txt\n",
};
