/* Answering queries as a plan says. Every source gives the same answers and the same routes, and
 * any number of threads may use a solver at once. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "plan/plan.h"
#include "table_cache.h"

struct solver {
    const struct plan *plan;
    struct table_cache *cache; /* NULL unless it may make tables */
    int32_t *from_map;         /* the distances from the start that all queries share, or NULL */
};

/* `from` is NULL, or the start of every query, so that one search answers all. */
struct solver solver_begin(const struct plan *plan, const knight_square *from);
void solver_end(struct solver *solver);

/* Answers up to the first bad query, as knight_distances does. */
knight_status solver_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                               size_t *answered);

/* Replaces `route` with the squares of a shortest one, which are none if there is no way. */
knight_status solver_route(const struct solver *solver, struct queries asked, struct buffer *route);

/* The map of the plan's board, for the caller to free. A failure ends the run. */
int32_t *solve_map(const struct plan *plan, knight_square from);

/* The same from the nearest of the starts. For several, one search beats a map of each. */
int32_t *solve_nearest_map(const struct plan *plan, struct squares starts);

/* How many shortest routes there are, in decimal digits that the caller frees. `to_goal` is the map
 * of distances from the goal. */
char *count_routes(knight_piece piece, const knight_query *query, const int32_t *to_goal);

/* ---- Between the solver and its searches ---- */

enum { NEEDS_SEARCH = INT32_MIN }; /* in place of a number of moves */

/* One distance by search, unless the cache has come by a table. */
knight_status search_distance(const struct solver *solver, struct queries asked, int32_t *moves);

/* Does that, on threads, for each query that NEEDS_SEARCH. After a failure, *count is the number of
 * queries before it. */
knight_status run_searches(const struct solver *solver, struct queries queries, size_t *answered,
                           int32_t *moves);

#endif
