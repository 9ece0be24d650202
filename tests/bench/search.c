/* The search by bits against the queue search, for one distance. */
#include "figures.h"

#include <stdio.h>

/* The corridor winds through every second row. */
static void draw_corridor(const char *path, int32_t side) {
    FILE *file = fopen(path, "w");
    if (!file) fail("cannot write %s", path);
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++)
            fprintf(file, "%c%s", y % 2 && x != (y % 4 == 1 ? side - 1 : 0) ? '#' : '.',
                    x + 1 < side ? "" : "\n");
    if (fclose(file) != 0) fail("cannot write %s", path);
}

void bench_search(void) {
    static const struct {
        const char *label, *options;
    } jobs[] = {{"knight, 300 x 300", "--board 300"},
                {"giraffe, 300 x 300", "--board 300 --piece giraffe"},
                {"`knight+camel`, 300 x 300", "--board 300 --piece knight+camel"},
                {"knight, the maze", "--maze maze"},
                {"`grid8`, the maze", "--maze maze --piece grid8"},
                {"`grid4`, the maze", "--maze maze --piece grid4"},
                {"`grid4`, one winding corridor of 127 x 127", "--maze corridor --piece grid4"}};
    draw_corridor("corridor", 127);
    heading("A distance by the search by bits");
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        const struct long_phrase report = bench_report(jobs[i].options);
        const double by_bits = reported(&report, "search by bits", false);
        row(jobs[i].label, phrase("%.0f µs", by_bits / 1e3),
            phrase("%.1fx as fast as the queue search",
                   reported(&report, "live search", false) / by_bits));
    }
}
