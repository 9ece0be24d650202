/* Mazes, and boards that the installed table lacks. */
#include "../support/fixture.h"
#include "cli/board/notation.h"
#include "cli/board/random.h"
#include "cli/os/system.h"
#include "cli/os/writer.h"
#include "figures.h"
#include "util/queue_search.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAZE_SIDE = 256 };

static bool blocked[MAZE_SIDE][MAZE_SIDE];

/* Seeded rectangles of holes, like the blocks of a town. Returns the holes. */
static struct buffer draw_maze(const char *path) {
    enum { BLOCKS = 130, LONGEST = 24 };
    const knight_board board = {MAZE_SIDE, MAZE_SIDE};
    struct random random = {1};
    for (int32_t i = 0; i < BLOCKS; i++) {
        const knight_square corner = random_square(&random, board),
                            size = random_square(&random, (knight_board){LONGEST, LONGEST});
        for (int32_t y = corner.y; y <= min32(corner.y + size.y, MAZE_SIDE - 1); y++)
            for (int32_t x = corner.x; x <= min32(corner.x + size.x, MAZE_SIDE - 1); x++)
                blocked[y][x] = true;
    }
    struct writer *file = writer_open(path);
    struct buffer holes = {0};
    for (size_t i = 0; i < board_area(board); i++) {
        const knight_square at = square_at(board, i);
        if (blocked[at.y][at.x]) append(&holes, &at, sizeof at);
        write_format(file, "%c%s", blocked[at.y][at.x] ? '#' : '.',
                     at.x == MAZE_SIDE - 1 ? "\n" : "");
    }
    writer_close(file);
    return holes;
}

enum { MAZE_QUERIES = 1000000, MAZE_MAPS = 500 };

enum maze_call { ONE_DISTANCE, NEXT_SQUARE, TABLE_MAP, QUEUE_MAP, SEARCH_MAP };

struct maze_calls {
    const knight_rules *rules;
    knight_table *table;
    knight_query *queries;
    knight_terrain *terrain;
};

/* The seconds that one call takes, in the quickest of a few rounds. */
static double time_calls(const struct maze_calls *calls, enum maze_call call, size_t count) {
    static int32_t map[MAZE_SIDE * MAZE_SIDE];
    static int32_t unsearched[COUNT_OF(map)];
    knight_terrain_map(calls->terrain, NULL, 0, unsearched, COUNT_OF(unsearched));
    const struct piece piece = piece_of_kind(calls->rules->piece);
    double least = 1;
    for (size_t round = 0; round < FEW_ROUNDS; round++) {
        const double began = seconds_now();
        for (const knight_query *at = calls->queries; at < calls->queries + count; at++) {
            knight_square next;
            const knight_status status =
                call == ONE_DISTANCE  ? knight_distance(calls->table, at, map)
                : call == NEXT_SQUARE ? knight_next_square(calls->table, at, &next, map)
                : call == TABLE_MAP
                    ? knight_map(calls->table, at->board, at->from, map, COUNT_OF(map))
                : call == QUEUE_MAP
                    ? knight__queue_map(&piece, unsearched, at->board, at->from, map)
                    : knight_terrain_map(calls->terrain, &at->from, 1, map, COUNT_OF(map));
            if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
        }
        const double each = (seconds_now() - began) / (double)count;
        least = each < least ? each : least;
    }
    return least;
}

static knight_query query_in_maze(struct random *random) {
    for (;;) {
        const knight_query query = random_query(random, (knight_board){MAZE_SIDE, MAZE_SIDE});
        if (!blocked[query.from.y][query.from.x] && !blocked[query.to.y][query.to.x]) return query;
    }
}

static struct maze_calls prepare_calls(const knight_rules *rules, const char *table) {
    struct maze_calls calls = {rules, .queries = allocate(MAZE_QUERIES, sizeof *calls.queries)};
    if (knight_terrain_new(rules, (knight_board){MAZE_SIDE, MAZE_SIDE}, &calls.terrain) !=
        KNIGHT_OK)
        fail("out of memory");
    if (knight_open(table, &calls.table) != KNIGHT_OK) fail("cannot open %s", table);
    struct random random = {2};
    for (size_t i = 0; i < MAZE_QUERIES; i++)
        calls.queries[i] = query_in_maze(&random);
    return calls;
}

