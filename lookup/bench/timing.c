#include "timing.h"
#include "cli/board/notation.h"
#include "cli/board/tables.h"
#include "cli/os/files.h"
#include "cli/os/system.h"
#include "formula.h"
#include "util/queue_search.h"

#include <errno.h>
#include <unistd.h>

enum {
    ROUNDS = 21,
    FEW_ROUNDS = 3,
    LEAST_PER_ROUND = 100000,
    LEAST_SEARCHED = 8,
    MOST_SEARCHED = 5000
};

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

struct contest {
    const knight_table *table;
    const struct piece *piece;
    const struct maze *maze;
    enum timed_method judge; /* The other methods must agree with this one. */
    int32_t *unsearched;     /* the maze's holes, for the queue */
    struct maze plain;       /* the plain board that was searched last */
};

static void answer_by_formula(const struct contest *contest, enum timed_method method,
                              struct workload workload, int32_t *moves) {
    size_t done = 0;
    for (; has_kings_steps(contest->piece) && done < workload.count; done++)
        knight_king_distance(&workload.queries[done], NULL, &moves[done]);
#if HAVE_AVX2
    if (method == VECTOR_FORMULA && knight__cpu_level() >= AVX2_LEVEL)
        done = formula_avx2(workload.queries, workload.count, moves);
#else
    (void)method;
#endif
    for (; done < workload.count; done++)
        moves[done] = formula(&workload.queries[done]);
}

/* A plain board is laid out anew only when the board changes. */
static const knight_terrain *terrain_for(struct contest *contest, knight_board board) {
    if (contest->maze) return contest->maze->terrain;
    if (!same_board(board, contest->plain.board)) {
        knight_terrain_free(contest->plain.terrain);
        lay_out_maze(&contest->plain, contest->piece, board, NULL);
    }
    return contest->plain.terrain;
}

static void answer_by_search(struct contest *contest, enum timed_method method,
                             const knight_query *query, int32_t *moves) {
    require_ok(method == QUEUE_SEARCH
                   ? knight__queue_distance(contest->piece, contest->unsearched, query, moves)
                   : knight_terrain_distance(terrain_for(contest, query->board), query, moves));
}

static void answer_by(struct contest *contest, enum timed_method method, struct workload workload,
                      int32_t *moves) {
    if (method == TABLE)
        knight_distances(contest->table, workload.queries, workload.count, moves, NULL);
    if (method == FORMULA || method == VECTOR_FORMULA)
        answer_by_formula(contest, method, workload, moves);
    for (size_t i = 0; method >= QUEUE_SEARCH && i < workload.count; i++)
        answer_by_search(contest, method, &workload.queries[i], &moves[i]);
}

/* Checks a method against the contest's judge. This is the method's warm-up too. */
static void require_agreement(struct contest *contest, enum timed_method method,
                              struct workload workload) {
    static const char *const names[METHOD_COUNT] = {"the table", "the closed form",
                                                    "the closed form", "the search with a queue",
                                                    "the search by bits"};
    int32_t *expected = allocate(2 * workload.count, sizeof *expected),
            *moves = expected + workload.count;
    answer_by(contest, contest->judge, workload, expected);
    answer_by(contest, method, workload, moves);
    for (size_t i = 0; i < workload.count; i++) {
        const knight_query *query = &workload.queries[i];
        if (moves[i] != expected[i])
            fail("on the %s board from %s to %s %s gives %d, but %s gives %d",
                 board_name(query->board).text, square_name(query->from, (struct notation){0}).text,
                 square_name(query->to, (struct notation){0}).text, names[contest->judge],
                 expected[i], names[method], moves[i]);
    }
    free(expected);
}

/* Times the methods from `first` to `last` in turn, so that a slow spell falls on them alike. */
static void time_in_turn(struct contest *contest, enum timed_method first, enum timed_method last,
                         struct workload workload, double seconds[METHOD_COUNT]) {
    const bool searches = first == QUEUE_SEARCH;
    const size_t rounds = searches ? FEW_ROUNDS : ROUNDS,
                 repeats = searches ? 1 : (LEAST_PER_ROUND + workload.count - 1) / workload.count;
    for (enum timed_method method = first; method <= last; method++)
        require_agreement(contest, method, workload);
    int32_t *moves = allocate(workload.count, sizeof *moves);
    double times[METHOD_COUNT][ROUNDS] = {{0}};
    for (size_t round = 0; round < rounds; round++) {
        for (enum timed_method method = first; method <= last; method++) {
            const double started = thread_seconds();
            for (size_t i = 0; i < repeats; i++)
                answer_by(contest, method, workload, moves);
            times[method][round] = thread_seconds() - started;
        }
    }
    for (enum timed_method method = first; method <= last; method++)
        seconds[method] = median(times[method], rounds) / (double)(repeats * workload.count);
    free(moves);
}

