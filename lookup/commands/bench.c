#include "arguments.h"
#include "bench/sampler.h"
#include "bench/timing.h"
#include "cli/board/random.h"
#include "cli/board/tables.h"
#include "cli/os/writer.h"
#include "cli/query_file/reader.h"
#include "output/report.h"

#define LIVE_SECONDS 2.0
#define LIVE_SECONDS_PER_BOARD 0.1
enum { MAX_WORKLOAD = 1000000, PER_BOARD = 50000 }; /* numbers of queries */

static struct workload random_workload(const struct arguments *arguments, const struct plan *plan) {
    const bool one_board = plan->is_maze || has_option(arguments, OPTION_BOARD);
    struct sampler sampler = sampler_begin(arguments, plan, one_board, DEFAULT_SEED);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    while (workload.count < MAX_WORKLOAD)
        workload.queries[workload.count++] = draw_query(&sampler, EVEN);
    sampler_end(&sampler);
    return workload;
}

/* Reads the file's first MAX_WORKLOAD queries. A query that the table refuses ends the run. */
static struct workload read_workload(const struct arguments *arguments, const struct plan *plan,
                                     const knight_table *table) {
    const struct dialect dialect = dialect_for(arguments, plan);
    struct query_file file;
    query_file_open(&file, &dialect, arguments->operands[0]);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (const knight_query *query; workload.count < MAX_WORKLOAD && (query = next_query(&file));) {
        int32_t moves = 0;
        const knight_status status = knight_distance(table, query, &moves);
        if (status != KNIGHT_OK) refuse_last_query(&file, explain_status(plan, query, status).text);
        workload.queries[workload.count++] = *query;
    }
    if (workload.count == 0) fail("%s holds no queries", file.source.name.text);
    query_file_close(&file);
    return workload;
}

static void print_query_times(struct report *report, struct query_times times, size_t count) {
    static const char *const names[METHOD_COUNT] = {"table", "closed form",
                                                    "closed form, vectorised", "live search"};
    if (report->json) {
        report_count(report, "queries", count);
        report_count(report, "searched", times.searched);
    } else {
        print("%s queries, %s of them by live search too: all answers agree\n", grouped(count).text,
              grouped(times.searched).text);
    }
    report_enter(report, "ns a query");
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++) {
        const double seconds = times.seconds[method];
        if (seconds == 0) continue;
        if (report->json)
            report_real(report, names[method], seconds * 1e9, 2);
        else
            print("%-25s %12.2f ns a query %12.2fx the table's time\n", names[method],
                  seconds * 1e9, seconds / times.seconds[TABLE]);
    }
    report_leave(report);
}

static void print_load(struct report *report, const char *form, const void *bytes, size_t size) {
    const double milliseconds = time_loading(bytes, size) * 1e3;
    if (!report->json) {
        print("load, %-19s %12.3f ms for %s bytes\n", form, milliseconds, grouped(size).text);
        return;
    }
    report_enter(report, phrase("load, %s", form).text);
    report_real(report, "ms", milliseconds, 3);
    report_count(report, "bytes", size);
    report_leave(report);
}

static void print_loads(struct report *report, const knight_table *table) {
    const void *bytes = NULL;
    size_t size = 0;
    knight_table_bytes(table, &bytes, &size);
    struct buffer packed = gzip_table(table);
    print_load(report, "mapped", bytes, size);
    print_load(report, "inflated", packed.data, packed.size);
    buffer_free(&packed);
}

/* Returns the fewest queries for which making a table and using it is quicker than live search. */
static uint64_t break_even(double making, struct query_times times) {
    const double saved = times.seconds[LIVE_SEARCH] - times.seconds[TABLE];
    return (uint64_t)(making / (saved > 1e-9 ? saved : 1e-9)) + 1;
}

static void report_making(struct report *report, double making, struct query_times times) {
    report_real(report, "ms to make", making * 1e3, 3);
    report_count(report, "pays after", break_even(making, times));
}

