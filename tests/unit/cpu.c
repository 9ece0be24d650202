/* The level of vector code, and KNIGHT_CPU. */
#include "check.h"

#include <stdio.h>

static void the_environment_lowers_the_level_and_is_read_once(void) {
    unsetenv("KNIGHT_CPU");
    const enum cpu_level best = knight__find_cpu_level();
#if HAVE_NEON
    CHECK_EQUAL(best, NEON_LEVEL);
#elif HAVE_AVX2 && defined(__linux__)
    CHECK_EQUAL(best >= AVX2_LEVEL,
                __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));
#endif
    setenv("KNIGHT_CPU", "portable", true);
    CHECK_EQUAL(knight__cpu_level(), best);
    CHECK_EQUAL(knight__find_cpu_level(), PORTABLE_LEVEL);
    unsetenv("KNIGHT_CPU");
    CHECK_EQUAL(knight__cpu_level(), PORTABLE_LEVEL);
    CHECK_EQUAL(knight__find_cpu_level(), best);
    for (enum cpu_level level = PORTABLE_LEVEL; level <= HIGHEST_LEVEL; level++)
        if (!use_level(level))
            printf("skipped the %s code: this CPU lacks it\n", level_name(level));
}

static void every_level_looks_up_the_same_distances(void) {
    enum { COUNT = 1003 };
    knight_table *table = make_table(THE_KNIGHT, "1-40,5x9");
    knight_query queries[COUNT];
    struct random random = {1};
    for (size_t i = 0; i < COUNT; i++) {
        const int32_t side = 1 + random_below(&random, 40);
        queries[i] =
            random_query(&random, i % 50 ? (knight_board){side, side} : (knight_board){9, 5});
    }
    FOR_EACH_LEVEL (level) {
        int32_t moves[COUNT] = {0};
        set_case(phrase("with the %s code", level_name(level)));
        CHECK_EQUAL(knight_distances(table, queries, COUNT, moves, NULL), KNIGHT_OK);
        for (size_t i = 0; i < COUNT; i++)
            CHECK_EQUAL(moves[i],
                        reference_distance(&(knight_rules){.piece = THE_KNIGHT}, &queries[i]));
    }
    knight_close(table);
}

void cpu_tests(void) {
    RUN(the_environment_lowers_the_level_and_is_read_once);
    RUN(every_level_looks_up_the_same_distances);
}
