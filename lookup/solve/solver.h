/* Answering queries as a plan allows: by a table, a closed form, the cache or search. Every source
 * gives the same answers and the same routes, and threads may share a solver. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "cache/cache.h"
#include "cli/board/queries.h"
#include "plan/plan.h"

#include <pthread.h>
#include <stdatomic.h>

/* What the searches of all threads share. */
struct search_locks {
    pthread_rwlock_t memory; /* Searches share this lock, but for one that must run alone. */
    atomic_flag threads;     /* This is set while one caller has started threads of its own. */
};

struct solver {
    const struct plan *plan;
    struct cache *cache; /* NULL if the plan allows no tables or maps in memory */
    struct search_locks *locks;
};

struct solver solver_begin(const struct plan *plan);
void solver_end(struct solver *solver);

#endif
