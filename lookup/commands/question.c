/* The commands that answer one question: dist, path and map. Any failure ends the run. */
#include "cli/board/tables.h"
#include "output/route_format.h"
#include "picture/scene.h"
#include "plan/dialect.h"
#include "plan/explain.h"
#include "solve/answer_source.h"
#include "solve/distances.h"
#include "solve/map.h"
#include "solve/route_count.h"
#include "solve/routes.h"

#include <unistd.h>

#define QUESTION_OPTIONS (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_LIVE) | MAZE_OPTIONS)

#define QUESTION_HELP                                                                              \
    "Options:\n"                                                                                   \
    "  --board BOARD    N or WxH; 8 by default\n" MAZE_HELP                                        \
    "  --live           search, even where a table has the answer\n"

#define GOALS_HELP                                                                                 \
    "As TO, a character that stands several times in a drawing names all its open squares.\n"

#define CLOSEST_HELP                                                                               \
    "  --closest        if no TO can be reached, go to the reachable square nearest to one;\n"     \
    "                   a TO may then be a hole\n"

struct question {
    struct buffer listed;      /* knight_square: the goals, or a map's starts; at least one */
    knight_query query;        /* from the start to one of the goals; a map uses only the board */
    struct notation notation;  /* how the first operand was written */
    bool closest, falls_short; /* --closest is given; and it has replaced the goals. */
    struct plan plan;
    struct solver solver;
};

enum question_kind { A_DISTANCE, A_ROUTE, A_MAP };

/* Adds the square of an operand, or each open square of a name that stands several times. */
static void list_operand(struct question *question, const char *what, const char *text,
                         struct notation *notation) {
    const struct maze *maze = &question->plan.maze;
    const struct squares named = squares_named(maze, *text);
    if (!maze->drawn || strlen(text) != 1 || named.count == 1) {
        const knight_square square =
            square_argument(&question->plan, what, text, question->closest, notation);
        append(&question->listed, &square, sizeof square);
        return;
    }
    const size_t size_before = question->listed.size;
    for (size_t i = 0; i < named.count; i++)
        if (question->closest || !is_hole(maze, named.at[i]))
            append(&question->listed, &named.at[i], sizeof *named.at);
    if (question->listed.size > size_before) return;
    /* A table keeps no place of the floor's character, and nor does a large drawing. */
    const bool known =
        is_letter(*text) || (!maze->from_table && board_area(maze->board) <= MOST_NAMED_SQUARES);
    fail_usage("the %s %s %s; write the square as x,y", what, quoted(text).text,
               known ? "stands on no open square of the drawing"
                     : "stands on no open square, or is plain floor, whose places a table or a "
                       "large drawing does not keep");
}

static void pose_question(struct question *question, const struct arguments *arguments,
                          enum question_kind kind) {
    const struct plan *plan = &question->plan;
    *question = (struct question){.closest = has_option(arguments, OPTION_CLOSEST)};
    const bool several_starts = kind == A_MAP && arguments->operand_count > 1;
    make_plan(&question->plan, arguments, several_starts ? ONE_SEARCH : ONE_QUESTION);
    knight_query *query = &question->query;
    query->board = plan->maze.board;
    if (kind != A_DISTANCE || question->closest || !reaches_huge_boards(plan))
        require_searchable(query->board);

    const char *const *operands = arguments->operands, *what = kind == A_MAP ? "start" : "goal";
    if (arguments->after_hole && arguments->operand_count > (kind == A_MAP ? 1 : 2))
        fail_usage(
            "%s follows --hole, which takes one square; if it is a hole too, put --hole "
            "before it, and otherwise put every start and goal before --hole",
            quoted(arguments->after_hole).text);
    question->notation = plan->notation;
    if (kind == A_MAP)
        list_operand(question, "start", operands[0], &question->notation);
    else
        query->from = square_argument(plan, "start", operands[0], false, &question->notation);
    for (size_t i = 1; i < arguments->operand_count; i++)
        list_operand(question, what, operands[i], &(struct notation){0});
    query->to = *squares_in(&question->listed).at;
    question->solver = solver_begin(plan);
}

static void require_answer(const struct question *question, knight_status status) {
    if (status == KNIGHT_OK) return;
    const struct long_phrase why = explain_status(&question->plan, &question->query, status);
    if (status == KNIGHT_BAD_BOARD) fail_usage("%s", why.text);
    fail("%s", why.text);
}

static bool has_several_goals(const struct question *question) {
    return squares_in(&question->listed).count > 1;
}

