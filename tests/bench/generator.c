/* Making tables of plain boards. */
#include "../support/fixture.h"
#include "cli/board/notation.h"
#include "cli/board/random.h"
#include "cli/os/system.h"
#include "figures.h"
#include "util/geometry.h"
#include "util/queue_search.h"

/* Times one start in 500, checks each against the table, and scales by the squares visited. */
static double time_queue_search(void) {
    enum { EVERY = 500, SIDE = 300 };
    static int32_t searched[SIDE * SIDE], stored[SIDE * SIDE];
    knight_table *table = NULL;
    const struct piece knight = piece_of_kind(THE_KNIGHT);
    if (knight_open("k.ktb", &table) != KNIGHT_OK) fail("cannot open the table");
    double seconds = 0, squares = 0, timed_squares = 0;
    int32_t starts = 0;
    for (knight_board board = {4, 4}; board.width <= SIDE; board.width++, board.height++) {
        const size_t area = board_area(board);
        squares += (double)(area * starts_up_to_symmetry(board));
        for (knight_square from = {0, 0}; from.x < board_quarter(board).width; from.x++) {
            for (from.y = 0; from.y <= from.x; from.y++) {
                if (starts++ % EVERY != 0) continue;
                seconds -= seconds_now();
                knight__queue_map(&knight, NULL, board, from, searched);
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

/* A board whose side is near the span of the leap. */
static void bench_narrow(knight_piece piece, knight_board board) {
    enum { SAMPLES = 200 };
    const struct phrase options =
        phrase("--piece %s --sizes %s -o x.ktb", kind_name(piece).text, board_name(board).text);
    const struct phrase one = phrase(GEN "%s", options.text),
                        two = phrase(GEN_ON("2") "%s", options.text);
    struct runner r[] = {{.command = one.text}, {.command = two.text}};
    race(r, COUNT_OF(r), 3);
    int32_t *map = allocate(board_area(board), sizeof *map);
    struct random random = {1};
    const struct piece leaper = piece_of_kind(piece);
    const double started = seconds_now();
    for (int32_t i = 0; i < SAMPLES; i++)
        knight__queue_map(&leaper, NULL, board, random_square(&random, board), map);
    const double queue =
        (seconds_now() - started) / (double)SAMPLES * (double)starts_up_to_symmetry(board);
    row(phrase("the leaper %s, `%s`", kind_name(piece).text, board_name(board).text).text,
        took(&r[0]),
        phrase(
            "%.2fx the queue search's time; 2 threads %.2fx as fast; table %.0f MB, peak %.0f MB",
            median_seconds(&r[0]) / queue, time_ratio(&r[0], &r[1]), file_bytes("x.ktb") / 1e6,
            r[0].peak_megabytes));
    free(map);
}

void bench_generator(void) {
    enum { ONE, TWO, ZEBRA, JOINED, LARGE, COUNT };
    static struct runner r[COUNT] = {
        [ONE] = {.command = GEN "-o k.ktb -o k.ktb.gz"},
        [TWO] = {.command = GEN_ON("2") "-o k.ktb -o k.ktb.gz"},
        [ZEBRA] = {.command = GEN "--piece zebra -o x.ktb -o x.ktb.gz"},
        [JOINED] = {.command = GEN "--piece knight+camel -o x.ktb -o x.ktb.gz"},
        [LARGE] = {.command = GEN "--sizes 1000 -o x.ktb"},
    };
    race(r, COUNT, ROUNDS);
    const double queue = time_queue_search(), ours = median_seconds(&r[ONE]);

    heading("Making the tables, boards 4 to 300");
    row("queue search from each start, by a sample", duration(queue),
        phrase("%sx slower than the next", rounded(queue / ours).text));
    row("knight, 1 thread", took(&r[ONE]), phrase("peak %.0f MB", r[ONE].peak_megabytes));
    row("knight, 2 threads", took(&r[TWO]),
        phrase("%.2fx as fast as 1; peak %.0f MB", time_ratio(&r[ONE], &r[TWO]),
               r[TWO].peak_megabytes));
    row("the knight's table", phrase("%s bytes", rounded(file_bytes("k.ktb")).text),
        phrase("%s as gzip", rounded(file_bytes("k.ktb.gz")).text));
    row("zebra, 1 thread", took(&r[ZEBRA]),
        phrase("%.2fx the knight's time", time_ratio(&r[ZEBRA], &r[ONE])));
    row("`knight+camel`, 1 thread", took(&r[JOINED]),
        phrase("%.2fx the knight's time", time_ratio(&r[JOINED], &r[ONE])));
    heading("Making other tables, 1 thread");
    row("knight, `1000`", took(&r[LARGE]), phrase("peak %.0f MB", r[LARGE].peak_megabytes));
    bench_narrow((knight_piece){KNIGHT_LEAPER, 63, 64}, (knight_board){156, 140});
}
