/* The walkers behind knight_routes. */
#ifndef TABLE_ROUTES_H
#define TABLE_ROUTES_H

#include "table.h"

/* Good queries whose routes have been measured, and have room in `squares`. */
struct route_job {
    const knight_table *table;
    const knight_query *queries;
    size_t count;
    knight_square *squares;
    size_t capacity;
    const size_t *offsets;
};

static inline size_t route_length(const struct route_job *job, size_t index) {
    return job->offsets[index + 1] - job->offsets[index];
}

/* Walks a route move by move from its square number `known`, which is `from`. Returns false if the
 * table is damaged. */
static inline bool walk_by_moves(const struct route_job *job, size_t index, size_t known,
                                 knight_square from) {
    const knight_query rest = {job->queries[index].board, from, job->queries[index].to};
    const size_t expected = route_length(job, index) - known;
    size_t length = 0;
    return knight_route(job->table, &rest, job->squares + job->offsets[index] + known, expected,
                        &length) == KNIGHT_OK &&
           length == expected;
}

/* Each walker returns how many routes come before the first that the table's damage spoils. */
size_t knight__walk_grid_routes(const struct route_job *job);
size_t knight__walk_maze_routes(const struct route_job *job);

#endif
