#include "arguments.h"
#include "bench/sampler.h"
#include "cli/fields/number.h"
#include "cli/os/writer.h"

#include <inttypes.h>

static uint64_t whole_number(const char *what, const char *text) {
    const struct number number = parse_number(text_of(text));
    if (number.kind != WHOLE || number.may_be_thousands)
        fail_usage("the %s %s is not a whole number of up to 18 digits, such as 1000", what,
                   quoted(text).text);
    return (uint64_t)number.value;
}

/* A board that batch would refuse is refused here. */
static void require_answerable(const struct plan *plan) {
    const knight_query query = {.board = plan->maze.board};
    if (!reaches_huge_boards(plan)) require_searchable(query.board);
    if (plan->fallback == KNIGHT_CLOSED_FORM && is_huge(query.board) &&
        !has_knights_form(query.board))
        fail_usage("%s", explain_status(plan, &query, KNIGHT_BAD_BOARD).text);
}

/* How a line names its board. */
enum board_columns { NO_BOARD, SIDE_ALONE, WIDTH_AND_HEIGHT };

static enum board_columns columns_for(const struct buffer *list) {
    const knight_board *boards = list->data;
    for (size_t i = 0; i < list->size / sizeof *boards; i++)
        if (boards[i].width != boards[i].height) return WIDTH_AND_HEIGHT;
    return SIDE_ALONE;
}

static char *put_field(char *out, int32_t number, char after) {
    out = put_number(out, number);
    *out = after;
    return out + 1;
}

static void write_query(struct writer *writer, knight_query query, enum board_columns columns,
                        int32_t base) {
    char *out = writer_room(writer, 6 * sizeof "-1000000000");
    if (columns != NO_BOARD) out = put_field(out, query.board.width, ' ');
    if (columns == WIDTH_AND_HEIGHT) out = put_field(out, query.board.height, ' ');
    out = put_field(out, query.from.x + base, ' ');
    out = put_field(out, query.from.y + base, ' ');
    out = put_field(out, query.to.x + base, ' ');
    writer_keep(writer, put_field(out, query.to.y + base, '\n'));
}

static enum exit_status run(const struct arguments *arguments) {
    const uint64_t count = whole_number("count", arguments->operands[0]),
                   seed = arguments->seed ? whole_number("seed", arguments->seed) : DEFAULT_SEED;
    const bool hard = has_option(arguments, OPTION_HARD);
    struct plan plan;
    make_plan(&plan, arguments, NO_ANSWERS);
    require_answerable(&plan);
    struct sampler sampler = sampler_begin(arguments, &plan, seed);

    const enum board_columns columns = plan.is_maze || has_option(arguments, OPTION_BOARD)
                                           ? NO_BOARD
                                           : columns_for(&sampler.boards);
    if (columns == SIDE_ALONE) print("%" PRIu64 "\n", count);
    if (columns == WIDTH_AND_HEIGHT) print("w h x1 y1 x2 y2\n");
    for (uint64_t i = 0; i < count; i++)
        write_query(standard_output(), hard ? hard_query(&sampler) : even_query(&sampler), columns,
                    arguments->base);
    sampler_end(&sampler);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command sample_command = {
    .name = "sample",
    .run = run,
    .least_operands = 1,
    .most_operands = 1,
    .options =
        OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_HARD) | MAZE_OPTIONS,
    .usage = "sample COUNT [--seed N] [--hard]",
    .summary = "write seeded random queries",
    .help =
        "Writes COUNT random queries, which batch reads with the same board, maze and --base.\n"
        "A seed gives the same bytes on every machine. They are a judge file of boards 4 to 300,\n"
        "or of those in --tables. With --board or a maze they are rows of open squares,\n"
        "x1 y1 x2 y2. It needs no table.\n"
        "\n"
        "Options:\n"
        "  --seed N         a whole number; 1 by default\n"
        "  --hard           favour what breaks wrong solutions: the smallest and largest boards,\n"
        "                   squares in and near corners, short trips, and start equal to goal\n"
        "  --board BOARD    every query is on this board\n" MAZE_HELP
        "\n"
        "Examples:\n"
        "  knight-lookup sample 1000 --hard --seed 7 > cases.txt\n"
        "  knight-lookup sample 5 --board 20x9 | knight-lookup batch --board 20x9\n",
};
