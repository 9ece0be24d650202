/* Turning the numbers that a scanner has found into queries. */
#ifndef BATCH_BUILD_QUERIES_H
#define BATCH_BUILD_QUERIES_H

#include "cli/query/layout.h"
#include "util/cpu.h"

/* The scanners write a query as its int32_t fields, of which the king's has the most. */
enum { QUERY_FIELDS = sizeof(knight_king_query) / sizeof(int32_t) };

static inline size_t fields_of(enum query_kind kind) {
    return kind == KING_QUERY ? QUERY_FIELDS : sizeof(knight_query) / sizeof(int32_t);
}

/* Field i of a query is (row[pick[i]] & keep[i]) + add[i], where `row` holds the query's numbers.
 */
struct query_picks {
    size_t numbers, fields; /* of one query */
    int32_t pick[QUERY_FIELDS], keep[QUERY_FIELDS], add[QUERY_FIELDS];
};

/* The columns must hold no whole squares. */
struct query_picks choose_picks(const struct dialect *dialect, const struct columns *columns);

/* A builder may read QUERY_FIELDS numbers past the last row, and write as many past the last query.
 */
typedef void query_builder(const struct query_picks *picks, const uint32_t *numbers, size_t count,
                           int32_t *fields);

query_builder build_queries;
#if HAVE_AVX2
query_builder build_queries_avx2;
#endif

#endif
