#include "cli/table_facts.h"
#include "cli/writer.h"
#include "command.h"
#include "tables.h"

#include <inttypes.h>

struct histogram {
    knight_summary summary;
    uint64_t *pairs; /* by distance */
};

static struct histogram count_pairs(const knight_table *table, knight_board board) {
    struct histogram histogram = {.pairs = NULL};
    for (size_t capacity = KNIGHT_MAX_SIDE;; capacity = (size_t)histogram.summary.diameter + 1) {
        histogram.pairs = allocate(capacity, sizeof *histogram.pairs);
        if (knight_histogram(table, board, histogram.pairs, capacity, &histogram.summary) ==
            KNIGHT_OK)
            return histogram;
        free(histogram.pairs);
    }
}

static void print_histogram(const struct histogram *histogram) {
    const size_t diameter = (size_t)histogram->summary.diameter;
    uint64_t reachable = 0, total = 0;
    for (size_t moves = 1; moves <= diameter; moves++) {
        reachable += histogram->pairs[moves];
        total += moves * histogram->pairs[moves];
    }
    print("pairs: %" PRIu64 "\n", reachable + histogram->summary.unreachable);
    print("unreachable: %" PRIu64 "\n", histogram->summary.unreachable);
    print("diameter: %zu\n", diameter);
    print("total: %" PRIu64 "\n", total);
    print("mean: %.6f\n", reachable > 0 ? (double)total / (double)reachable : 0);
    for (size_t moves = 1; moves <= diameter; moves++)
        print("%zu: %" PRIu64 "\n", moves, histogram->pairs[moves]);
}

static enum exit_status run(const struct arguments *arguments) {
    require_leaper(arguments);
    const knight_board board = require_board(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    if (!covers(tables.table, board)) fail("%s", not_covered(&tables, board, REQUIRED).text);

    const struct histogram histogram = count_pairs(tables.table, board);
    print_histogram(&histogram);
    free(histogram.pairs);
    knight_close(tables.table);
    return EXIT_DONE;
}

const struct command stats_command = {
    .name = "stats",
    .run = run,
    .options = OPTION_BIT(OPTION_BOARD),
    .usage = "stats [--board 8]",
    .summary = "a board's diameter, Wiener index and pairs at each distance",
    .help =
        "Counts all unordered pairs of different squares on a board in the table. Prints pairs,\n"
        "unreachable, diameter, total (the Wiener index) and mean, the last three over\n"
        "reachable pairs; then `distance: pairs` for each distance.\n"
        "\n"
        "Options:\n"
        "  --board BOARD    N or WxH; 8 by default\n"
        "\n"
        "Example:\n"
        "  knight-lookup stats --board 300\n",
};
