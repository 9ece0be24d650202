/* bench PLOT [PART]: measures the figures in docs/benchmarks.md, and prints them as its table. A
 * part is `generator`, `mazes` or `files`. It runs in a scratch folder, with the programs on its
 * PATH and the tables in KNIGHT_TABLES. */
#include "../support/fixture.h"
#include "cli/os/writer.h"
#include "figures.h"
#include "inputs.h"
#include "util/geometry.h"

#include <stdio.h>

static void bench_judge(void) {
    enum { RIVAL, SCALAR, ONE, TWO, FLOOR, COUNT };
    static struct runner r[COUNT] = {
        [RIVAL] = {.command = "rival judge", .answers = "judge.out"},
        [SCALAR] = {.command = PORTABLE BATCH "judge", .answers = "judge.out"},
        [ONE] = {.command = BATCH "judge", .answers = "judge.out"},
        [TWO] = {.command = BATCH_ON("2") "judge", .answers = "judge.out"},
        [FLOOR] = {.command = "wc -l judge"},
    };
    static const char *const labels[COUNT] = {"closed-form program", "knight-lookup, portable code",
                                              "knight-lookup, 1 thread", "knight-lookup, 2 threads",
                                              "wc -l, the floor"};
    race(r, COUNT, ROUNDS);
    const struct phrase title =
        phrase("10 million queries, judge layout, %.0f MB", file_bytes("judge") / 1e6);
    heading(title.text);
    for (size_t i = 0; i < COUNT; i++) {
        row(labels[i], took(&r[i]),
            i == RIVAL ? phrase("it checks nothing")
                       : phrase("%.2fx as fast; peak %.0f MB", time_ratio(&r[RIVAL], &r[i]),
                                r[i].peak_megabytes));
    }
}

static void bench_layouts(void) {
    static const struct {
        const char *label, *file, *command;
    } layouts[] = {{"judge", "judge", BATCH},
                   {"king", "king", "knight-lookup king --threads 1 "},
                   {"chess squares", "chess", BATCH},
                   {"CSV with ids, names and quotes", "names", BATCH},
                   {"that file with `--output append`", "names", BATCH "--output append "},
                   {"rows of `7e0`, by the careful parser", "decimals", BATCH}};
    static struct runner r[COUNT_OF(layouts)];
    static struct phrase commands[COUNT_OF(layouts)], answers[COUNT_OF(layouts)];
    for (size_t i = 0; i < COUNT_OF(r); i++) {
        commands[i] = phrase("%s%s", layouts[i].command, layouts[i].file);
        answers[i] = phrase("%s.out", layouts[i].file);
        r[i] =
            (struct runner){commands[i].text,
                            .answers = strstr(commands[i].text, "append") ? NULL : answers[i].text};
    }
    race(r, COUNT_OF(r), FEW_ROUNDS);
    heading("10 million queries in other forms, 1 thread");
    for (size_t i = 1; i < COUNT_OF(r); i++) {
        const double ratio = time_ratio(&r[i], &r[0]);
        row(layouts[i].label, took(&r[i]),
            phrase("%.2fx the judge layout's time, or %.2fx for each byte", ratio,
                   ratio * file_bytes("judge") / file_bytes(layouts[i].file)));
    }
}

static void bench_streams(void) {
    enum { PACKED, GUNZIP, PIPE, LONG_PIPE, COUNT };
    static struct runner r[COUNT] = {
        [PACKED] = {.command = BATCH "judge.gz", .answers = "judge.out"},
        [GUNZIP] = {.command = "gzip -dc judge.gz"},
        [PIPE] = {.command = "cat rows | " BATCH, .answers = "rows.out"},
        [LONG_PIPE] = {.command = "cat rows rows rows rows rows rows rows rows rows rows | " BATCH},
    };
    run_once(&(struct runner){.command = "gzip <judge >judge.gz"});
    race(r, COUNT, 5);
    row("judge, gzip", took(&r[PACKED]),
        phrase("%.2fx the time of `gzip -dc` alone", time_ratio(&r[PACKED], &r[GUNZIP])));
    row("100 million rows through a pipe", took(&r[LONG_PIPE]),
        phrase("%.1fx the time of 10 million; peak %.1f MB", time_ratio(&r[LONG_PIPE], &r[PIPE]),
               r[LONG_PIPE].peak_megabytes));
}

static void bench_start_up(void) {
    enum { RIVAL, MAPPED, INFLATED, COUNT };
    static struct runner r[COUNT] = {
        [RIVAL] = {.command = "rival few", .answers = "few.out"},
        [MAPPED] = {.command = "knight-lookup batch --tables k.ktb few", .answers = "few.out"},
        [INFLATED] = {.command = "knight-lookup batch --tables k.ktb.gz few", .answers = "few.out"},
    };
    race(r, COUNT, MAX_ROUNDS);
    heading("A few queries, the whole process");
    row("3 queries, mapped table", took(&r[MAPPED]),
        phrase("%.2fx as fast as the closed-form program", time_ratio(&r[RIVAL], &r[MAPPED])));
    row("3 queries, gzip table", took(&r[INFLATED]),
        phrase("%.2fx as fast", time_ratio(&r[RIVAL], &r[INFLATED])));
}

static void bench_in_memory(const char *plot) {
    static const struct {
        const char *key, *label;
    } rivals[] = {{"closed form", "closed form"},
                  {"closed form, vectorised", "closed form, vectorised"},
                  {"live search", "search with a queue"},
                  {"search by bits", "search by bits"}};
    const struct long_phrase report = bench_report(phrase("--svg %s", plot).text);
    const double table = reported(&report, "table", false);
    heading("A query in memory, from a million");
    row("table", phrase("%.2f ns", table), phrase("it checks each query"));
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        const double time = reported(&report, rivals[i].key, false);
        if (time < 100)
            row(rivals[i].label, phrase("%.2f ns", time),
                phrase("%.2fx the table's time", time / table));
        else
            row(rivals[i].label, phrase("%s ns", rounded(time).text),
                phrase("%sx the table's time", rounded(time / table).text));
    }
    row("making the tables pays for itself after",
        phrase("%s queries", rounded(reported(&report, "pays after", true)).text),
        phrase("against the queue; %s against the search by bits",
               rounded(reported(&report, "pays after, against bits", true)).text));
}

static void bench_files(const char *plot) {
    write_input("few", JUDGE, 3);
    write_input("judge", JUDGE, MANY);
    write_input("rows", ROWS, MANY);
    write_input("names", NAMES, MANY);
    write_input("decimals", DECIMALS, MANY);
    write_input("chess", CHESS, MANY);
    write_input("king", KING, MANY);
    run_once(&(struct runner){.command = "sync"});
    bench_judge();
    bench_layouts();
    bench_streams();
    bench_start_up();
    bench_in_memory(plot);
}

int main(int argc, char **argv) {
    program_start("bench");
    if (argc < 2) fail("run this through `make bench`");
    const char *part = argv[2];
    puts("| what | figure | beside it |\n| --- | ---: | --- |");
    row("the CPU's level of vector code", phrase("%s", level_name(knight__cpu_level())),
        phrase("without `KNIGHT_CPU`"));
    if (!part || strcmp(part, "generator") == 0) bench_generator();
    if (!part || strcmp(part, "mazes") == 0) {
        bench_mazes();
        bench_routes();
        bench_search();
        bench_any_board();
        bench_sweep();
        bench_drawings();
    }
    if (!part || strcmp(part, "files") == 0) bench_files(argv[1]);
    return program_finish(EXIT_DONE);
}
