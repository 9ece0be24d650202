/* Whatever can be looked up is answered first. The searches for the rest are then shared among
 * threads, in an order that lets one map answer all the queries with one end. */
#include "distances.h"
#include "cli/os/cpus.h"
#include "look_up.h"
#include "searcher.h"
#include "util/pipeline.h"

enum {
    MOST_SEARCHERS = 64,
    JOB_SQUARES = 1 << 15,   /* Searches on small boards are taken several at a time. */
    MEMORY_SQUARES = 1 << 25 /* Searches may cover this many squares at once, at 8 bytes each. */
};

/* A query that needs a search. `end` is its start or its goal, whichever more queries share. */
struct search {
    size_t index;
    struct trip_end end;
    bool shared;
};

struct search_run {
    const struct solver *solver;
    struct queries queries;
    int32_t *moves;
    struct search *searches, *untaken, *limit; /* Searches that share an end stand together. */
    struct job {
        const struct search *first, *limit;
    } jobs[MOST_SEARCHERS * SLOTS_PER_WORKER];
};

static int by_end(const void *first, const void *second) {
    const knight_square a = ((const struct search *)first)->end.square,
                        b = ((const struct search *)second)->end.square;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Sorts the searches by their ends, so that all the queries that one map answers come together. */
static void group_by_end(struct search_run *run) {
    struct cache *cache = run->solver->cache;
    bool any_shared = false;
    /* The first pass counts every end, so that the second chooses by the totals. */
    for (uint32_t pass = 0; pass < (any_shared ? 2 : 1); pass++) {
        for (struct search *search = run->searches; search < run->limit; search++) {
            const knight_query *query = query_at(run->queries, search->index);
            const uint32_t starts = cache_count_end(cache, start_of(query), pass == 0),
                           goals = cache_count_end(cache, goal_of(query), pass == 0);
            search->end = starts > goals ? start_of(query) : goal_of(query);
            any_shared |= search->shared = starts > 1 || goals > 1;
        }
    }
    if (any_shared)
        qsort(run->searches, (size_t)(run->limit - run->searches), sizeof *run->searches, by_end);
}

static bool take_searches(void *context, size_t slot) {
    struct search_run *run = context;
    const struct search *begin = run->jobs[slot].first = run->untaken;
    for (size_t squares = 0; run->untaken < run->limit; run->untaken++) {
        const struct search *next = run->untaken;
        if (squares >= JOB_SQUARES && !(next->shared && by_end(next - 1, next) == 0)) break;
        squares += board_area(query_at(run->queries, next->index)->board);
    }
    run->jobs[slot].limit = run->untaken;
    return begin < run->untaken;
}

/* A query whose search runs out of memory stays NEEDS_SEARCH. */
static void do_searches(void *context, struct job_id id) {
    const struct search_run *run = context;
    const struct solver *solver = run->solver;
    const struct job job = run->jobs[id.slot];
    struct searcher searcher = {.solver = solver};
    for (const struct search *search = job.first; search < job.limit; search++) {
        const struct queries asked = part_of(run->queries, search->index, 1);
        int32_t *moves = &run->moves[search->index];
        if (search->shared) cache_consider_map(solver->cache, search->end);
        /* The cache may have gained a table or a map since the query was first looked up. */
        if (solver->cache && !look_up_distances(solver, asked, moves).any_search) continue;
        if (search_distance(&searcher, asked, moves) != KNIGHT_OK) *moves = NEEDS_SEARCH;
    }
    searcher_end(&searcher);
}

static void run_searches(const struct solver *solver, struct queries queries, int32_t *moves) {
    enum { SOLO_JOBS = 2 };
    struct search_run run = {solver, queries,
                             .searches = calloc(queries.count, sizeof *run.searches)};
    if (!run.searches) return;
    run.moves = moves;
    run.untaken = run.limit = run.searches;
    size_t threads =
        queries.count > 1 ? min_size(thread_count(solver->plan->threads), MOST_SEARCHERS) : 1;
    for (size_t i = 0; i < queries.count; i++) {
        if (moves[i] != NEEDS_SEARCH) continue;
        *run.limit++ = (struct search){.index = i};
        threads = min_size(threads, MEMORY_SQUARES / board_area(query_at(queries, i)->board));
    }
    if (solver->cache) group_by_end(&run);
    /* The callers may be threads themselves, so only one caller at a time starts more threads. */
    const bool may_start = !atomic_flag_test_and_set(&solver->locks->threads);
    knight__pipeline_run(&(struct pipeline){&run, take_searches, do_searches,
                                            .threads = may_start ? threads : 1,
                                            .solo_jobs = SOLO_JOBS, .stack_size = WORKER_STACK});
    if (may_start) atomic_flag_clear(&solver->locks->threads);
    free(run.searches);
}

knight_status solve_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                              size_t *answered) {
    const struct looked_up looked_up = look_up_distances(solver, queries, moves);
    *answered = looked_up.count;
    if (!looked_up.any_search) return looked_up.status;
    run_searches(solver, part_of(queries, 0, looked_up.count), moves);
    for (*answered = 0; *answered < looked_up.count; ++*answered)
        if (moves[*answered] == NEEDS_SEARCH) return KNIGHT_NO_MEMORY;
    return looked_up.status;
}
