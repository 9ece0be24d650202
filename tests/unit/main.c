/* unit [WORD]: runs the unit and property tests, or those with WORD in their names. */
#include "check.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_SHOWN = 5 };

static const char *wanted = "";
static struct phrase case_name;
static uint64_t checks, failures;
static bool any_failed;

bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line) {
    checks++;
    if (actual != expected && failures++ < MOST_SHOWN)
        printf("    %s:%d: %s is %" PRId64 ", not %" PRId64 " %s\n", file, line, what, actual,
               expected, case_name.text);
    return actual == expected;
}

void set_case(struct phrase name) { case_name = name; }

void run_test(const char *name, void (*test)(void)) {
    if (!strstr(name, wanted)) return;
    checks = failures = 0;
    case_name.text[0] = '\0';
    test();
    const bool passed = checks > 0 && failures == 0;
    any_failed |= !passed;
    printf("%s %s\n", passed ? "ok" : "FAIL", name);
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc > 1) wanted = argv[1];
    cpu_tests();
    piece_tests();
    generator_tests();
    making_tests();
    library_tests();
    king_tests();
    huge_tests();
    maze_tests();
    map_call_tests();
    within_tests();
    search_tests();
    terrain_tests();
    route_tests();
    route_text_tests();
    cache_tests();
    solver_tests();
    damage_tests();
    number_tests();
    output_tests();
    result_tests();
    reader_tests();
    dialect_tests();
    drawing_tests();
    pipeline_tests();
    return any_failed;
}
