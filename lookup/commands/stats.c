#include "arguments.h"
#include "cli/board/tables.h"
#include "cli/os/writer.h"
#include "output/report.h"
#include "plan/explain.h"
#include "solve/answer_source.h"

struct histogram {
    knight_summary summary;
    uint64_t *pairs; /* the number of pairs at each distance */
};

/* knight_histogram gives the diameter even if the array is too short, so a second call fits. */
static struct histogram count_pairs(const knight_table *table, knight_board board) {
    struct histogram histogram = {.pairs = NULL};
    for (size_t capacity = KNIGHT_MAX_SIDE;; capacity = (size_t)histogram.summary.diameter + 1) {
        histogram.pairs = allocate(capacity, sizeof *histogram.pairs);
        if (knight_histogram(table, board, histogram.pairs, capacity, &histogram.summary) !=
            KNIGHT_NO_ROOM)
            return histogram;
        free(histogram.pairs);
    }
}

/* Counts the ordered pairs of coordinates from 0 to side - 1 that differ by at most `gap`. */
static uint64_t pairs_within(int32_t side, int32_t gap) {
    const uint64_t beyond = (uint64_t)max32(side - 1 - gap, 0);
    return (uint64_t)side * (uint64_t)side - beyond * (beyond + 1);
}

/* Without holes, the king's distance is the greater of |dx| and |dy|. */
static struct histogram count_kings_pairs(knight_board board) {
    const int32_t diameter = max32(board.width, board.height) - 1;
    const struct histogram histogram = {{0, diameter, {0, 0}, {board.width - 1, board.height - 1}},
                                        allocate((size_t)diameter + 1, sizeof *histogram.pairs)};
    for (int32_t moves = 1; moves <= diameter; moves++)
        histogram.pairs[moves] =
            (pairs_within(board.width, moves) * pairs_within(board.height, moves) -
             pairs_within(board.width, moves - 1) * pairs_within(board.height, moves - 1)) /
            2;
    return histogram;
}

static struct histogram count_by_search(const struct plan *plan) {
    const size_t area = board_area(plan->maze.board);
    struct histogram histogram = {.pairs = allocate(area, sizeof *histogram.pairs)};
    struct making making = {.threads = plan->threads};
    const knight_make_options options = begin_making(&making);
    const knight_status status = knight_terrain_histogram(
        plan->maze.terrain, &options, histogram.pairs, area, &histogram.summary);
    progress_clear(&making.bar);
    require_ok(status);
    return histogram;
}

/* A plain board's table is far quicker to make than a search from each square is to run. */
static struct histogram count_by_new_table(const struct plan *plan) {
    knight_board board = plan->maze.board;
    struct making making = {.threads = plan->threads};
    knight_table *made = generate_table(&making, &plan->piece, NULL, (struct sizes){&board, 1});
    const struct histogram histogram = count_pairs(made, board);
    knight_close(made);
    return histogram;
}

static struct histogram find_histogram(const struct plan *plan) {
    const knight_board board = plan->maze.board;
    require_reversible(&plan->piece, "stats");
    require_searchable(board);
    const struct answer_source source = source_of_board(plan, board);
    if (source.kind == NO_SOURCE)
        fail("%s", explain_status(plan, &(knight_query){.board = board}, source.refusal).text);
    if (hole_count(&plan->maze) > 0 || plan->piece.symmetry != SYMMETRIC)
        return count_by_search(plan);
    if (source.kind == TABLE_SOURCE && !plan->is_maze) return count_pairs(source.table, board);
    return plan->closed_form == KINGS_FORM ? count_kings_pairs(board) : count_by_new_table(plan);
}

static void print_histogram(const struct histogram *histogram, bool json) {
    const size_t diameter = (size_t)histogram->summary.diameter;
    uint64_t reachable = 0, total = 0;
    for (size_t moves = 1; moves <= diameter; moves++) {
        reachable += histogram->pairs[moves];
        total += moves * histogram->pairs[moves];
    }
    struct report report = report_begin(json);
    report_count(&report, "pairs", reachable + histogram->summary.unreachable);
    report_count(&report, "unreachable", histogram->summary.unreachable);
    report_count(&report, "diameter", diameter);
    report_count(&report, "total", total);
    report_real(&report, "mean", reachable > 0 ? (double)total / (double)reachable : 0, 6);
    report_enter(&report, "distances");
    for (size_t moves = 1; moves <= diameter; moves++)
        report_count(&report, phrase("%zu", moves).text, histogram->pairs[moves]);
    report_leave(&report);
    report_end(&report);
}

static void print_farthest(const struct plan *plan, knight_summary summary, bool json) {
    if (is_hole(&plan->maze, summary.from)) fail("the maze has no open square");
    const struct phrase from = square_name(summary.from, plan->notation),
                        to = square_name(summary.to, plan->notation);
    if (json)
        print("{\"from\": \"%s\", \"to\": \"%s\", \"diameter\": %d}\n", from.text, to.text,
              summary.diameter);
    else
        print("%s %s %d\n", from.text, to.text, summary.diameter);
}

static enum exit_status run(const struct arguments *arguments) {
    struct plan plan;
    make_plan(&plan, arguments, MANY_QUESTIONS);
    const struct histogram histogram = find_histogram(&plan);
    const bool json = has_option(arguments, OPTION_JSON);
    if (has_option(arguments, OPTION_FARTHEST))
        print_farthest(&plan, histogram.summary, json);
    else
        print_histogram(&histogram, json);
    free(histogram.pairs);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command stats_command = {
    .name = "stats",
    .run = run,
    .options = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_FARTHEST) | OPTION_BIT(OPTION_JSON) |
               MAZE_OPTIONS,
    .usage = "stats [--board 8]",
    .summary = "a board's diameter, Wiener index and pairs at each distance",
    .help =
        "Counts the unordered pairs of different squares on a board or a maze: in all,\n"
        "unreachable, and at each distance. The diameter, total (the Wiener index) and mean are\n"
        "the greatest, the sum and the average of the distances between reachable pairs.\n"
        "Every move of the piece must be one that can be taken back.\n"
        "\n"
        "Options:\n"
        "  --board BOARD    N or WxH; 8 by default\n" MAZE_HELP
        "  --farthest       print two squares that lie farthest apart, and their distance\n"
        "  --json           print one JSON object\n"
        "\n"
        "Example:\n"
        "  knight-lookup stats --board 300\n",
};
