/* Live searches, on threads, for the queries that nothing quicker has answered. */
#include "cli/os/cpus.h"
#include "solver.h"
#include "util/pipeline.h"

#include <stdatomic.h>

enum {
    MOST_SEARCHERS = 64,
    JOB_SQUARES = 1 << 15,   /* Searches on small boards are taken several at a time. */
    MEMORY_SQUARES = 1 << 25 /* Searches that run together may cover this many, at 8 bytes each. */
};

struct search_job {
    size_t begin, end; /* `end` is lowered to a query that fails */
    knight_status status;
};

struct search_run {
    const struct solver *solver;
    struct queries queries;
    int32_t *moves;
    size_t taken, answered;
    knight_status status;
    struct search_job jobs[MOST_SEARCHERS * SLOTS_PER_WORKER];
};

static size_t squares_to_search(const struct search_run *run, size_t index) {
    if (run->moves[index] != NEEDS_SEARCH) return 0;
    return board_area(query_at(run->queries, index)->board);
}

static bool take_searches(void *context, size_t slot) {
    struct search_run *run = context;
    const size_t begin = run->taken;
    for (size_t squares = 0; run->taken < run->queries.count && squares < JOB_SQUARES;)
        squares += squares_to_search(run, run->taken++);
    run->jobs[slot] = (struct search_job){begin, run->taken, KNIGHT_OK};
    return begin < run->taken;
}

static void search(void *context, size_t slot) {
    struct search_run *run = context;
    struct search_job *job = &run->jobs[slot];
    for (size_t i = job->begin; i < job->end; i++) {
        if (run->moves[i] != NEEDS_SEARCH) continue;
        job->status = search_distance(run->solver, part_of(run->queries, i, 1), &run->moves[i]);
        if (job->status != KNIGHT_OK) job->end = i;
    }
}

static bool count_searches(void *context, size_t slot) {
    struct search_run *run = context;
    run->answered = run->jobs[slot].end;
    run->status = run->jobs[slot].status;
    return run->status == KNIGHT_OK;
}

knight_status run_searches(const struct solver *solver, struct queries queries, size_t *answered,
                           int32_t *moves) {
    enum { SOLO_JOBS = 2 };
    /* The callers may be threads themselves, so only one at a time starts more. */
    static atomic_flag threads_taken = ATOMIC_FLAG_INIT;
    struct search_run run = {solver, queries, .status = KNIGHT_OK};
    size_t largest = 1;
    run.moves = moves;
    for (size_t i = 0; i < queries.count; i++)
        if (squares_to_search(&run, i) > largest) largest = squares_to_search(&run, i);
    const bool may_start = !atomic_flag_test_and_set(&threads_taken);
    const size_t threads = min_size(
        min_size(queries.count > 1 ? thread_count(solver->plan->threads) : 1, MOST_SEARCHERS),
        MEMORY_SQUARES / largest);

    knight__pipeline_run(&(struct pipeline){&run, take_searches, search, count_searches,
                                            may_start ? threads : 1, SOLO_JOBS});
    if (may_start) atomic_flag_clear(&threads_taken);
    *answered = run.answered;
    return run.status;
}
