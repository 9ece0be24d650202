/* The command `bench`: which boards and queries are timed, and in what order. */
#include "arguments.h"
#include "bench/results.h"
#include "bench/sampler.h"
#include "cli/board/tables.h"
#include "cli/os/writer.h"
#include "cli/query_file/reader.h"
#include "plan/dialect.h"
#include "plan/explain.h"

static const double SEARCH_SECONDS = 2.5, SEARCH_SECONDS_PER_BOARD = 0.15;
enum { MAX_WORKLOAD = 1000000, PER_BOARD = 50000 }; /* numbers of queries */

struct bench {
    const struct arguments *arguments;
    struct plan plan;
    struct workload workload;
    struct sizes boards; /* of the workload, the smallest first */
    knight_table *made;  /* the table of those boards, if bench has had to make it; or NULL */
};

/* The table that answers the queries, or NULL if the piece is timed without one. */
static const knight_table *timed_table(const struct bench *bench) {
    return bench->plan.found.table ? bench->plan.found.table : bench->made;
}

/* The table that holds just the workload's boards, or NULL in the same case. */
static const knight_table *own_table(const struct bench *bench) {
    return bench->made ? bench->made : bench->plan.found.table;
}

/* The king's steps are timed by their closed form, unless a table of theirs is named. */
static bool gets_plain_tables(const struct piece *piece, const struct arguments *arguments) {
    return piece->symmetry == SYMMETRIC && (!has_kings_steps(piece) || arguments->tables);
}

static bool names_boards(const struct arguments *arguments) {
    return arguments->sizes || has_option(arguments, OPTION_BOARD) || arguments->operand_count > 0;
}

static void check_options(const struct arguments *arguments) {
    const bool json = has_option(arguments, OPTION_JSON), csv = arguments->output == CSV_OUTPUT;
    if (json && csv) fail_usage("give --json or --output csv, but not both");
    if ((json || csv) && arguments->svg && strcmp(arguments->svg, "-") == 0)
        fail_usage("--svg - takes standard output, so name a file for the plot");
    if (arguments->sizes && (has_option(arguments, OPTION_BOARD) || arguments->operand_count > 0))
        fail_usage("--sizes names the boards, so it goes with neither --board nor a file");
    require_searchable(arguments->board);
}

/* ---- The queries, their boards and their table ---- */

static void draw_workload(struct bench *bench) {
    const bool one_board = bench->plan.is_maze || has_option(bench->arguments, OPTION_BOARD);
    struct sampler sampler = sampler_begin(bench->arguments, &bench->plan, one_board, DEFAULT_SEED);
    while (bench->workload.count < MAX_WORKLOAD)
        bench->workload.queries[bench->workload.count++] = draw_query(&sampler, EVEN);
    bench->boards = distinct_boards(sampler.sizes);
    sampler_end(&sampler);
}

static knight_status check_timed_query(const struct bench *bench, const knight_query *query) {
    const knight_table *const table = timed_table(bench);
    int32_t moves = 0;
    if (table) return knight_distance(table, query, &moves);
    if (!bench->plan.is_maze) return check_query(query, KNIGHT_MAX_SIDE);
    const struct maze *const maze = &bench->plan.maze;
    if (!same_board(query->board, maze->board)) return KNIGHT_NOT_COVERED;
    if (is_hole(maze, query->from) || is_hole(maze, query->to)) return KNIGHT_BAD_HOLE;
    return check_query(query, KNIGHT_MAX_SIDE);
}

/* Reads the file's first MAX_WORKLOAD queries. A query that cannot be timed ends the run. */
static void read_workload(struct bench *bench) {
    const struct plan *plan = &bench->plan;
    struct dialect dialect = dialect_for(bench->arguments, plan);
    dialect.max_side = KNIGHT_MAX_SIDE;
    struct query_file file;
    query_file_open(&file, &dialect, bench->arguments->operands[0]);
    struct workload *workload = &bench->workload;
    const struct sizes boards = {allocate(MAX_WORKLOAD, sizeof *boards.boards), 0};
    for (const knight_query *query;
         workload->count < MAX_WORKLOAD && (query = next_query(&file));) {
        const knight_status status = check_timed_query(bench, query);
        if (status != KNIGHT_OK) refuse_last_query(&file, explain_status(plan, query, status).text);
        boards.boards[workload->count] = query->board;
        workload->queries[workload->count++] = *query;
    }
    if (workload->count == 0) fail("%s holds no queries", file.source.name.text);
    query_file_close(&file);
    bench->boards = distinct_boards((struct sizes){boards.boards, workload->count});
    free(boards.boards);
}

