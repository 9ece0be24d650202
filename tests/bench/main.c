/* bench CHART: measures every figure in docs/benchmarks.md, and prints them as its table. It runs
 * in a scratch folder, with the programs on its PATH and the tables in KNIGHT_TABLES. */
#include "chart.h"
#include "cli/system.h"
#include "inputs.h"
#include "race.h"
#include "util/geometry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MANY = 10000000, ROUNDS = 11 };

#define GEN "knight-gen --quiet --threads 1 "
#define BATCH "knight-lookup batch --threads 1 "
#define PORTABLE "env KNIGHT_CPU=portable "

static void heading(const char *title) { printf("| **%s** | | |\n", title); }

static void row(const char *what, struct phrase figure, struct phrase remark) {
    printf("| %s | %s | %s |\n", what, figure.text, remark.text);
    fflush(stdout);
}

static struct phrase duration(double seconds) {
    if (seconds >= 10) return phrase("%.0f s", seconds);
    if (seconds >= 0.01) return phrase("%.0f ms", seconds * 1e3);
    return phrase("%.2f ms", seconds * 1e3);
}

static struct phrase took(const struct runner *runner) { return duration(median_seconds(runner)); }
static struct phrase rounded(double number) { return grouped((uint64_t)(number + 0.5)); }

/* Times one start in 500, checks each against the table, and scales by the squares visited. */
static double time_queue_search(void) {
    enum { EVERY = 500, SIDE = 300 };
    static int32_t searched[SIDE * SIDE], stored[SIDE * SIDE];
    knight_table *table = NULL;
    knight_rules rules = {0};
    if (knight_open("k.ktb", &table) != KNIGHT_OK) fail("cannot open the table");
    knight_table_piece(table, &rules.piece);
    double seconds = 0, squares = 0, timed_squares = 0;
    int32_t starts = 0;
    for (knight_board board = {4, 4}; board.width <= SIDE; board.width++, board.height++) {
        const size_t area = board_area(board);
        squares += (double)(area * starts_up_to_symmetry(board));
        for (knight_square from = {0, 0}; from.x < board_quarter(board).width; from.x++) {
            for (from.y = 0; from.y <= from.x; from.y++) {
                if (starts++ % EVERY != 0) continue;
                seconds -= seconds_now();
                knight_search_map(&rules, board, from, searched, area);
                seconds += seconds_now();
                timed_squares += (double)area;
                knight_map(table, board, from, stored, area);
                if (memcmp(searched, stored, area * sizeof *stored) != 0)
                    fail("the table and the search differ");
            }
        }
    }
    knight_close(table);
    return seconds * squares / timed_squares;
}