/* The seconds of one knight_map_step, or one knight_map_closest to any square, on a single map. */
static double time_map_calls(const struct maze_calls *calls, bool closest) {
    static int32_t map[MAZE_SIDE * MAZE_SIDE];
    const knight_board board = calls->queries->board;
    knight_search_map(calls->rules, board, calls->queries->to, map, COUNT_OF(map));
    struct random random = {4};
    const double began = seconds_now();
    for (const knight_query *at = calls->queries; at < calls->queries + MAZE_QUERIES; at++) {
        knight_square result;
        const knight_status status =
            closest ? knight_map_closest(board, map, COUNT_OF(map), random_square(&random, board),
                                         &result)
                    : knight_map_step(calls->rules->piece, board, map, COUNT_OF(map), at->from,
                                      &result);
        if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    }
    return (seconds_now() - began) / (double)MAZE_QUERIES;
}

/* `r` holds the makings of maze.ktb on one thread and on two. */
static void report_maze(knight_rules rules, size_t open, const struct runner r[2]) {
    const struct phrase name = kind_name(rules.piece);
    const struct maze_calls calls = prepare_calls(&rules, "maze.ktb");
    const double search = time_calls(&calls, QUEUE_MAP, MAZE_MAPS),
                 by_bits = time_calls(&calls, SEARCH_MAP, MAZE_MAPS),
                 map = time_calls(&calls, TABLE_MAP, MAZE_MAPS),
                 alone = time_calls(&calls, ONE_DISTANCE, MAZE_QUERIES),
                 next = time_calls(&calls, NEXT_SQUARE, MAZE_QUERIES);
    const double step = time_map_calls(&calls, false), closest = time_map_calls(&calls, true);
    knight_close(calls.table);
    knight_terrain_free(calls.terrain);
    free(calls.queries);
    row(phrase("making the %s's table, 1 thread", name.text).text, took(&r[0]),
        phrase("%.1fx as fast as the queue search; 2 threads %.2fx as fast as 1",
               search * (double)open / median_seconds(&r[0]), time_ratio(&r[0], &r[1])));
    row("its size", phrase("%.1f MB", file_bytes("maze.ktb") / 1e6),
        phrase("peak %.0f MB while it is made on 2 threads", r[1].peak_megabytes));
    const struct long_phrase report = bench_report("--tables maze.ktb");
    const double table = reported(&report, "table", false);
    row("a query in a batch of a million", phrase("%.1f ns", table),
        phrase("%sx as fast as the queue search; making included, quicker from %s queries on, and "
               "from "
               "%s than the search by bits",
               rounded(reported(&report, "live search", false) / table).text,
               rounded(reported(&report, "pays after", true)).text,
               rounded(reported(&report, "pays after, against bits", true)).text));
    row("a query alone", phrase("%.0f ns", alone * 1e9), phrase("by `knight_distance`"));
    row("a next square", phrase("%.0f ns", next * 1e9),
        phrase("%.1fx the time of a query alone", next / alone));
    row("a map", phrase("%.2f ms", map * 1e3),
        phrase("%.1fx as fast as the queue search, and %.1fx as the search by bits", search / map,
               by_bits / map));
    row("a step along a map", phrase("%.0f ns", step * 1e9),
        phrase("the closest square to any goal takes %.0f ns", closest * 1e9));
}

static void bench_maze(knight_rules rules, size_t open) {
    const struct phrase one = phrase(GEN "--maze maze --piece %s -o maze.ktb",
                                     kind_name(rules.piece).text),
                        two = phrase(GEN_ON("2") "--maze maze --piece %s -o maze.ktb",
                                     kind_name(rules.piece).text);
    struct runner r[] = {{.command = one.text}, {.command = two.text}};
    race(r, COUNT_OF(r), FEW_ROUNDS);
    /* Each later command would inherit this process's peak memory, so a child opens the table. */
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        report_maze(rules, open, r);
        bench_games((struct squares){rules.holes, rules.hole_count},
                    (knight_board){MAZE_SIDE, MAZE_SIDE});
        fflush(stdout);
        _exit(EXIT_DONE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        fail("the maze's calls failed");
}

/* Writes a level of 4 x 4 copies of the maze. */
static void draw_large_level(const char *path) {
    enum { SIDE = 4 * MAZE_SIDE };
    struct writer *file = writer_open(path);
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++)
            write_format(file, "%c%s", blocked[y % MAZE_SIDE][x % MAZE_SIDE] ? '#' : '.',
                         x == SIDE - 1 ? "\n" : "");
    writer_close(file);
}