static void begin_bench(struct bench *bench, const struct arguments *arguments) {
    *bench =
        (struct bench){arguments, .workload.queries = allocate(MAX_WORKLOAD, sizeof(knight_query))};
    struct plan *plan = &bench->plan;
    const bool needs_table =
        arguments->tables || asks_for_maze(&arguments->maze) ||
        (gets_plain_tables(&arguments->piece, arguments) && !names_boards(arguments));
    make_plan(plan, arguments, needs_table ? THE_TABLE : NO_ANSWERS);
    if (plan->is_maze && arguments->sizes) fail_usage("a maze has one board, so leave out --sizes");
    struct making making = {.threads = plan->threads};
    if (plan->is_maze && !plan->found.table && plan->piece.symmetry != ONE_WAY)
        bench->made = generate_table(&making, &plan->piece, &plan->maze, (struct sizes){0});

    if (arguments->operand_count > 0)
        read_workload(bench);
    else
        draw_workload(bench);
    if (!plan->is_maze && names_boards(arguments) && gets_plain_tables(&plan->piece, arguments))
        bench->made = generate_table(&making, &plan->piece, NULL, bench->boards);
}

static void end_bench(struct bench *bench) {
    knight_close(bench->made);
    free(bench->boards.boards);
    free(bench->workload.queries);
    free_plan(&bench->plan);
}

/* ---- All the boards together ---- */

static struct result time_all_boards(const struct bench *bench) {
    const struct plan *plan = &bench->plan;
    const struct maze *const maze = plan->is_maze ? &plan->maze : NULL;
    const struct query_times times =
        time_queries(timed_table(bench), &plan->piece, maze, bench->workload, SEARCH_SECONDS);
    const knight_table *own = own_table(bench);
    return (struct result){times, own ? time_making(own, maze) : 0};
}

static void print_loads(struct report *report, const knight_table *table) {
    const void *bytes = NULL;
    size_t size = 0;
    knight_table_bytes(table, &bytes, &size);
    struct buffer packed = gzip_table(table);
    print_load(report, "mapped", time_loading(bytes, size), size);
    print_load(report, "inflated", time_loading(packed.data, packed.size), packed.size);
    buffer_free(&packed);
}

/* ---- Board by board ---- */

/* The boards that get a row each, the smallest first. The caller frees them. */
static struct sizes choose_rows(const struct bench *bench) {
    enum { MOST_ROWS_OF_A_FILE = 16, LONG_LEAP = 12 };
    const struct arguments *arguments = bench->arguments;
    if (!names_boards(arguments) && !bench->plan.is_maze)
        return parse_sizes(bench->plan.piece.reach < LONG_LEAP ? "8,16,32,64,128,256,512"
                                                               : "8,16,32,64,128");
    const struct sizes all = bench->boards;
    const bool every_board = arguments->sizes || arguments->output == CSV_OUTPUT;
    const size_t count = every_board ? all.count : min_size(all.count, MOST_ROWS_OF_A_FILE);
    const struct sizes rows = {allocate(count, sizeof *rows.boards), count};
    for (size_t i = 0; i < count; i++)
        rows.boards[i] = all.boards[(uint64_t)i * (all.count - 1) / max_size(count - 1, 1)];
    return rows;
}

static struct result time_one_board(const struct bench *bench, knight_board board,
                                    double search_seconds) {
    const struct piece *const piece = &bench->plan.piece;
    struct making making = {1, .quiet = true};
    knight_table *table = gets_plain_tables(piece, bench->arguments)
                              ? generate_table(&making, piece, NULL, (struct sizes){&board, 1})
                              : NULL;
    const struct workload workload = {allocate(PER_BOARD, sizeof *workload.queries), PER_BOARD};
    struct random random = {DEFAULT_SEED};
    for (size_t i = 0; i < PER_BOARD; i++)
        workload.queries[i] = random_query(&random, board);
    struct result result = {time_queries(table, piece, NULL, workload, search_seconds), 0};
    if (table) result.making = time_making(table, NULL);
    free(workload.queries);
    knight_close(table);
    return result;
}

