/* What bench prints for given times. */
#include "bench/results.h"
#include "check.h"
#include "cli/os/writer.h"

/* Returns what has been printed, and keeps it from standard output. */
static struct phrase take_printed(void) {
    struct writer *out = standard_output();
    const struct phrase text = phrase("%.*s", (int)out->used, out->bytes);
    out->used = 0;
    return text;
}

static void a_table_pays_after_its_making_is_saved_or_never(void) {
    knight_board board = {8, 8};
    const struct result result = {
        {.seconds = {[TABLE] = 2e-9, [QUEUE_SEARCH] = 302e-9, [BIT_SEARCH] = 1e-9}}, 1e-5};
    print_csv_row(board, &result);
    CHECK(strcmp(take_printed().text, "8,8,2.00,,,302.00,1.00,0.010,34,\n") == 0);
    print_making(&(struct report){.json = true}, &result, (struct sizes){&board, 1});
    CHECK(strstr(take_printed().text, "\"pays after\": 34, \"pays after, against bits\": null"));
    print_making(&(struct report){.json = false}, &result, (struct sizes){&board, 1});
    CHECK(strstr(take_printed().text, "a queue from 34 queries on.\nIt is never quicker"));
}

static void times_for_people_have_three_figures(void) {
    const struct result result = {
        {.seconds = {[TABLE] = 9.996e-9, [QUEUE_SEARCH] = 123456e-9, [BIT_SEARCH] = 99.96e-9}},
        1.2345e-5};
    print_board(&(struct report){.json = false}, (knight_board){8, 8}, &result);
    const struct phrase row = take_printed();
    static const char *const figures[] = {" 10.0 ns",   " 123,000 ns", " 100 ns",
                                          " 0.0123 ms", " 1 ",         " 138\n"};
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        CHECK(strstr(row.text, figures[i]));
}

void result_tests(void) {
    RUN(a_table_pays_after_its_making_is_saved_or_never);
    RUN(times_for_people_have_three_figures);
}
