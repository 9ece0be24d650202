/* The queries that a benchmark answers. Any failure ends the run. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "cli/query/layout.h"
#include "plan/plan.h"

enum { MAX_WORKLOAD = 1000000 };

struct workload {
    knight_query *queries; /* the caller frees them */
    size_t count;          /* at least 1 */
};

/* Seeded: on boards drawn evenly from the table's, or on the one named with --board; or between
 * a maze's open squares. */
struct workload random_workload(const struct arguments *arguments, const struct plan *plan);

/* The first MAX_WORKLOAD queries of a file. */
struct workload read_workload(const struct dialect *dialect, const struct plan *plan,
                              const knight_table *table, const char *path);

#endif
