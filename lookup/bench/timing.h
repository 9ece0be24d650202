/* Times the ways to answer a query, and to make and load a table. Times are seconds of the thread's
 * own CPU clock, taken after a warm-up. Any wrong answer ends the run. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include "cli/board/maze.h"

struct workload {
    knight_query *queries;
    size_t count; /* at least 1 */
};

/* QUEUE_SEARCH is the search as users write it. BIT_SEARCH is the one that --live uses. */
enum timed_method { TABLE, FORMULA, VECTOR_FORMULA, QUEUE_SEARCH, BIT_SEARCH, METHOD_COUNT };

struct query_times {
    double seconds[METHOD_COUNT]; /* the time of one query; 0 for a method that does not apply */
    size_t searched;              /* how many queries the searches had time for */
};

/* `table` may be NULL, and `maze` is NULL for plain boards. The searches together take about
 * `search_seconds`. */
struct query_times time_queries(const knight_table *table, const struct piece *piece,
                                const struct maze *maze, struct workload workload,
                                double search_seconds);

/* Times the opening of a table's bytes, gzipped or not, from a temporary file. */
double time_loading(const void *bytes, size_t size);

/* Times making the table again on one thread. `maze` is NULL for a table of plain boards. After a
 * second the work is cancelled, and the time is estimated. */
double time_making(const knight_table *table, const struct maze *maze);

/* Sorts a few values in place, and returns the middle one. */
double median(double *values, size_t count);

#endif
