/* One search for one query. Its time is charged to the cache, and a search that runs out of memory
 * is tried again with more to be had. */
#ifndef SOLVE_SEARCHER_H
#define SOLVE_SEARCHER_H

#include "solver.h"

/* A searcher belongs to one thread, and begins as {solver}. It keeps the terrain of its last query,
 * unless the plan's own terrain served. */
struct searcher {
    const struct solver *solver;
    knight_terrain *terrain;
    knight_board board;
};

void searcher_end(struct searcher *searcher);

/* Each searches for the first of the queries, which must be good. */
knight_status search_distance(struct searcher *searcher, struct queries asked, int32_t *moves);
knight_status search_route(struct searcher *searcher, struct queries asked, knight_square *route,
                           size_t capacity, size_t *length);

#endif
