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
        {.seconds = {[TABLE] = 2e-9, [LIVE_SEARCH] = 302e-9, [BIT_SEARCH] = 1e-9}}, 1e-5};
    print_csv_row(board, &result);
    CHECK(strcmp(take_printed().text, "8,8,2.00,,,302.00,1.00,0.010,34,\n") == 0);
    print_making(&(struct report){.json = true}, &result, (struct sizes){&board, 1});
    CHECK(strstr(take_printed().text, "\"pays after\": 34, \"pays after, against bits\": null"));
    print_making(&(struct report){.json = false}, &result, (struct sizes){&board, 1});
    CHECK(strstr(take_printed().text, "live search from 34 queries on.\nIt is never quicker"));
}

void result_tests(void) { RUN(a_table_pays_after_its_making_is_saved_or_never); }
