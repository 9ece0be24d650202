#include "cli/writer.h"
#include "command.h"
#include "picture/svg.h"
#include "question.h"

#include <stdlib.h>

static void draw(const struct question *question, const knight_square *route, size_t length,
                 const char *path) {
    int32_t *map = question_map(question);
    struct scene scene = question_scene(question, map);
    scene.route = route;
    scene.route_length = length;
    write_svg(&scene, path);
    free(map);
}

static enum exit_status run(const struct arguments *arguments) {
    struct question question;
    pose_question(&question, arguments, WHOLE_BOARD);
    const struct notation notation = question.notation;
    size_t length = 0;
    knight_square *route = question_route(&question, &length);

    if (length == 0)
        complain(
            "no route: %s is unreachable for the %s from %s on the %s board",
            square_name(question.query.to, notation).text, piece_name(question.rules.piece).text,
            square_name(question.query.from, notation).text, board_name(question.query.board).text);
    else if (arguments->svg)
        draw(&question, route, length, arguments->svg);
    if (!arguments->svg || strcmp(arguments->svg, "-") != 0)
        for (size_t i = 0; i < length; i++)
            print("%s%c", square_name(route[i], notation).text, i + 1 < length ? ' ' : '\n');

    free(route);
    drop_question(&question);
    return length > 0 ? EXIT_DONE : EXIT_FAULT;
}

const struct command path_command = {
    .name = "path",
    .run = run,
    .least_operands = 2,
    .most_operands = 2,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_SVG),
    .usage = "path [--board 8] FROM TO [--svg FILE]",
    .summary = "one shortest route",
    .help =
        "Prints one shortest route, always the same one, with squares written as FROM was.\n"
        "If there is none it says so, and the status is 1.\n"
        "\n" QUESTION_HELP
        "  --svg FILE       also draw the route on a heat map\n"
        "\n"
        "Examples:\n"
        "  knight-lookup path a1 h8\n"
        "  knight-lookup path --hole b3 --hole d4 a1 h8 --svg route.svg\n",
};
