/* Jobs come out in order, however long each takes. */
#include "util/pipeline.h"
#include "check.h"

#include <sched.h>

enum { THREADS = 5, JOBS = 2000 };

struct tally {
    int32_t taken, given, stop_after;
    int32_t slots[THREADS * SLOTS_PER_WORKER];
};

static bool take(void *context, size_t slot) {
    struct tally *tally = context;
    tally->slots[slot] = tally->taken;
    return tally->taken++ < JOBS;
}

static void work(void *context, struct job_id id) {
    struct tally *tally = context;
    if (tally->slots[id.slot] % 7 == 0) sched_yield();
    tally->slots[id.slot] *= 2;
}

static bool give(void *context, struct job_id id) {
    struct tally *tally = context;
    CHECK_EQUAL(tally->slots[id.slot], 2 * tally->given);
    CHECK_EQUAL(id.number, tally->given);
    return ++tally->given != tally->stop_after;
}

static void threads_give_jobs_in_order_until_told_to_stop(void) {
    static const int32_t stops[] = {1, 3, 4, 777, JOBS + 1};
    for (size_t i = 0; i < COUNT_OF(stops) * THREADS; i++) {
        struct tally tally = {.stop_after = stops[i / THREADS]};
        knight__pipeline_run(
            &(struct pipeline){&tally, take, work, give, 1 + i % THREADS, .solo_jobs = 3});
        CHECK_EQUAL(tally.given, min32(tally.stop_after, JOBS));
    }
}

static void count_visit(void *context, struct job_id id) { ((int32_t *)context)[id.number]++; }

static void numbered_jobs_are_each_done_once(void) {
    for (size_t threads = 1; threads <= THREADS; threads++) {
        int32_t visits[JOBS + 1] = {0};
        knight__pipeline_run(&(struct pipeline){visits, .work = count_visit, .threads = threads,
                                                .solo_jobs = threads - 1, .job_count = JOBS});
        for (size_t i = 0; i <= JOBS; i++)
            CHECK_EQUAL(visits[i], i < JOBS);
    }
}

void pipeline_tests(void) {
    RUN(threads_give_jobs_in_order_until_told_to_stop);
    RUN(numbered_jobs_are_each_done_once);
}
