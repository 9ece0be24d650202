#include "arguments.h"
#include "cli/os/writer.h"
#include "output/output.h"
#include "picture/scene.h"
#include "question.h"

#include <unistd.h>

static bool has_several_goals(const struct question *question) {
    return squares_in(&question->listed).count > 1;
}

/* As SVG if there is a path, and otherwise on the terminal. */
static void draw(const struct question *question, const struct buffer *route, const char *path) {
    int32_t *map = solve_map(&question->plan, (struct squares){&question->query.from, 1});
    struct scene scene = question_scene(question, (struct squares){&question->query.from, 1}, map);
    scene.goals = squares_in(&question->listed);
    scene.route = route->data;
    scene.route_length = route->size / sizeof *scene.route;
    if (path)
        write_svg(&scene, path);
    else
        print_route(&scene);
    free(map);
}

static enum exit_status show_route(const struct question *question, const char *svg) {
    const knight_query *query = &question->query;
    const struct notation notation = question->notation;
    struct buffer route = {0};
    require_answer(question,
                   solver_route(&question->solver, (struct queries){query, .count = 1}, &route));
    const bool found = route.size > 0;
    if (!found)
        complain("no route: %s is unreachable for the %s from %s on the %s board",
                 has_several_goals(question) ? "every goal" : square_name(query->to, notation).text,
                 piece_prose_name(question->plan.rules.piece).text,
                 square_name(query->from, notation).text, board_name(query->board).text);
    if (found && svg) draw(question, &route, svg);
    if (found && !(svg && strcmp(svg, "-") == 0)) write_route(standard_output(), &route, notation);
    if (found && !svg && isatty(STDOUT_FILENO) && may_fit_terminal(query->board))
        draw(question, &route, NULL);
    buffer_free(&route);
    return found ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status show_count(const struct question *question) {
    const knight_query *query = &question->query;
    int32_t *to_goal = solve_map(&question->plan, (struct squares){&query->to, 1});
    char *count = count_routes(question->plan.rules.piece, query, to_goal);
    write_text(standard_output(), text_of(count));
    print("\n");
    free(count);
    free(to_goal);
    return EXIT_DONE;
}

static enum exit_status run(const struct arguments *arguments) {
    const bool count = has_option(arguments, OPTION_COUNT);
    if (count && arguments->svg) fail_usage("--count prints a number, and does not go with --svg");
    struct question question;
    pose_question(&question, arguments, A_ROUTE);
    if (has_several_goals(&question)) choose_nearest_goal(&question);
    const enum exit_status status =
        count ? show_count(&question) : show_route(&question, arguments->svg);
    drop_question(&question);
    return status;
}

const struct command path_command = {
    .name = "path",
    .run = run,
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_SVG) | OPTION_BIT(OPTION_COUNT),
    .usage = "path [--board 8] FROM TO... [--svg FILE]",
    .summary = "one shortest route",
    .help =
        "Prints one shortest route, always the same one, with squares written as FROM was.\n"
        "If there is none it says so, and the status is 1. A terminal also shows the board.\n"
        "The route goes to the nearest TO; of those equally near, to the first named.\n" GOALS_HELP
        "\n" QUESTION_HELP
        "  --svg FILE       also draw the route on a heat map\n"
        "  --count          print the number of shortest routes to that goal instead\n"
        "\n"
        "Examples:\n"
        "  knight-lookup path a1 h8\n"
        "  knight-lookup path d4 a1 a8 h1 h8\n"
        "  knight-lookup path --hole b3 --hole d4 a1 h8 --svg route.svg\n",
};
