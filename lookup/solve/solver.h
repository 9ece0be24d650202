/* Answering queries as a plan says: by a table, a closed form, the cache or search. Every source
 * gives the same answers and the same routes, and threads may share a solver. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "cache.h"
#include "cli/board/queries.h"
#include "plan/plan.h"

struct solver {
    const struct plan *plan;
    struct cache *cache; /* NULL if the plan allows no tables or maps in memory */
    /* The plan's maze, if it has many holes and may be searched; otherwise NULL. */
    knight_terrain *terrain;
};

struct solver solver_begin(const struct plan *plan);
void solver_end(struct solver *solver);

/* Answers up to the first bad query, as knight_distances does. */
knight_status solver_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                               size_t *answered);

/* Replaces `route` with a shortest route for one query, or empties it if there is no way. A
 * route of more than `longest` squares gives KNIGHT_NO_ROOM. */
knight_status solver_route(const struct solver *solver, struct queries asked, size_t longest,
                           struct buffer *route);

/* Whether a distance on this board takes a search, unless the cache has it. */
bool needs_search(const struct plan *plan, knight_board board);

/* The map of the plan's board from the nearest of the starts, for the caller to free. With several
 * starts, call prepare_for_search first. A failure ends the run. */
int32_t *solve_map(const struct plan *plan, struct squares starts);

/* How many shortest routes there are, in decimal digits that the caller frees. `to_goal` is the map
 * of distances from the goal. */
char *count_routes(knight_piece piece, const knight_query *query, const int32_t *to_goal);

#endif
