/* Turning rows of numbers into queries. */
#ifndef BATCH_ARRANGE_H
#define BATCH_ARRANGE_H

#include "input/layout.h"
#include "oracle.h"
#include "util/cpu.h"

enum { QUERY_FIELDS = sizeof(struct king_query) / sizeof(int32_t) };

/* Each field of a query is (row[first + pick] & keep) + add. */
struct arrangement {
    size_t columns, first;
    size_t query_size; /* of a knight_query, or a king_query */
    int32_t pick[QUERY_FIELDS], keep[QUERY_FIELDS], add[QUERY_FIELDS];
};

/* It may read a king_query's worth of numbers past the last row, and write one past the last. */
typedef void arranger(const struct arrangement *how, const uint32_t *numbers, size_t count,
                      void *queries);

/* Sets `how`, and returns the fastest arranger for it. The columns hold no whole squares. */
arranger *plan_arrangement(struct arrangement *how, const struct dialect *dialect,
                           const struct columns *columns, bool avx2);

#if HAVE_AVX2
arranger arrange_avx2;
#endif

#endif
