/* Turning rows of numbers into queries. */
#ifndef BATCH_BUILD_QUERIES_H
#define BATCH_BUILD_QUERIES_H

#include "cli/query/layout.h"
#include "util/cpu.h"

enum { QUERY_FIELDS = sizeof(knight_king_query) / sizeof(int32_t) };

static inline size_t fields_of(enum query_kind kind) {
    return kind == KING_QUERY ? QUERY_FIELDS : sizeof(knight_query) / sizeof(int32_t);
}

/* Each field of a query is (row[first + pick] & keep) + add. */
struct query_plan {
    size_t columns, first;
    size_t query_fields;
    int32_t pick[QUERY_FIELDS], keep[QUERY_FIELDS], add[QUERY_FIELDS];
};

/* It may read a knight_king_query's worth of numbers past the last row, and write one past the
 * last. */
typedef void query_builder(const struct query_plan *how, const uint32_t *numbers, size_t count,
                           int32_t *queries);

/* Sets `how`, and returns the fastest query_builder for it. The columns hold no whole squares. */
query_builder *plan_queries(struct query_plan *how, const struct dialect *dialect,
                            const struct columns *columns);

#if HAVE_AVX2
query_builder build_queries_avx2;
#endif

#endif
