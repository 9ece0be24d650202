#include "results.h"
#include "cli/board/notation.h"
#include "cli/os/writer.h"
#include "picture/plot.h"

static const struct {
    const char *name, *column, *label, *colour;
} METHODS[METHOD_COUNT] = {
    [TABLE] = {"table", "table_ns", "table", "#007a5a"},
    [FORMULA] = {"closed form", "closed_form_ns", "closed form", "#555555"},
    [VECTOR_FORMULA] = {"closed form, vectorised", "vectorised_ns", "closed form, vectorised",
                        "#a0569a"},
    [LIVE_SEARCH] = {"live search", "live_search_ns", "live search, by a queue", "#c84a00"},
    [BIT_SEARCH] = {"search by bits", "search_by_bits_ns", "search by bits", "#0060b0"}};

/* The method that the others are compared with. */
static enum timed_method quick_method(struct query_times times) {
    return times.seconds[TABLE] > 0 ? TABLE : FORMULA;
}

/* Returns the fewest queries for which making a table and using it is quicker than the search, or 0
 * if the search is no slower than a lookup. */
static uint64_t pays_after(const struct result *result, enum timed_method search) {
    const double saved = result->times.seconds[search] - result->times.seconds[TABLE];
    return saved > 0 ? (uint64_t)(result->making / saved) + 1 : 0;
}

static struct phrase pays_after_in_words(const struct result *result, enum timed_method search) {
    const uint64_t queries = pays_after(result, search);
    return queries > 0 ? grouped(queries) : phrase("never");
}

static void report_pays_after(struct report *report, const char *name, uint64_t queries) {
    if (queries > 0)
        report_count(report, name, queries);
    else
        report_null(report, name);
}

static void report_times(struct report *report, struct query_times times) {
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++)
        if (times.seconds[method] > 0)
            report_real(report, METHODS[method].name, times.seconds[method] * 1e9, 2);
}

static void report_making(struct report *report, const struct result *result) {
    if (result->making == 0) return;
    report_real(report, "ms to make", result->making * 1e3, 3);
    report_pays_after(report, "pays after", pays_after(result, LIVE_SEARCH));
    report_pays_after(report, "pays after, against bits", pays_after(result, BIT_SEARCH));
}

void print_query_times(struct report *report, struct query_times times, size_t queries) {
    if (report->json) {
        report_count(report, "queries", queries);
        report_count(report, "searched", times.searched);
        report_enter(report, "ns a query");
        report_times(report, times);
        report_leave(report);
        return;
    }
    print("%s %s, %s of them by live search too: all answers agree\n", grouped(queries).text,
          queries == 1 ? "query" : "queries", grouped(times.searched).text);
    const enum timed_method quick = quick_method(times);
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++)
        if (times.seconds[method] > 0)
            print("%-25s %12.2f ns a query %12.2fx the %s's time\n", METHODS[method].name,
                  times.seconds[method] * 1e9, times.seconds[method] / times.seconds[quick],
                  METHODS[quick].name);
}

void print_load(struct report *report, const char *form, double seconds, size_t bytes) {
    if (!report->json) {
        print("load, %-19s %12.3f ms for %s bytes\n", form, seconds * 1e3, grouped(bytes).text);
        return;
    }
    report_enter(report, phrase("load, %s", form).text);
    report_real(report, "ms", seconds * 1e3, 3);
    report_count(report, "bytes", bytes);
    report_leave(report);
}

void print_board_heading(struct report *report, const struct result *like) {
    if (report->json) return;
    print("\nA search takes time in proportion to the board's area, but a %s does not.\n",
          like->making > 0 ? "lookup" : "formula");
    if (like->making > 0)
        print("A board's own table pays after so many queries, against each search:\n");
    print("%9s %12s %16s %16s", "board", like->making > 0 ? "lookup" : "closed form", "live search",
          "search by bits");
    if (like->making > 0)
        print(" %15s %12s %12s", "making a table", "against live", "against bits");
    print("\n");
}

void print_board(struct report *report, knight_board board, const struct result *result) {
    const double *seconds = result->times.seconds;
    if (report->json) {
        report_enter(report, board_name(board).text);
        report_times(report, result->times);
        report_making(report, result);
        report_leave(report);
        return;
    }
    print("%9s %9.2f ns %13s ns %13s ns", board_name(board).text,
          seconds[quick_method(result->times)] * 1e9,
          grouped((uint64_t)(seconds[LIVE_SEARCH] * 1e9)).text,
          grouped((uint64_t)(seconds[BIT_SEARCH] * 1e9)).text);
    if (result->making > 0)
        print(" %12.3f ms %12s %12s", result->making * 1e3,
              pays_after_in_words(result, LIVE_SEARCH).text,
              pays_after_in_words(result, BIT_SEARCH).text);
    print("\n");
}

static void print_verdict(const struct result *result, enum timed_method search, const char *name) {
    const uint64_t queries = pays_after(result, search);
    if (queries > 0)
        print("Making included, it is quicker than %s from %s queries on.\n", name,
              grouped(queries).text);
    else
        print("It is never quicker than %s on these queries.\n", name);
}

void print_making(struct report *report, const struct result *result, struct sizes boards) {
    if (report->json) report_making(report, result);
    if (report->json || result->making == 0) return;
    const struct phrase held = boards.count == 1
                                   ? phrase("the %s board", board_name(*boards.boards).text)
                                   : phrase("the %s boards", grouped(boards.count).text);
    print("\nMaking the table of %s takes %.3f ms on one thread.\n", held.text,
          result->making * 1e3);
    print_verdict(result, LIVE_SEARCH, "live search");
    print_verdict(result, BIT_SEARCH, "the search by bits");
}

void print_csv_heading(void) {
    print("width,height");
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++)
        print(",%s", METHODS[method].column);
    print(",making_ms,pays_after_against_live_search,pays_after_against_bits\n");
}

void print_csv_row(knight_board board, const struct result *result) {
    print("%d,%d", board.width, board.height);
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++) {
        const double seconds = result->times.seconds[method];
        print(",%s", seconds > 0 ? phrase("%.2f", seconds * 1e9).text : "");
    }
    print(",%s", result->making > 0 ? phrase("%.3f", result->making * 1e3).text : "");
    for (enum timed_method search = LIVE_SEARCH; search <= BIT_SEARCH; search++) {
        const uint64_t queries = result->making > 0 ? pays_after(result, search) : 0;
        print(",%s", queries > 0 ? phrase("%" PRIu64, queries).text : "");
    }
    print("\n");
}

void plot_results(knight_piece piece, const knight_board *boards, const struct result *results,
                  size_t count, const char *path) {
    double *seconds = allocate(METHOD_COUNT * count, sizeof *seconds);
    struct plot_line lines[METHOD_COUNT];
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++) {
        lines[method] = (struct plot_line){METHODS[method].label, METHODS[method].colour,
                                           seconds + method * count};
        for (size_t i = 0; i < count; i++)
            seconds[method * count + i] = results[i].times.seconds[method];
    }
    const struct phrase title =
        phrase("The time to find one distance for the %s", piece_name(piece).text);
    write_plot(&(struct plot){title.text, boards, count, lines, METHOD_COUNT}, path);
    free(seconds);
}
