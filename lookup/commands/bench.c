#include "bench/formula.h"
#include "bench/workload.h"
#include "cli/median.h"
#include "cli/system.h"
#include "cli/table_facts.h"
#include "cli/writer.h"
#include "command.h"
#include "util/piece.h"

#include <errno.h>
#include <unistd.h>

enum { ROUNDS = 21, LEAST_PER_ROUND = 100000, LIVE_QUERIES = 5000, SCATTER = 1000003 };
#define LIVE_SECONDS 2.0

enum timed_method { TABLE, FORMULA, VECTOR_FORMULA, METHOD_COUNT };

static void answer_by(enum timed_method method, const knight_table *table, struct workload workload,
                      int32_t *moves) {
    if (method == TABLE) knight_distances(table, workload.queries, workload.count, moves, NULL);
    if (method == FORMULA) formula_each(workload.queries, workload.count, moves);
    if (method == VECTOR_FORMULA) formula_vectorised(workload.queries, workload.count, moves);
}

static void require_agreement(const knight_query *query, int32_t by_table, int32_t by_rival,
                              const char *rival) {
    const struct notation notation = {0};
    if (by_table != by_rival)
        fail("on the %s board from %s to %s the table gives %d, but %s gives %d",
             board_name(query->board).text, square_name(query->from, notation).text,
             square_name(query->to, notation).text, by_table, rival, by_rival);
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

/* Searching is too slow for them all, so it takes queries from all over until its time is up. */
static double time_search(knight_piece piece, struct workload workload, const int32_t *answers,
                          size_t *done) {
    const knight_rules rules = {.piece = piece};
    const double started = seconds_now();
    double spent = 0;
    for (*done = 0; *done < min_size(workload.count, LIVE_QUERIES) && spent < LIVE_SECONDS;) {
        const size_t i = (size_t)((uint64_t)(*done)++ * SCATTER % workload.count);
        int32_t moves = 0;
        const knight_status status = knight_search_distance(&rules, &workload.queries[i], &moves);
        if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
        require_agreement(&workload.queries[i], answers[i], moves, "live search");
        spent = seconds_now() - started;
    }
    return spent / (double)*done;
}

/* Through a temporary file, so that both forms are timed whichever one is at hand. */
static void print_load_time(const char *form, const void *bytes, size_t size) {
    const char *folder = getenv("TMPDIR");
    struct long_phrase path = long_phrase("%s/knight-XXXXXX", folder && *folder ? folder : "/tmp");
    const int file = mkstemp(path.text);
    bool loaded = file >= 0 && write_all(file, bytes, size);
    double times[ROUNDS];
    for (size_t round = 0; round < ROUNDS && loaded; round++) {
        knight_table *table = NULL;
        const double started = seconds_now();
        loaded = knight_open(path.text, &table) == KNIGHT_OK;
        times[round] = seconds_now() - started;
        knight_close(table);
    }
    const int cause = errno;
    if (file >= 0) {
        close(file);
        unlink(path.text);
    }
    if (!loaded) fail("cannot use %s: %s", shown_path(path.text).text, strerror(cause));
    print("load, %-19s %12.3f ms for %s bytes\n", form, median(times, ROUNDS) * 1e3,
          grouped(size).text);
}

static void print_time(const char *name, double seconds, double table_seconds) {
    print("%-25s %12.2f ns a query %12.2fx the table's time\n", name, seconds * 1e9,
          seconds / table_seconds);
}

static bool formula_applies(knight_piece piece, struct workload workload) {
    for (size_t i = 0; i < workload.count; i++)
        if (!formula_covers(workload.queries[i].board)) return false;
    return same_piece(piece, THE_KNIGHT);
}

static void compare_methods(const struct tables *tables, struct workload workload) {
    const bool with_formula = formula_applies(tables->piece, workload);
    int32_t *answers = allocate(workload.count, sizeof *answers);
    double seconds[METHOD_COUNT];
    time_methods(tables->table, workload, with_formula ? METHOD_COUNT : 1, answers, seconds);
    size_t searched = 0;
    const double search = time_search(tables->piece, workload, answers, &searched);
    free(answers);

    print("%s queries, %s of them by live search too: all answers agree\n",
          grouped(workload.count).text, grouped(searched).text);
    print_time("table", seconds[TABLE], seconds[TABLE]);
    if (with_formula) {
        print_time("closed form", seconds[FORMULA], seconds[TABLE]);
        print_time("closed form, vectorised", seconds[VECTOR_FORMULA], seconds[TABLE]);
    }
    print_time("live search", search, seconds[TABLE]);
}

static enum exit_status run(const struct arguments *arguments) {
    require_leaper(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    const struct workload workload = arguments->operand_count > 0
                                         ? read_workload(arguments, &tables, arguments->operands[0])
                                         : random_workload(arguments, &tables);
    compare_methods(&tables, workload);
    free(workload.queries);

    const void *plain = NULL;
    size_t size = 0;
    knight_table_bytes(tables.table, &plain, &size);
    struct buffer packed = gzip_table(tables.table);
    print_load_time("mapped", plain, size);
    print_load_time("inflated", packed.data, packed.size);
    buffer_free(&packed);
    knight_close(tables.table);
    return EXIT_DONE;
}

const struct command bench_command = {
    .name = "bench",
    .run = run,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_FORMAT),
    .usage = "bench [FILE]",
    .summary = "time the table against live search and the closed form",
    .help =
        "Answers the first million queries of FILE, or seeded random ones, in memory: by table,\n"
        "by the knight's closed form where it holds, and up to 5000 of them by live search.\n"
        "Checks that all agree, and prints the time a query and the time to load the table.\n"
        "\n"
        "Options:\n"
        "  --board BOARD    for random queries, and for those in FILE that name none\n"
        "  --format LAYOUT  as for batch\n"
        "\n"
        "Examples:\n"
        "  knight-lookup bench\n"
        "  knight-lookup bench queries.txt\n",
};
