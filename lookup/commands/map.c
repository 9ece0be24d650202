#include "arguments.h"
#include "cli/os/writer.h"
#include "picture/scene.h"
#include "question.h"

#include <stdlib.h>
#include <unistd.h>

static void print_rows(knight_board board, const int32_t *map, bool csv) {
    char line[KNIGHT_MAX_SIDE * sizeof "16777216"];
    for (int32_t y = 0; y < board.height; y++) {
        char *out = line;
        for (int32_t x = 0; x < board.width; x++, map++) {
            out = *map == KNIGHT_HOLE && !csv ? stpcpy(out, "#") : put_number(out, *map);
            *out++ = csv ? ',' : ' ';
        }
        out[-1] = '\n';
        write_text(standard_output(), (struct text){line, (size_t)(out - line)});
    }
}

static enum exit_status run(const struct arguments *arguments) {
    const bool as_text = has_option(arguments, OPTION_OUTPUT),
               csv = arguments->output == CSV_OUTPUT;
    if (arguments->output != PLAIN_OUTPUT && !csv) fail_usage("map takes --output plain or csv");
    if (as_text && arguments->svg) fail_usage("--output prints text, and does not go with --svg");
    struct question question;
    pose_question(&question, arguments, A_MAP);
    const struct squares starts = squares_in(&question.listed);
    if (starts.count > 1) prepare_for_search(&question.plan);
    int32_t *map = solve_map(&question.plan, starts);
    const struct scene scene = question_scene(&question, starts, map);
    if (arguments->svg)
        write_svg(&scene, arguments->svg);
    else if (!as_text && isatty(STDOUT_FILENO))
        print_map(&scene);
    else
        print_rows(scene.board, map, csv);
    free(map);
    drop_question(&question);
    return EXIT_DONE;
}

const struct command map_command = {
    .name = "map",
    .run = run,
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_SVG) | OPTION_BIT(OPTION_OUTPUT),
    .usage = "map [--board 8] FROM... [--svg FILE]",
    .summary = "the distance from one square, or the nearest of several, to every other",
    .help =
        "Prints the distance from the nearest FROM to every square. Into a pipe: a line a row,\n"
        "y = 0 first, -1 for unreachable and # for a hole. On a terminal: labelled and coloured.\n"
        "A letter that stands several times in a drawing names all its open squares.\n"
        "\n" QUESTION_HELP
        "  --output STYLE   plain (as into a pipe), or csv (numbers and commas, -2 for a hole)\n"
        "  --svg FILE       draw a heat map instead\n"
        "\n"
        "Examples:\n"
        "  knight-lookup map d4\n"
        "  knight-lookup map a1 h8\n"
        "  knight-lookup map --maze field.txt K --output csv\n"
        "  knight-lookup map --board 300 150,150 --svg map.svg\n",
};