/* Returns the seconds that the knight's tables take on one thread. */
static double bench_generator(void) {
    enum {
        ONE,
        TWO,
        SCALAR,
        CAMEL,
        ZEBRA,
        GIRAFFE,
        RECTANGLES,
        SMALL,
        LARGE,
        LONG,
        LONG_SCALAR,
        COUNT
    };
    static struct runner r[COUNT] = {
        [ONE] = {.command = GEN "-o k.ktb -o k.ktb.gz"},
        [TWO] = {.command = GEN "--threads 2 -o k.ktb -o k.ktb.gz"},
        [SCALAR] = {.command = PORTABLE GEN "-o k.ktb -o k.ktb.gz"},
        [CAMEL] = {.command = GEN "--piece camel -o x.ktb -o camel.ktb.gz"},
        [ZEBRA] = {.command = GEN "--piece zebra -o x.ktb -o zebra.ktb.gz"},
        [GIRAFFE] = {.command = GEN "--piece giraffe -o x.ktb -o giraffe.ktb.gz"},
        [RECTANGLES] = {.command = GEN "--sizes 1-100x1-100 -o x.ktb"},
        [SMALL] = {.command = GEN "--sizes 300 -o x.ktb"},
        [LARGE] = {.command = GEN "--sizes 1000 -o x.ktb"},
        [LONG] = {.command = GEN "--piece 10,11 --sizes 300 -o x.ktb"},
        [LONG_SCALAR] = {.command = PORTABLE GEN "--piece 10,11 --sizes 300 -o x.ktb"},
    };
    static const char *const pieces[] = {"camel", "zebra", "giraffe"};
    race(r, COUNT, ROUNDS);
    const double queue = time_queue_search(), ours = median_seconds(&r[ONE]);

    heading("Making the tables, boards 4 to 300");
    row("queue search from each start, by a sample", duration(queue),
        phrase("%sx slower than the next", rounded(queue / ours).text));
    row("knight, 1 thread", took(&r[ONE]), phrase("peak %.0f MB", r[ONE].peak_megabytes));
    row("knight, 2 threads", took(&r[TWO]),
        phrase("%.2fx as fast as 1; peak %.0f MB", time_ratio(&r[ONE], &r[TWO]),
               r[TWO].peak_megabytes));
    row("knight, portable code", took(&r[SCALAR]),
        phrase("%.2fx the time", time_ratio(&r[SCALAR], &r[ONE])));
    row("the knight's table", phrase("%s bytes", rounded(file_bytes("k.ktb")).text),
        phrase("%s as gzip", rounded(file_bytes("k.ktb.gz")).text));
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        row(pieces[i], took(&r[CAMEL + i]),
            phrase("%.2fx the knight's time; %s bytes as gzip", time_ratio(&r[CAMEL + i], &r[ONE]),
                   rounded(file_bytes(phrase("%s.ktb.gz", pieces[i]).text)).text));
    heading("Making other tables");
    row("knight, `1-100x1-100`", took(&r[RECTANGLES]), phrase("5,050 boards"));
    row("knight, `1000`", took(&r[LARGE]),
        phrase("%.2fx the time for each pair of `300`; peak %.0f MB",
               time_ratio(&r[LARGE], &r[SMALL]) * 0.3 * 0.3 * 0.3 * 0.3, r[LARGE].peak_megabytes));
    row("the leaper 10,11, `300`", took(&r[LONG]),
        phrase("portable code takes %.2fx the time", time_ratio(&r[LONG_SCALAR], &r[LONG])));
    return ours;
}

static void bench_judge(const char *chart) {
    enum { RIVAL, SCALAR, ONE, TWO, FLOOR, COUNT };
    static struct runner r[COUNT] = {
        [RIVAL] = {.command = "rival judge", .answers = "judge.out"},
        [SCALAR] = {.command = PORTABLE BATCH "judge", .answers = "judge.out"},
        [ONE] = {.command = BATCH "judge", .answers = "judge.out"},
        [TWO] = {.command = BATCH "--threads 2 judge", .answers = "judge.out"},
        [FLOOR] = {.command = "wc -l judge"},
    };
    static const char *const labels[COUNT] = {"closed-form program", "knight-lookup, portable code",
                                              "knight-lookup, 1 thread", "knight-lookup, 2 threads",
                                              "wc -l, the floor"};
    race(r, COUNT, ROUNDS);
    const struct phrase title =
        phrase("10 million queries, judge layout, %.0f MB", file_bytes("judge") / 1e6);
    struct bar bars[COUNT];
    heading(title.text);
    for (size_t i = 0; i < COUNT; i++) {
        bars[i] = (struct bar){labels[i], median_seconds(&r[i]), i != RIVAL && i != FLOOR};
        row(labels[i], took(&r[i]),
            i == RIVAL ? phrase("it checks nothing")
                       : phrase("%.2fx as fast; peak %.0f MB", time_ratio(&r[RIVAL], &r[i]),
                                r[i].peak_megabytes));
    }
    write_chart(chart, title.text, bars, COUNT);
}