static void bench_making(const char *label, const char *options) {
    const struct phrase one = phrase(GEN "%s -o x.ktb", options),
                        two = phrase(GEN_ON("2") "%s -o x.ktb", options);
    struct runner r[] = {{.command = one.text}, {.command = two.text}};
    race(r, COUNT_OF(r), 3);
    row(label, took(&r[0]),
        phrase("2 threads %.2fx as fast; table %.1f MB, peak %.0f MB", time_ratio(&r[0], &r[1]),
               file_bytes("x.ktb") / 1e6, r[1].peak_megabytes));
}

void bench_mazes(void) {
    struct buffer holes = draw_maze("maze");
    const size_t count = holes.size / sizeof(knight_square), open = MAZE_SIDE * MAZE_SIDE - count;
    heading(
        phrase("A maze of %d x %d, with %s open squares", MAZE_SIDE, MAZE_SIDE, grouped(open).text)
            .text);
    bench_maze((knight_rules){THE_KNIGHT, holes.data, count}, open);
    draw_large_level("level");
    heading("Making other mazes' tables, 1 thread");
    bench_making("the maze, `grid8`", "--maze maze --piece grid8");
    bench_making("the maze, the leaper 3,8", "--maze maze --piece 3,8");
    bench_making("1,024 x 1,024, knight", "--maze level");
    bench_making("1,024 x 1,024, `grid8`", "--maze level --piece grid8");
    buffer_free(&holes);
}

/* Queries that no installed table holds. */
static const struct mix {
    const char *label, *options, *sizes;
    int32_t queries;
    enum { SMALL_RECTANGLES, IN_MAZE, FIVE_GOALS } kind;
    bool live; /* Otherwise live search would take an hour. */
} mixes[] = {
    {"zebra, 13,000 on rectangles up to 100 x 100", "--piece zebra", "--sizes 1-100x1-100", 13000,
     SMALL_RECTANGLES, true},
    {"the maze, 1,000 units going to five goals", "--maze maze", "", 1000, FIVE_GOALS, true},
    {"the maze, 3,000", "--maze maze", "", 3000, IN_MAZE, true},
    {"the maze, a million", "--maze maze", "", 1000000, IN_MAZE, false},
};

/* The open square with this number, which is the same at every call. */
static knight_square place(int32_t number) {
    return query_in_maze(&(struct random){(uint64_t)number * 7919}).to;
}

static knight_query mixed_query(struct random *random, const struct mix *mix, int32_t number) {
    const knight_board maze = {MAZE_SIDE, MAZE_SIDE};
    if (mix->kind == FIVE_GOALS)
        return (knight_query){maze, query_in_maze(random).from, place(number % 5)};
    if (mix->kind == IN_MAZE) return query_in_maze(random);
    const knight_square size = random_square(random, (knight_board){100, 100});
    return random_query(random, (knight_board){size.x + 1, size.y + 1});
}

static void write_mix(const struct mix *mix) {
    FILE *file = fopen("mix", "w");
    struct random random = {3};
    if (!file) fail("cannot write mix");
    fputs("w,h,x1,y1,x2,y2\n", file);
    for (int32_t i = 0; i < mix->queries; i++) {
        const knight_query query = mixed_query(&random, mix, i);
        fprintf(file, "%d,%d,%d,%d,%d,%d\n", query.board.width, query.board.height, query.from.x,
                query.from.y, query.to.x, query.to.y);
    }
    if (fclose(file) != 0) fail("cannot write mix");
}

void bench_any_board(void) {
    heading("Queries that no table holds, 1 thread");
    for (const struct mix *mix = mixes; mix < mixes + COUNT_OF(mixes); mix++) {
        const struct phrase plain = phrase(BATCH "%s mix", mix->options),
                            live = phrase("%s --live", plain.text),
                            by_table =
                                phrase(GEN "%s %s -o x.ktb && " BATCH "--tables x.ktb mix >mix.out",
                                       mix->options, mix->sizes);
        struct runner r[] = {
            {plain.text, .answers = "mix.out"}, {.command = by_table.text}, {.command = live.text}};
        write_mix(mix);
        run_once(&r[1]);
        race(r, mix->live ? 3 : 2, 3);
        row(mix->label, took(&r[0]),
            phrase("%.2fx the time of `knight-gen` and `batch`%s; peak %.0f MB",
                   time_ratio(&r[0], &r[1]),
                   mix->live ? phrase("; %.2fx that of `--live`", time_ratio(&r[0], &r[2])).text
                             : "",
                   r[0].peak_megabytes));
    }
}