static int32_t *map_from(const struct question *question, knight_square start) {
    return solve_map(&question->plan, (struct squares){&start, 1});
}

/* Asks for each goal's distance. Points the query at the first of the nearest goals, and returns
 * its distance or -1. */
static int32_t look_up_goals(struct question *question) {
    const struct squares goals = squares_in(&question->listed);
    knight_query query = question->query;
    int32_t least = KNIGHT_UNREACHABLE;
    for (size_t i = 0; i < goals.count; i++) {
        query.to = goals.at[i];
        if (is_hole(&question->plan.maze, query.to)) continue;
        const struct queries asked = {&query, .count = 1};
        int32_t moves = 0;
        require_answer(question, solve_distances(&question->solver, asked, &moves, &(size_t){0}));
        if (moves < 0 || (least >= 0 && moves >= least)) continue;
        least = moves;
        question->query = query;
    }
    return least;
}

/* Does as look_up_goals does, by one search. If no goal can be reached, --closest replaces the
 * goals with the closest square. */
static int32_t search_for_goals(struct question *question) {
    const struct squares goals = squares_in(&question->listed);
    knight_square closest;
    int32_t moves = 0;
    require_ok(knight_terrain_closest(question->plan.maze.terrain, question->query.from, goals.at,
                                      goals.count, &closest, &moves));
    bool is_goal = false;
    for (size_t i = 0; i < goals.count; i++)
        is_goal |= same_square(goals.at[i], closest);
    if (!is_goal && !question->closest) return KNIGHT_UNREACHABLE;
    question->query.to = closest;
    question->falls_short = !is_goal;
    if (question->falls_short) {
        question->listed.size = 0;
        append(&question->listed, &closest, sizeof closest);
    }
    return moves;
}

/* Sets query.to to the nearest goal, or to --closest's square. Returns the distance, or -1. */
static int32_t choose_goal(struct question *question) {
    const bool by_search =
        source_of_board(&question->plan, question->query.board).kind == SEARCH_SOURCE;
    if (by_search && (question->closest || has_several_goals(question)))
        return search_for_goals(question);
    const int32_t moves = look_up_goals(question);
    return moves < 0 && question->closest ? search_for_goals(question) : moves;
}

static void drop_question(struct question *question) {
    buffer_free(&question->listed);
    solver_end(&question->solver);
    free_plan(&question->plan);
}

/* ---- dist ---- */

static enum exit_status run_dist(const struct arguments *arguments) {
    struct question question;
    pose_question(&question, arguments, A_DISTANCE);
    print("%d\n", choose_goal(&question));
    drop_question(&question);
    return EXIT_DONE;
}

const struct command dist_command = {
    .name = "dist",
    .run = run_dist,
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_CLOSEST),
    .usage = "dist [--board 8] FROM TO... [--closest]",
    .summary = "the fewest moves from one square to another, or to the nearest of several",
    .help =
        "Prints the fewest moves from FROM to the nearest TO, or -1 if there is no way.\n"
        "The knight, the king and grid8 also take sides up to 1000000000,\n"
        "and --board infinite.\n" GOALS_HELP "\n" QUESTION_HELP CLOSEST_HELP
        "\n"
        "Examples:\n"
        "  knight-lookup dist a1 h8\n"
        "  knight-lookup dist d4 a1 a8 h1 h8\n"
        "  knight-lookup dist --piece zebra --board 20x9 0,0 19,8\n"
        "  knight-lookup dist --piece king --hole b2 a1 c3\n"
        "  knight-lookup dist --maze field.txt K H\n"
        "  knight-lookup dist --board infinite 0,0 -5,5\n",
};

/* ---- path ---- */

/* Draws the route as SVG if `path` names a file, and otherwise on the terminal. */
static void draw(const struct question *question, struct squares route, const char *path) {
    int32_t *map = map_from(question, question->query.from);
    struct scene scene =
        scene_of_map(&question->plan.piece, question->query.board,
                     (struct squares){&question->query.from, 1}, question->notation, map);
    scene.goals = squares_in(&question->listed);
    scene.route = route;
    scene.falls_short = question->falls_short;
    if (path)
        write_svg(&scene, path);
    else
        print_route(&scene);
    free(map);
}

