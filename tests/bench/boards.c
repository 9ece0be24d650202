/* Mazes, and boards that the installed table lacks. */
#include "cli/notation.h"
#include "cli/random.h"
#include "cli/system.h"
#include "cli/writer.h"
#include "figures.h"

enum { MAZE_SIDE = 256 };

/* Seeded rectangles of holes, like the blocks of a town. Returns the holes. */
static struct buffer draw_maze(const char *path) {
    enum { BLOCKS = 130, LONGEST = 24 };
    static bool blocked[MAZE_SIDE][MAZE_SIDE];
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

/* Times a sample of the open squares, and scales it to all. */
static double time_maze_searches(const knight_rules *rules, size_t open) {
    enum { SAMPLES = 500 };
    static int32_t map[MAZE_SIDE * MAZE_SIDE];
    const knight_board board = {MAZE_SIDE, MAZE_SIDE};
    struct random random = {2};
    const double started = seconds_now();
    for (int32_t done = 0; done < SAMPLES;)
        done += knight_search_map(rules, board, random_square(&random, board), map,
                                  COUNT_OF(map)) == KNIGHT_OK;
    return (seconds_now() - started) / (double)SAMPLES * (double)open;
}

static void bench_maze(knight_rules rules, size_t open) {
    const struct phrase name = piece_name(rules.piece);
    const struct phrase one = phrase(GEN "--maze maze --piece %s -o maze.ktb", name.text),
                        two = phrase("%s --threads 2", one.text);
    struct runner r[] = {{.command = one.text}, {.command = two.text}};
    race(r, COUNT_OF(r), FEW_ROUNDS);
    row(phrase("making the %s's table, 1 thread", name.text).text, took(&r[0]),
        phrase("%.1fx as fast as the queue search; 2 threads %.2fx as fast as 1",
               time_maze_searches(&rules, open) / median_seconds(&r[0]), time_ratio(&r[0], &r[1])));
    row("its size", phrase("%.1f MB", file_bytes("maze.ktb") / 1e6),
        phrase("peak %.0f MB while it is made on 2 threads", r[1].peak_megabytes));
    const struct long_phrase report = bench_report("--tables maze.ktb");
    const double table = reported(&report, "table", false);
    row("a query in memory, from a million", phrase("%.1f ns", table),
        phrase("%sx as fast as live search; the table has paid after %s",
               rounded(reported(&report, "live search", false) / table).text,
               rounded(reported(&report, "pays after", true)).text));
}

void bench_mazes(void) {
    struct buffer holes = draw_maze("maze");
    const size_t count = holes.size / sizeof(knight_square), open = MAZE_SIDE * MAZE_SIDE - count;
    heading(
        phrase("A maze of %d x %d, with %s open squares", MAZE_SIDE, MAZE_SIDE, grouped(open).text)
            .text);
    bench_maze((knight_rules){THE_KNIGHT, holes.data, count}, open);
    bench_maze((knight_rules){THE_KING, holes.data, count}, open);
    buffer_free(&holes);
}

struct board_mix {
    const char *label, *sizes;
    int32_t queries;
    enum { SMALL_RECTANGLES, FEW_LARGE, EACH_ONCE } kind;
};

static void write_mix(const struct board_mix *mix) {
    struct writer *file = writer_open("mix");
    struct random random = {3};
    for (int32_t i = 0; i < mix->queries; i++) {
        const knight_square small = random_square(&random, (knight_board){100, 100});
        const int32_t side = mix->kind == EACH_ONCE ? 301 + i : 1000 + small.x % 4;
        const knight_query query = random_query(
            &random, mix->kind == SMALL_RECTANGLES ? (knight_board){small.x + 1, small.y + 1}
                                                   : (knight_board){side, side});
        write_format(file, "%d,%d,%d,%d,%d,%d\n", query.board.width, query.board.height,
                     query.from.x, query.from.y, query.to.x, query.to.y);
    }
    writer_close(file);
}

void bench_any_board(void) {
    static const struct board_mix mixes[] = {
        {"13,000 queries on rectangles up to 100 x 100", "1-100x1-100", 13000, SMALL_RECTANGLES},
        {"a million on four boards of about 1,000", "1000-1003", 1000000, FEW_LARGE},
        {"one on each board from 301 to 1,300", "301-1300", 1000, EACH_ONCE}};
    heading("Boards that the table lacks, 1 thread");
    for (size_t i = 0; i < COUNT_OF(mixes); i++) {
        const struct phrase by_table = phrase(
            GEN "--sizes %s -o x.ktb && " BATCH "--tables x.ktb mix >mix.out", mixes[i].sizes);
        struct runner r[] = {{BATCH "mix", .answers = "mix.out"},
                             {.command = by_table.text},
                             {.command = BATCH "--live mix"}};
        const bool live = mixes[i].kind != FEW_LARGE; /* That would take an hour. */
        write_mix(&mixes[i]);
        run_once(&r[1]);
        race(r, live ? 3 : 2, mixes[i].kind == EACH_ONCE ? 1 : FEW_ROUNDS);
        row(mixes[i].label, took(&r[0]),
            phrase("%.2fx the time of `knight-gen` and `batch`%s", time_ratio(&r[0], &r[1]),
                   live ? phrase("; %.2fx that of `--live`", time_ratio(&r[0], &r[2])).text : ""));
    }
}
