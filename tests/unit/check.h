/* The unit tests' harness. Each test prints one line, `ok NAME` or `FAIL NAME`. */
#ifndef UNIT_CHECK_H
#define UNIT_CHECK_H

#include "../support/fixture.h"
#include "../support/reference.h"
#include "cli/board/random.h"

#include <stdlib.h>

/* These give whether the check held. A test goes on after a failure. */
#define CHECK(condition) check_equal((bool)(condition), true, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected)                                                              \
    check_equal((int64_t)(actual), (int64_t)(expected), #actual, __FILE__, __LINE__)

bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line);

/* Names the case in hand, for the message of a failure. */
void set_case(struct phrase name);

#define RUN(test) run_test(#test, test)
void run_test(const char *name, void (*test)(void));

/* This closes `actual`. */
void check_same_bytes(const knight_table *expected, knight_table *actual);

/* These compare with the reference search. */
void check_histogram(const knight_table *table, const knight_rules *rules, knight_board board);
void check_route(const knight_rules *rules, const knight_query *query, const knight_square *route,
                 size_t length);
void check_table_route(const knight_table *table, const knight_rules *rules,
                       const knight_query *query);

/* `to_goal` is the reference's map. The route must be the one that every source gives. */
void check_ground_route(const struct ground *ground, const int32_t *to_goal, knight_square from,
                        const knight_square *route, size_t length);

/* `pairs` has an entry for each square of the board. */
void check_pair_counts(const struct ground *ground, const uint64_t *pairs, knight_summary summary);

void cpu_tests(void);
void generator_tests(void);
void making_tests(void);
void library_tests(void);
void dialect_tests(void);
void drawing_tests(void);
void map_call_tests(void);
void maze_tests(void);
void within_tests(void);
void piece_tests(void);
void search_tests(void);
void terrain_tests(void);
void result_tests(void);
void route_tests(void);
void route_text_tests(void);
void cache_tests(void);
void solver_tests(void);
void huge_tests(void);
void king_tests(void);
void damage_tests(void);
void number_tests(void);
void output_tests(void);
void reader_tests(void);
void pipeline_tests(void);

#endif
