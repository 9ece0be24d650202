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

/* Returns the fewest queries for which making a table and using it is quicker than the search. */
static uint64_t pays_after(const struct result *result, enum timed_method search) {
    const double saved = result->times.seconds[search] - result->times.seconds[TABLE];
    return (uint64_t)(result->making / (saved > 1e-9 ? saved : 1e-9)) + 1;
}

static void report_times(struct report *report, struct query_times times) {
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++)
        if (times.seconds[method] > 0)
            report_real(report, METHODS[method].name, times.seconds[method] * 1e9, 2);
}

static void report_making(struct report *report, const struct result *result) {
    if (result->making == 0) return;
    report_real(report, "ms to make", result->making * 1e3, 3);
    report_count(report, "pays after", pays_after(result, LIVE_SEARCH));
    report_count(report, "pays after, against bits", pays_after(result, BIT_SEARCH));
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
    print(
        "\nA search takes time in proportion to the board's area, O(n^2), and a %s does not, "
        "O(1).\n",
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
              grouped(pays_after(result, LIVE_SEARCH)).text,
              grouped(pays_after(result, BIT_SEARCH)).text);
    print("\n");
}

void print_making(struct report *report, const struct result *result, uint64_t boards) {
    if (report->json) report_making(report, result);
    if (report->json || result->making == 0) return;
    print(
        "\nMaking the table of %s takes %.3f ms on one thread. Making included, it is quicker\n"
        "than live search from %s queries on, and than the search by bits from %s.\n",
        boards == 1 ? "this board" : phrase("all %s boards", grouped(boards).text).text,
        result->making * 1e3, grouped(pays_after(result, LIVE_SEARCH)).text,
        grouped(pays_after(result, BIT_SEARCH)).text);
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
    if (result->making > 0)
        print(",%.3f,%" PRIu64 ",%" PRIu64 "\n", result->making * 1e3,
              pays_after(result, LIVE_SEARCH), pays_after(result, BIT_SEARCH));
    else
        print(",,,\n");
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
        phrase("The time to find one distance for the %s", piece_name(piece, PROSE_NAME).text);
    write_plot(&(struct plot){title.text, boards, count, lines, METHOD_COUNT}, path);
    free(seconds);
}
