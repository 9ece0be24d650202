#include "timing.h"
#include "cli/board/notation.h"
#include "cli/board/tables.h"
#include "cli/os/system.h"
#include "formula.h"
#include "util/piece.h"

#include <errno.h>
#include <unistd.h>

enum { ROUNDS = 21, LEAST_PER_ROUND = 100000, LIVE_QUERIES = 5000 };

#define TIME_LIMIT_SECONDS 1.0

double median(double *values, size_t count) {
    for (size_t i = 1; i < count; i++)
        for (size_t j = i; j > 0 && values[j] < values[j - 1]; j--) {
            const double moved = values[j];
            values[j] = values[j - 1];
            values[j - 1] = moved;
        }
    return values[count / 2];
}

static void answer_by(enum timed_method method, const knight_table *table, struct workload workload,
                      int32_t *moves) {
    if (method == TABLE) {
        knight_distances(table, workload.queries, workload.count, moves, NULL);
        return;
    }
    size_t done = 0;
#if HAVE_AVX2
    if (method == VECTOR_FORMULA && knight__cpu_level() >= AVX2_LEVEL)
        done = formula_avx2(workload.queries, workload.count, moves);
#endif
    for (; done < workload.count; done++)
        moves[done] = formula(&workload.queries[done]);
}

static void require_agreement(const knight_query *query, int32_t by_table, int32_t by_other,
                              const char *other_method) {
    const struct notation notation = {0};
    if (by_table != by_other)
        fail("on the %s board from %s to %s the table gives %d, but %s gives %d",
             board_name(query->board).text, square_name(query->from, notation).text,
             square_name(query->to, notation).text, by_table, other_method, by_other);
}

/* Times the first `count` methods in turn, and leaves the table's answers in `answers`. */
static void time_methods(const knight_table *table, struct workload workload, size_t count,
                         int32_t *answers, double seconds[METHOD_COUNT]) {
    const size_t repeats = (LEAST_PER_ROUND + workload.count - 1) / workload.count;
    int32_t *moves = allocate(workload.count, sizeof *moves);
    double times[METHOD_COUNT][ROUNDS];
    answer_by(TABLE, table, workload, answers);
    for (size_t round = 0; round < ROUNDS; round++) {
        for (enum timed_method method = TABLE; method < count; method++) {
            const double started = seconds_now();
            for (size_t i = 0; i < repeats; i++)
                answer_by(method, table, workload, moves);
            times[method][round] = seconds_now() - started;
            for (size_t i = 0; i < workload.count && round == 0; i++)
                require_agreement(&workload.queries[i], answers[i], moves[i], "the closed form");
        }
    }
    for (size_t i = 0; i < count; i++)
        seconds[i] = median(times[i], ROUNDS) / (double)(repeats * workload.count);
    free(moves);
}

/* Search is too slow for every query, so it answers a scattered sample for `limit` seconds. */
static double time_search(const knight_rules *rules, struct workload workload,
                          const int32_t *answers, double limit, size_t *done) {
    enum { PRIME_STRIDE = 1000003 };
    const double started = seconds_now();
    double spent = 0;
    for (*done = 0; *done < min_size(workload.count, LIVE_QUERIES) && spent < limit;) {
        const size_t i = (size_t)((uint64_t)(*done)++ * PRIME_STRIDE % workload.count);
        int32_t moves = 0;
        const knight_status status = knight_search_distance(rules, &workload.queries[i], &moves);
        if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
        require_agreement(&workload.queries[i], answers[i], moves, "live search");
        spent = seconds_now() - started;
    }
    return spent / (double)*done;
}

struct query_times time_queries(const knight_table *table, const knight_rules *rules,
                                struct workload workload, double live_seconds) {
    bool with_formula = !is_maze_table(table) && same_piece(rules->piece, THE_KNIGHT);
    const knight_query *const end = workload.queries + workload.count;
    for (const knight_query *query = workload.queries; query < end && with_formula; query++)
        with_formula = formula_covers(query->board);
    int32_t *answers = allocate(workload.count, sizeof *answers);
    struct query_times times = {{0}, 0};
    time_methods(table, workload, with_formula ? LIVE_SEARCH : 1, answers, times.seconds);
    times.seconds[LIVE_SEARCH] =
        time_search(rules, workload, answers, live_seconds, &times.searched);
    free(answers);
    return times;
}

double time_loading(const void *bytes, size_t size) {
    const char *folder = getenv("TMPDIR");
    struct long_phrase path = long_phrase("%s/knight-XXXXXX", folder && *folder ? folder : "/tmp");
    const int file = mkstemp(path.text);
    bool loaded = file >= 0 && write_all(file, bytes, size);
    double times[ROUNDS] = {0}, spent = 0;
    size_t round = 0;
    for (; round < ROUNDS && loaded && spent < TIME_LIMIT_SECONDS / 2; round++) {
        knight_table *table = NULL;
        const double started = seconds_now();
        loaded = knight_open(path.text, &table) == KNIGHT_OK;
        spent += times[round] = seconds_now() - started;
        knight_close(table);
    }
    const int cause = errno;
    if (file >= 0) {
        close(file);
        unlink(path.text);
    }
    if (!loaded) fail("cannot use %s: %s", shown_path(path.text).text, strerror(cause));
    return median(times, round);
}

double time_making(const knight_table *table, const struct maze *maze) {
    struct buffer list = {0};
    for (knight_board board = {0, 0}; next_board(table, &board);)
        append(&list, &board, sizeof board);
    struct making making = {1, .quiet = true, .most_seconds = TIME_LIMIT_SECONDS, .last.share = 1};
    knight_table *made =
        generate_table(&making, piece_of(table), maze,
                       (struct sizes){list.data, list.size / sizeof(knight_board)});
    const double seconds = (seconds_now() - making.bar.started) / making.last.share;
    knight_close(made);
    buffer_free(&list);
    return seconds;
}
