/* Live searches for the queries that nothing quicker has answered. */
#ifndef SOLVE_SEARCHES_H
#define SOLVE_SEARCHES_H

#include "util/geometry.h"

enum { NEEDS_SEARCH = INT32_MIN }; /* in place of a number of moves */

struct searches {
    knight_rules rules;
    const void *queries;
    bool hole_per_query; /* Each query is a knight_king_query, and not a knight_query. */
    int32_t *moves;
    size_t threads;
};

static inline knight_rules rules_of_query(knight_rules rules, const void *query,
                                          bool hole_per_query) {
    return hole_per_query
               ? (knight_rules){rules.piece, &((const knight_king_query *)query)->hole, 1}
               : rules;
}

/* Answers each query that NEEDS_SEARCH. After a failure, *count is the number before it. */
knight_status run_searches(const struct searches *searches, size_t *count);

#endif