static enum exit_status show_route(const struct question *question, const char *svg) {
    const knight_query *query = &question->query;
    const struct notation notation = question->notation;
    const struct queries asked = {query, .count = 1};
    struct buffer squares = {0};
    struct routes routes = {.squares = &squares};
    require_answer(question, solve_routes(&question->solver, asked, SIZE_MAX, &routes));
    const struct squares route = {squares.data, routes.offsets[1]};
    const bool found = route.count > 0;
    if (!found)
        complain("no route: %s is unreachable for the %s from %s on the %s board",
                 has_several_goals(question) ? "every goal" : square_name(query->to, notation).text,
                 piece_name(&question->plan.piece).text, square_name(query->from, notation).text,
                 board_name(query->board).text);
    if (found && svg) draw(question, route, svg);
    struct answer_format format;
    answer_format_init(&format, ROUTE_OUTPUT, &question->plan.piece,
                       &(struct dialect){.base = notation.base});
    if (found && !(svg && strcmp(svg, "-") == 0))
        write_route(standard_output(), &format,
                    &(struct answers){.chess = notation.chess,
                                      .squares = route.at,
                                      .offsets = (size_t[]){0, route.count}});
    if (found && !svg && isatty(STDOUT_FILENO) && may_fit_terminal(query->board))
        draw(question, route, NULL);
    buffer_free(&squares);
    return found ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status show_count(const struct question *question) {
    const knight_query *query = &question->query;
    int32_t *from_start = map_from(question, query->from);
    char *count = count_routes(&question->plan.piece, query, from_start);
    write_text(standard_output(), text_of(count));
    print("\n");
    free(count);
    free(from_start);
    return EXIT_DONE;
}

static enum exit_status run_path(const struct arguments *arguments) {
    const bool count = has_option(arguments, OPTION_COUNT_ROUTES);
    if (count && arguments->svg) fail_usage("--count prints a number, and does not go with --svg");
    struct question question;
    pose_question(&question, arguments, A_ROUTE);
    if (question.closest || has_several_goals(&question)) choose_goal(&question);
    const enum exit_status status =
        count ? show_count(&question) : show_route(&question, arguments->svg);
    drop_question(&question);
    return status;
}

const struct command path_command = {
    .name = "path",
    .run = run_path,
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_SVG) | OPTION_BIT(OPTION_COUNT_ROUTES) |
               OPTION_BIT(OPTION_CLOSEST),
    .usage = "path [--board 8] FROM TO... [--closest] [--svg FILE]",
    .summary = "one shortest route",
    .help =
        "Prints one shortest route, always the same one, with squares written as FROM was.\n"
        "If there is none it says so, and the status is 1. A terminal also shows the board.\n"
        "The route goes to the nearest TO; of those equally near, to the first named.\n" GOALS_HELP
        "\n" QUESTION_HELP CLOSEST_HELP
        "  --svg FILE       also draw the route on a heat map\n"
        "  --count          print the number of shortest routes to that goal instead\n"
        "\n"
        "Examples:\n"
        "  knight-lookup path a1 h8\n"
        "  knight-lookup path d4 a1 a8 h1 h8\n"
        "  knight-lookup path --hole b3 --hole d4 a1 h8 --svg route.svg\n",
};

/* ---- map ---- */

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

static enum exit_status run_map(const struct arguments *arguments) {
    const bool as_text = has_option(arguments, OPTION_OUTPUT);
    if (as_text && arguments->svg) fail_usage("--output prints text, and does not go with --svg");
    struct question question;
    pose_question(&question, arguments, A_MAP);
    const struct squares starts = squares_in(&question.listed);
    int32_t *map = solve_map(&question.plan, starts);
    const struct scene scene =
        scene_of_map(&question.plan.piece, question.query.board, starts, question.notation, map);
    if (arguments->svg)
        write_svg(&scene, arguments->svg);
    else if (!as_text && isatty(STDOUT_FILENO))
        print_map(&scene);
    else
        print_rows(scene.board, map, arguments->output == CSV_OUTPUT);
    free(map);
    drop_question(&question);
    return EXIT_DONE;
}

const struct command map_command = {
    .name = "map",
    .run = run_map,
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS | OPTION_BIT(OPTION_SVG) | OPTION_BIT(OPTION_OUTPUT),
    .outputs = CHOICE(PLAIN_OUTPUT) | CHOICE(CSV_OUTPUT),
    .usage = "map [--board 8] FROM... [--svg FILE]",
    .summary = "the distance from one square, or the nearest of several, to every other",
    .help =
        "Prints the distance from the nearest FROM to every square. Into a pipe: a line a row,\n"
        "y = 0 first, -1 for unreachable and # for a hole. On a terminal: labelled and coloured.\n"
        "A character that stands several times in a drawing names all its open squares.\n"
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
