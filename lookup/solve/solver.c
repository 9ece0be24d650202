#include "solver.h"

struct solver solver_begin(const struct plan *plan) {
    const bool caches = plan->policy == ANY_SOURCE && plan->closed_form != KINGS_FORM;
    struct search_locks *const locks = allocate(1, sizeof *locks);
    pthread_rwlock_init(&locks->memory, NULL);
    atomic_flag_clear(&locks->threads);
    return (struct solver){
        plan, caches ? cache_new(&plan->piece, &plan->maze, plan->threads, CACHE_BYTES) : NULL,
        locks};
}

void solver_end(struct solver *solver) {
    cache_free(solver->cache);
    pthread_rwlock_destroy(&solver->locks->memory);
    free(solver->locks);
}