static void print_board_times(struct report *report, knight_piece piece, knight_board board) {
    const knight_rules rules = {.piece = piece};
    knight_table *table =
        generate_table(&(struct making){1, .quiet = true}, piece, NULL, (struct sizes){&board, 1});
    const struct workload workload = {allocate(PER_BOARD, sizeof *workload.queries), PER_BOARD};
    struct random random = {1};
    for (size_t i = 0; i < PER_BOARD; i++)
        workload.queries[i] = random_query(&random, board);
    const struct query_times times = time_queries(table, &rules, workload, LIVE_SECONDS_PER_BOARD);
    const double making = time_making(table, NULL);
    const double lookup = times.seconds[TABLE] * 1e9, search = times.seconds[LIVE_SEARCH] * 1e9;
    if (report->json) {
        report_enter(report, board_name(board).text);
        report_real(report, "table", lookup, 2);
        report_real(report, "live search", search, 2);
        report_making(report, making, times);
        report_leave(report);
    } else {
        print("%9s %11.2f ns %14s ns %13.3f ms %11s\n", board_name(board).text, lookup,
              grouped((uint64_t)search).text, making * 1e3,
              grouped(break_even(making, times)).text);
    }
    free(workload.queries);
    knight_close(table);
}

static void print_times_by_board(struct report *report, knight_piece piece) {
    enum { FIRST_SIDE = 8, LAST_SIDE = 512, LAST_SIDE_OF_LONG_LEAPS = 128, LONG_LEAP = 12 };
    if (!report->json)
        print(
            "\nDoubling the side makes a search four times as slow, O(n^2), but not a lookup, "
            "O(1):\n%9s %14s %17s %16s %11s\n",
            "board", "lookup", "live search", "making a table", "pays after");
    report_enter(report, "by board");
    for (int32_t side = FIRST_SIDE;
         side <= (piece.b < LONG_LEAP ? LAST_SIDE : LAST_SIDE_OF_LONG_LEAPS); side *= 2)
        print_board_times(report, piece, (knight_board){side, side});
    report_leave(report);
    if (!report->json) print("\n");
}

static enum exit_status run(const struct arguments *arguments) {
    struct plan plan;
    make_plan(&plan, arguments, THE_TABLE);
    prepare_for_search(&plan);
    const knight_rules rules = plan.rules;
    struct making options = {.threads = plan.threads};
    knight_table *made = plan.found.table
                             ? NULL
                             : generate_table(&options, rules.piece, &plan.maze, (struct sizes){0});
    const knight_table *table = made ? made : plan.found.table;

    const struct workload workload = arguments->operand_count == 0
                                         ? random_workload(arguments, &plan)
                                         : read_workload(arguments, &plan, table);
    const struct query_times times = time_queries(table, &rules, workload, LIVE_SECONDS);
    struct report report = report_begin(has_option(arguments, OPTION_JSON));
    print_query_times(&report, times, workload.count);
    free(workload.queries);
    print_loads(&report, table);
    if (!report.json) writer_flush(standard_output());

    if (!plan.is_maze) print_times_by_board(&report, rules.piece);
    const double making = time_making(table, plan.is_maze ? &plan.maze : NULL);
    if (report.json)
        report_making(&report, making, times);
    else
        print(
            "Making this table takes %.1f ms on one thread.\n"
            "The table is quicker than live search from %s queries on, making included.\n",
            making * 1e3, grouped(break_even(making, times)).text);
    report_end(&report);
    knight_close(made);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command bench_command = {
    .name = "bench",
    .run = run,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_COLUMNS) |
               OPTION_BIT(OPTION_JSON) | MAZE_OPTIONS,
    .formats = QUERY_FORMATS,
    .usage = "bench [FILE]",
    .summary = "time the table against live search and the closed form",
    .help =
        "Times the first million queries of FILE, or random ones, in memory: by table, by the\n"
        "knight's closed form where it holds, and up to 5000 by live search. All must agree.\n"
        "Also times loading and making the table, compares table and search by board size, and\n"
        "says from how many queries on a table is quicker than live search (\"pays after\").\n"
        "\n"
        "Options:\n"
        "  --board BOARD    the board of random queries, and of those in FILE that name none\n"
        "  --format LAYOUT  as for batch\n"
        "  --columns LIST   as for batch\n" MAZE_HELP
        "  --json           print one JSON object\n"
        "\n"
        "Examples:\n"
        "  knight-lookup bench\n"
        "  knight-lookup bench queries.txt\n",
};