enum style { AS_REPORT, AS_CSV, AS_PLOT_ALONE };

/* A single board's row is `whole`, so that no figure is given twice with two values. */
static void time_each_board(const struct bench *bench, struct sizes rows,
                            const struct result *whole, enum style style, struct report *report) {
    const double share = SEARCH_SECONDS / (double)rows.count,
                 search_seconds =
                     share < SEARCH_SECONDS_PER_BOARD ? share : SEARCH_SECONDS_PER_BOARD;
    const bool in_report = style == AS_REPORT && (rows.count > 1 || report->json);
    struct result *results = allocate(rows.count, sizeof *results);
    if (style == AS_CSV) print_csv_heading();
    if (in_report) print_board_heading(report, whole);
    report_enter(report, "by board");
    for (size_t i = 0; i < rows.count; i++) {
        if (!report->json) writer_flush(standard_output());
        results[i] =
            rows.count == 1 ? *whole : time_one_board(bench, rows.boards[i], search_seconds);
        if (style == AS_CSV) print_csv_row(rows.boards[i], &results[i]);
        if (in_report) print_board(report, rows.boards[i], &results[i]);
    }
    report_leave(report);
    if (bench->arguments->svg)
        plot_results(&bench->plan.piece, rows.boards, results, rows.count, bench->arguments->svg);
    free(results);
}

static enum exit_status run(const struct arguments *arguments) {
    check_options(arguments);
    struct bench bench;
    begin_bench(&bench, arguments);
    const enum style style = arguments->output == CSV_OUTPUT                      ? AS_CSV
                             : arguments->svg && strcmp(arguments->svg, "-") == 0 ? AS_PLOT_ALONE
                                                                                  : AS_REPORT;
    const struct sizes rows = choose_rows(&bench);
    const struct result whole =
        style == AS_REPORT || rows.count == 1 ? time_all_boards(&bench) : (struct result){0};

    struct report report = report_begin(has_option(arguments, OPTION_JSON));
    if (style == AS_REPORT) print_query_times(&report, whole.times, bench.workload.count);
    if (style == AS_REPORT && own_table(&bench)) print_loads(&report, own_table(&bench));
    time_each_board(&bench, rows, &whole, style, &report);
    if (style == AS_REPORT) print_making(&report, &whole, bench.boards);
    report_end(&report);
    free(rows.boards);
    end_bench(&bench);
    return EXIT_DONE;
}

const struct command bench_command = {
    .name = "bench",
    .run = run,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_COLUMNS) |
               OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_SIZES) | OPTION_BIT(OPTION_OUTPUT) |
               OPTION_BIT(OPTION_SVG) | MAZE_OPTIONS,
    .formats = QUERY_FORMATS,
    .outputs = CHOICE(PLAIN_OUTPUT) | CHOICE(CSV_OUTPUT),
    .usage = "bench [FILE]",
    .summary = "time the table against live search and the closed form",
    .help =
        "Times the first million queries of FILE, or random ones, in memory: by table, by a\n"
        "closed form where one holds, and up to 5000 by two searches: one with a queue, and the\n"
        "one by bits that --live uses. All must agree. Also times loading and making the table,\n"
        "compares the methods board by board, and says after how many queries a table pays. With\n"
        "FILE, --board, --sizes or a maze, every figure is for those boards alone.\n"
        "\n"
        "Options:\n"
        "  --sizes LIST     the boards, as for knight-gen\n"
        "  --board BOARD    the board of random queries, and of those in FILE\n"
        "  --format LAYOUT  as for batch\n"
        "  --columns LIST   as for batch\n" MAZE_HELP
        "  --output csv     print only the times by board, as CSV\n"
        "  --svg FILE       also plot the times by board\n"
        "  --json           print one JSON object\n"
        "\n"
        "Examples:\n"
        "  knight-lookup bench --board 8\n"
        "  knight-lookup bench --sizes 8,16,32,64 --svg times.svg\n"
        "  knight-lookup bench --piece king --output csv\n"
        "  knight-lookup bench queries.txt\n",
};
