/* Where answers come from: a table that was found, a closed form, a table made in memory, or live
 * search. All give the same answers. Any number of threads may use a solver at once. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "plan/plan.h"
#include "table_cache.h"

struct solver {
    const struct setting *setting;
    knight_rules rules;
    bool hole_per_query; /* Each query is a knight_king_query, with a hole of its own. */
    bool live;           /* It searches for every query. */
    bool table_only;     /* It refuses a board that the table lacks. */
    size_t threads;
    int32_t *from_map;        /* the distances from the start that all queries share, or NULL */
    struct kept_boards *kept; /* NULL unless it may make tables */
};

/* The caller may then set hole_per_query and table_only. */
struct solver solver_begin(const struct setting *setting, bool live, size_t threads);
void solver_end(struct solver *solver);

/* Whether it gives distances on boards that are too large to search. */
bool solver_has_closed_form(const struct solver *solver);

/* Says that every query will start here, so that one search answers all. */
void solver_fix_start(struct solver *solver, knight_square from);
/* Says about how many queries are coming, so that a maze's table is made at once if it will pay. */
void solver_expect(const struct solver *solver, uint64_t queries);

/* Answers up to the first bad query, as knight_distances does. */
knight_status solver_distances(const struct solver *solver, const void *queries, size_t count,
                               int32_t *moves, size_t *answered);

/* Replaces `route` with the squares of a shortest one, which are none if there is no way. */
knight_status solver_route(const struct solver *solver, const void *query, struct buffer *route);

/* The caller frees the map. A failure ends the run. */
int32_t *solver_map(const struct solver *solver, knight_board board, knight_square from);

/* Why a query got this status. */
struct long_phrase solver_complaint(const struct solver *solver, const knight_query *query,
                                    knight_status status);

#endif
