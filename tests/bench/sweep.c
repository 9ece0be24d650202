/* How near `batch` stays to the better of live search and a table, over pieces, boards and counts.
 */
#include "cli/board/random.h"
#include "figures.h"
#include "util/geometry.h"

#include <stdio.h>

/* `sample` and `make` are the options by which knight-lookup and knight-gen name the boards. */
static const struct boards {
    const char *label, *sample, *make, *answer;
} all_boards[] = {
    {"boards 4 to 300", "", "", ""},
    {"1000 x 1000", "--board 1000", "--sizes 1000", "--board 1000"},
    {"the maze", "--maze maze", "--maze maze", "--maze maze"},
    {"128 x 128 with scattered holes", "--maze scattered", "--maze scattered", "--maze scattered"}};

static void scatter_holes(const char *path, int32_t side) {
    struct random random = {1};
    FILE *file = fopen(path, "w");
    if (!file) fail("cannot write %s", path);
    for (int32_t i = 1; i <= side * side; i++)
        fprintf(file, "%c%s", random_below(&random, 10) < 3 ? '#' : '.', i % side ? "" : "\n");
    if (fclose(file) != 0) fail("cannot write %s", path);
}

/* A short command runs three times, and the median counts. */
static double seconds_of(struct phrase command) {
    struct runner runner = {.command = command.text};
    race(&runner, 1, 1);
    if (runner.seconds[0] < 0.3) race(&runner, 1, 2);
    return median_seconds(&runner);
}

static void write_sample(int32_t count, const char *options) {
    run_once(
        &(struct runner){.command = phrase("knight-lookup sample %d %s >q", count, options).text});
}

struct worst {
    double ratio;
    struct phrase where;
};

/* The counts rise until live search would take ten times as long as the table. */
static void sweep_counts(struct worst *worst, const char *piece, const struct boards *boards,
                         int32_t threads) {
    const struct phrase batch = phrase(BATCH_ON("%d") "--piece %s", threads, piece);
    const double making =
        seconds_of(phrase(GEN_ON("%d") "--piece %s %s -o x.ktb", threads, piece, boards->make));
    double live = 0;
    for (int32_t count = 4; live < 10 * making; count *= 4) {
        write_sample(count, boards->sample);
        const double table =
            making + seconds_of(phrase("%s %s --tables x.ktb q", batch.text, boards->answer));
        live = live > table ? live * 4
                            : seconds_of(phrase("%s %s --live q", batch.text, boards->answer));
        const double ratio = seconds_of(phrase("%s %s q", batch.text, boards->answer)) /
                             (live < table ? live : table);
        if (ratio > worst->ratio)
            *worst =
                (struct worst){ratio, phrase("%s queries for %s on %s",
                                             grouped((uint64_t)count).text, piece, boards->label)};
    }
}

/* A long file on many boards, for distances or routes as `options` say. */
static void bench_long_file(const char *label, const char *options) {
    const struct phrase alone = phrase(BATCH "--piece zebra %s q", options),
                        beside = phrase(GEN "--piece zebra -o x.ktb && " BATCH
                                            "--tables x.ktb %s q >/dev/null",
                                        options);
    struct runner r[] = {{.command = alone.text}, {.command = beside.text}};
    race(r, COUNT_OF(r), FEW_ROUNDS);
    row(label, phrase("%.2fx", time_ratio(&r[0], &r[1])),
        phrase("%s; peak %.0f MB", took(&r[0]).text, r[0].peak_megabytes));
}

void bench_sweep(void) {
    /* Each of these tables can be made within the 256 MiB that batch allows itself. */
    static const char *const pieces[] = {"camel", "zebra", "giraffe", "grid4"};
    scatter_holes("scattered", 128);
    heading("The time of `batch`, as a multiple of the better of `--live` and a table");
    for (int32_t threads = 1; threads <= 2; threads++) {
        struct worst worst = {0};
        for (size_t piece = 0; piece < COUNT_OF(pieces); piece++)
            for (size_t i = 0; i < COUNT_OF(all_boards); i++)
                sweep_counts(&worst, pieces[piece], &all_boards[i], threads);
        row(phrase("the worst of the sweep, %d thread%s", threads, plural((uint64_t)threads)).text,
            phrase("%.2fx", worst.ratio), worst.where);
    }
    write_sample(5000000, "");
    bench_long_file("zebra, 5 million on boards 4 to 300", "");
    bench_long_file("their routes", "--output route");
}
