/* The routes of several queries at a time. */
#ifndef SOLVE_ROUTES_H
#define SOLVE_ROUTES_H

#include "solver.h"

enum { ROUTES_AT_ONCE = 512 };

/* Routes as knight_routes gives them, with the number of moves of each. */
struct routes {
    size_t count;
    struct buffer *squares; /* The caller sets this, and may use one buffer again and again. */
    size_t offsets[ROUTES_AT_ONCE + 1];
    int32_t moves[ROUTES_AT_ONCE];
};

/* Finds the route of the first query, and gives that query's status. A route of more than
 * `most_squares` is KNIGHT_NO_ROOM. If a table holds the query, the routes of more queries may
 * follow, up to `most_squares` in all. */
knight_status solve_routes(const struct solver *solver, struct queries asked, size_t most_squares,
                           struct routes *routes);

#endif