static void bench_layouts(void) {
    static const struct {
        const char *label, *file;
    } layouts[] = {{"judge", "judge"},
                   {"judge, CRLF", "crlf"},
                   {"rows", "rows"},
                   {"CSV with a header, CRLF", "csv"},
                   {"CSV with a column of text", "notes"},
                   {"king", "king"}};
    static struct runner r[COUNT_OF(layouts)] = {
        {.command = BATCH "judge"},
        {BATCH "crlf", .answers = "crlf.out"},
        {BATCH "rows", .answers = "rows.out"},
        {BATCH "csv", .answers = "csv.out"},
        {BATCH "notes", .answers = "notes.out"},
        {"knight-lookup king --threads 1 king", .answers = "king.out"}};
    race(r, COUNT_OF(r), ROUNDS);
    heading("10 million queries in other forms, 1 thread");
    for (size_t i = 1; i < COUNT_OF(r); i++)
        row(layouts[i].label, took(&r[i]),
            phrase("%.2fx the judge layout's time for each byte",
                   time_ratio(&r[i], &r[0]) * file_bytes("judge") / file_bytes(layouts[i].file)));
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
    row("rows through a pipe", took(&r[PIPE]), phrase("peak %.1f MB", r[PIPE].peak_megabytes));
    row("the same, 100 million", took(&r[LONG_PIPE]),
        phrase("%.1fx the time; peak %.1f MB", time_ratio(&r[LONG_PIPE], &r[PIPE]),
               r[LONG_PIPE].peak_megabytes));
}

static void bench_start_up(void) {
    enum { RIVAL, MAPPED, INFLATED, STATS, COUNT };
    static struct runner r[COUNT] = {
        [RIVAL] = {.command = "rival few", .answers = "few.out"},
        [MAPPED] = {.command = "knight-lookup batch --tables k.ktb few", .answers = "few.out"},
        [INFLATED] = {.command = "knight-lookup batch --tables k.ktb.gz few", .answers = "few.out"},
        [STATS] = {.command = "knight-lookup stats --board 300"},
    };
    race(r, COUNT, MAX_ROUNDS);
    heading("Small jobs, the whole process");
    row("3 queries, mapped table", took(&r[MAPPED]),
        phrase("%.2fx as fast as the closed-form program", time_ratio(&r[RIVAL], &r[MAPPED])));
    row("3 queries, gzip table", took(&r[INFLATED]),
        phrase("%.2fx as fast", time_ratio(&r[RIVAL], &r[INFLATED])));
    row("`stats --board 300`", took(&r[STATS]), phrase("4 billion pairs"));
}

/* The nanoseconds on the line of `knight-lookup bench` that begins with `name`. */
static double reported(const char *report, const char *name) {
    const struct phrase start = phrase("\n%s  ", name);
    const char *line = strstr(report, start.text);
    if (!line) fail("knight-lookup bench has no line for %s", name);
    return strtod(line + strlen(start.text), NULL);
}

static void bench_in_memory(double making_seconds) {
    static const char *const rivals[] = {"closed form", "closed form, vectorised", "live search"};
    char report[4096] = {0};
    run_once(&(struct runner){.command = "knight-lookup bench >report"});
    FILE *file = fopen("report", "r");
    if (!file || fread(report, 1, sizeof report - 1, file) == 0 || fclose(file) != 0)
        fail("no report");

    const double table = reported(report, "table");
    heading("A query in memory, from a million");
    row("table", phrase("%.2f ns", table), phrase("it checks each query"));
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        const double time = reported(report, rivals[i]);
        if (time < 100)
            row(rivals[i], phrase("%.2f ns", time), phrase("%.2fx the table's time", time / table));
        else
            row(rivals[i], phrase("%s ns", rounded(time).text),
                phrase("%sx the table's time", rounded(time / table).text));
    }
    row("making the tables pays for itself after",
        phrase("%s queries",
               rounded(making_seconds * 1e9 / (reported(report, "live search") - table)).text),
        phrase("against live search"));
}

int main(int argc, char **argv) {
    program_start("bench");
    if (argc != 2) fail("run this through `make bench`");
    puts("| what | figure | beside it |\n| --- | ---: | --- |");
    const double making_seconds = bench_generator();

    write_input("few", JUDGE, 3);
    write_input("judge", JUDGE, MANY);
    write_input("crlf", JUDGE_CRLF, MANY);
    write_input("rows", ROWS, MANY);
    write_input("csv", CSV, MANY);
    write_input("notes", NOTES, MANY);
    write_input("king", KING, MANY);
    run_once(&(struct runner){.command = "sync"});
    bench_judge(argv[1]);
    bench_layouts();
    bench_streams();
    bench_start_up();
    bench_in_memory(making_seconds);
    return program_finish(EXIT_DONE);
}
