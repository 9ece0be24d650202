/* Timing the ways to answer a query, and to make and load a table. Times are in seconds, and
 * any wrong answer ends the run. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include "knight.h"

struct workload {
    knight_query *queries;
    size_t count; /* at least 1 */
};

enum timed_method { TABLE, FORMULA, VECTOR_FORMULA, LIVE_SEARCH, METHOD_COUNT };

struct query_times {
    double seconds[METHOD_COUNT]; /* for one query; 0 where the closed form does not apply */
    size_t searched;              /* how many queries live search had time for */
};

struct query_times time_queries(const knight_table *table, const knight_rules *rules,
                                struct workload workload, double live_seconds);

/* Through a temporary file, so that both forms can be timed whichever one is at hand. */
double time_loading(const void *bytes, size_t size);

/* Makes the table again. If that takes long it is cancelled, and the whole time is estimated. */
double time_making(const knight_table *table, const knight_rules *rules, size_t threads);

/* The middle one of a few times, which it sorts. */
double median(double *values, size_t count);

#endif
