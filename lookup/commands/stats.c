#include "command.h"
#include "table/histogram.h"
#include "table/table.h"
#include "tables.h"

#include <inttypes.h>
#include <stdio.h>

static void print_histogram(const struct histogram *histogram) {
    uint64_t reachable = 0, total = 0;
    size_t diameter = 0;
    for (size_t moves = 1; moves < COUNT_OF(histogram->at); moves++) {
        reachable += histogram->at[moves];
        total += moves * histogram->at[moves];
        if (histogram->at[moves] > 0) diameter = moves;
    }
    printf("pairs: %" PRIu64 "\n", reachable + histogram->unreachable);
    printf("unreachable: %" PRIu64 "\n", histogram->unreachable);
    printf("diameter: %zu\n", diameter);
    printf("total: %" PRIu64 "\n", total);
    printf("mean: %.6f\n", reachable > 0 ? (double)total / (double)reachable : 0);
    for (size_t moves = 1; moves <= diameter; moves++)
        printf("%zu: %" PRIu64 "\n", moves, histogram->at[moves]);
}

static enum exit_status run(const struct arguments *arguments) {
    require_leaper(arguments);
    const knight_board board = require_board(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    const struct grid *grid = table_grid(tables.table, board);
    if (!grid) fail("%s", not_covered(&tables, board, REQUIRED).text);

    struct histogram *histogram = allocate(1, sizeof *histogram);
    knight_histogram(grid, board, histogram);
    print_histogram(histogram);
    free(histogram);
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