/* Search is too slow for every query, so it gets a scattered sample that takes about `seconds`. A
 * few quick queries are repeated, since the clock is slower than they are. The caller frees it. */
static struct workload sample_for_search(struct contest *contest, struct workload workload,
                                         double seconds) {
    enum { PRIME_STRIDE = 1000003 };
    struct workload sample = {allocate(MOST_SEARCHED, sizeof *sample.queries), 0};
    const double end = thread_seconds() + seconds;
    while (sample.count < MOST_SEARCHED &&
           (sample.count < min_size(workload.count, LEAST_SEARCHED) || thread_seconds() < end)) {
        knight_query *query = &sample.queries[sample.count];
        *query = workload.queries[(uint64_t)sample.count++ * PRIME_STRIDE % workload.count];
        answer_by(contest, QUEUE_SEARCH, (struct workload){query, 1}, &(int32_t){0});
    }
    return sample;
}

static bool has_knight_formula(const struct contest *contest, struct workload workload) {
    bool covered = !contest->maze && is_knight(contest->piece);
    for (size_t i = 0; i < workload.count && covered; i++)
        covered = formula_covers(workload.queries[i].board);
    return covered;
}

struct query_times time_queries(const knight_table *table, const struct piece *piece,
                                const struct maze *maze, struct workload workload,
                                double search_seconds) {
    const bool has_kings_form = !maze && has_kings_steps(piece);
    const enum timed_method judge = table ? TABLE : has_kings_form ? FORMULA : QUEUE_SEARCH;
    struct contest contest = {table, piece, maze, judge,
                              .unsearched = maze ? unsearched_map(maze) : NULL};
    const enum timed_method last_without_search = has_knight_formula(&contest, workload)
                                                      ? VECTOR_FORMULA
                                                  : has_kings_form ? FORMULA
                                                                   : TABLE;
    struct query_times times = {{0}, 0};
    if (judge != QUEUE_SEARCH)
        time_in_turn(&contest, judge, last_without_search, workload, times.seconds);

    /* The queue answers the sample as it is drawn, in the warm-up, and in each round. */
    const struct workload sample =
        sample_for_search(&contest, workload, search_seconds / (FEW_ROUNDS + 2));
    time_in_turn(&contest, QUEUE_SEARCH, BIT_SEARCH, sample, times.seconds);
    times.searched = min_size(sample.count, workload.count);
    free(sample.queries);
    free(contest.unsearched);
    maze_free(&contest.plain);
    return times;
}

double time_loading(const void *bytes, size_t size) {
    const char *folder = getenv("TMPDIR");
    struct long_phrase path = long_phrase("%s/knight-XXXXXX", folder && *folder ? folder : "/tmp");
    sigset_t signals;
    hold_signals(&signals);
    const int file = mkstemp(path.text);
    bool loaded = file >= 0 && write_all(file, bytes, size);
    double times[ROUNDS] = {0}, spent = 0;
    size_t round = 0;
    for (; round < ROUNDS && loaded && spent < TIME_LIMIT_SECONDS / 2; round++) {
        knight_table *table = NULL;
        const double started = thread_seconds();
        loaded = knight_open_mapped(path.text, &table) == KNIGHT_OK;
        spent += times[round] = thread_seconds() - started;
        knight_close(table);
    }
    const int cause = errno;
    if (file >= 0) {
        close(file);
        unlink(path.text);
    }
    release_signals(&signals);
    if (!loaded) fail("cannot use %s: %s", shown_path(path.text).text, strerror(cause));
    return median(times, round);
}

double time_making(const knight_table *table, const struct maze *maze) {
    struct buffer list = {0};
    for (knight_board board = {0, 0}; next_board(table, &board);)
        append(&list, &board, sizeof board);
    const struct sizes sizes = {list.data, list.size / sizeof(knight_board)};
    const struct piece piece = piece_of(table);
    /* The table was made or loaded before, which is the warm-up. Quick makings are repeated. */
    double times[ROUNDS] = {0}, spent = 0;
    size_t round = 0;
    for (; round < ROUNDS && spent < TIME_LIMIT_SECONDS / 100; round++) {
        struct making making = {1, .quiet = true, .most_seconds = TIME_LIMIT_SECONDS,
                                .last.share = 1};
        const double started = thread_seconds();
        knight_table *made = generate_table(&making, &piece, maze, sizes);
        spent += times[round] = (thread_seconds() - started) / making.last.share;
        knight_close(made);
    }
    buffer_free(&list);
    return median(times, round);
}
