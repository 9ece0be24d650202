#include "results.h"
#include "cli/board/notation.h"
#include "cli/os/writer.h"
#include "picture/plot.h"

static const struct {
    const char *name; /* for people */
    const char *key, *column, *colour;
} METHODS[METHOD_COUNT] = {
    [TABLE] = {"table", "table", "table_ns", "#007a5a"},
    [FORMULA] = {"closed form", "closed form", "closed_form_ns", "#555555"},
    [VECTOR_FORMULA] = {"closed form, vectorised", "closed form, vectorised", "vectorised_ns",
                        "#a0569a"},
    [QUEUE_SEARCH] = {"search with a queue", "live search", "live_search_ns", "#c84a00"},
    [BIT_SEARCH] = {"search by bits (--live)", "search by bits", "search_by_bits_ns", "#0060b0"}};

/* The method that the others are compared with. It is the first that was timed. */
static enum timed_method first_method(struct query_times times) {
    enum timed_method method = TABLE;
    while (method < QUEUE_SEARCH && times.seconds[method] == 0)
        method++;
    return method;
}

/* Rounds to three significant figures, as in 0.0123, 4.56 or 78,900. */
static struct phrase three_figures(double value) {
    const struct phrase scientific = phrase("%.2e", value);
    const double rounded = strtod(scientific.text, NULL);
    const long exponent = strtol(strchr(scientific.text, 'e') + 1, NULL, 10);
    return exponent >= 2 ? grouped((uint64_t)rounded)
                         : phrase("%.*f", (int)(2 - exponent), rounded);
}

/* Returns the fewest queries for which making a table and using it is quicker than the search, or 0
 * if the search is no slower than a lookup. */
static uint64_t pays_after(const struct result *result, enum timed_method search) {
    const double saved = result->times.seconds[search] - result->times.seconds[TABLE];
    return saved > 0 ? (uint64_t)(result->making / saved) + 1 : 0;
}

static struct phrase pays_after_in_words(const struct result *result, enum timed_method search) {
    const uint64_t queries = pays_after(result, search);
    return queries == 0    ? phrase("never")
           : queries < 100 ? grouped(queries)
                           : three_figures((double)queries);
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
            report_real(report, METHODS[method].key, times.seconds[method] * 1e9, 2);
}

static void report_making(struct report *report, const struct result *result) {
    if (result->making == 0) return;
    report_real(report, "ms to make", result->making * 1e3, 3);
    report_pays_after(report, "pays after", pays_after(result, QUEUE_SEARCH));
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
    const enum timed_method first = first_method(times);
    const size_t count = first == QUEUE_SEARCH ? times.searched : queries;
    print("%s %s", grouped(count).text, count == 1 ? "query" : "queries");
    if (first != QUEUE_SEARCH) print(", %s of them by search too", grouped(times.searched).text);
    print(": all answers agree\n");
    for (enum timed_method method = first; method < METHOD_COUNT; method++) {
        if (times.seconds[method] == 0) continue;
        print("%-25s %10s ns a query", METHODS[method].name,
              three_figures(times.seconds[method] * 1e9).text);
        if (method != first)
            print(" %10sx the %s's time",
                  three_figures(times.seconds[method] / times.seconds[first]).text,
                  first == QUEUE_SEARCH ? "queue" : METHODS[first].name);
        print("\n");
    }
}

void print_load(struct report *report, const char *form, double seconds, size_t bytes) {
    if (!report->json) {
        print("load, %-19s %10s ms for %s bytes\n", form, three_figures(seconds * 1e3).text,
              grouped(bytes).text);
        return;
    }
    report_enter(report, phrase("load, %s", form).text);
    report_real(report, "ms", seconds * 1e3, 3);
    report_count(report, "bytes", bytes);
    report_leave(report);
}

void print_board_heading(struct report *report, const struct result *like) {
    if (report->json) return;
    const enum timed_method first = first_method(like->times);
    print("\nA search takes time in proportion to the board's area");
    if (first != QUEUE_SEARCH) print(", but a %s does not", first == TABLE ? "lookup" : "formula");
    print(".\n");
    if (like->making > 0)
        print("A board's own table pays after so many queries, against each search:\n");
    print("%9s", "board");
    if (first != QUEUE_SEARCH) print(" %12s", METHODS[first].name);
    print(" %14s %14s", "queue", "bits (--live)");
    if (like->making > 0)
        print(" %15s %14s %13s", "making a table", "against queue", "against bits");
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
    const enum timed_method first = first_method(result->times);
    print("%9s", board_name(board).text);
    if (first != QUEUE_SEARCH) print(" %9s ns", three_figures(seconds[first] * 1e9).text);
    for (enum timed_method search = QUEUE_SEARCH; search <= BIT_SEARCH; search++)
        print(" %11s ns", three_figures(seconds[search] * 1e9).text);
    if (result->making > 0)
        print(" %12s ms %14s %13s", three_figures(result->making * 1e3).text,
              pays_after_in_words(result, QUEUE_SEARCH).text,
              pays_after_in_words(result, BIT_SEARCH).text);
    print("\n");
}

static void print_verdict(const struct result *result, enum timed_method search) {
    if (pays_after(result, search) > 0)
        print("Making included, it is quicker than the %s from %s queries on.\n",
              METHODS[search].name, pays_after_in_words(result, search).text);
    else
        print("It is never quicker than the %s on these queries.\n", METHODS[search].name);
}

void print_making(struct report *report, const struct result *result, struct sizes boards) {
    if (report->json) report_making(report, result);
    if (report->json || result->making == 0) return;
    const struct phrase held = boards.count == 1
                                   ? phrase("the %s board", board_name(*boards.boards).text)
                                   : phrase("the %s boards", grouped(boards.count).text);
    print("\nMaking the table of %s takes %s ms on one thread.\n", held.text,
          three_figures(result->making * 1e3).text);
    print_verdict(result, QUEUE_SEARCH);
    print_verdict(result, BIT_SEARCH);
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
    for (enum timed_method search = QUEUE_SEARCH; search <= BIT_SEARCH; search++) {
        const uint64_t queries = result->making > 0 ? pays_after(result, search) : 0;
        print(",%s", queries > 0 ? phrase("%" PRIu64, queries).text : "");
    }
    print("\n");
}

void plot_results(const struct piece *piece, const knight_board *boards,
                  const struct result *results, size_t count, const char *path) {
    double *seconds = allocate(METHOD_COUNT * count, sizeof *seconds);
    struct plot_line lines[METHOD_COUNT];
    for (enum timed_method method = TABLE; method < METHOD_COUNT; method++) {
        lines[method] = (struct plot_line){METHODS[method].name, METHODS[method].colour,
                                           seconds + method * count};
        for (size_t i = 0; i < count; i++)
            seconds[method * count + i] = results[i].times.seconds[method];
    }
    const struct phrase title =
        phrase("%s: the time to find one distance", piece_in_title(piece).text);
    write_plot(&(struct plot){title.text, boards, count, lines, METHOD_COUNT}, path);
    free(seconds);
}
