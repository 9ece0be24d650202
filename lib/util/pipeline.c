#include "pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>

enum { STACK_SIZE = 1 << 19 };
enum slot_state { FREE, BUSY, READY };

struct crew {
    const struct pipeline *pipeline;
    size_t slot_count;

    pthread_mutex_t intake; /* held through a take; guards `exhausted` */
    bool exhausted;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t slot_freed;
    enum slot_state *states;
    size_t *order; /* a ring: the slot of each job under way */
    uint64_t queued, given;
    bool giving, stopped;
};

struct worker {
    struct crew *crew;
    size_t first_slot;
    pthread_t thread;
};

/* Waits for one of the worker's slots. */
static bool claim_slot(const struct worker *worker, size_t *slot) {
    struct crew *crew = worker->crew;
    const size_t end = worker->first_slot + SLOTS_PER_WORKER;
    pthread_mutex_lock(&crew->lock);
    while (!crew->stopped) {
        for (*slot = worker->first_slot; *slot < end && crew->states[*slot] != FREE;)
            ++*slot;
        if (*slot < end) break;
        pthread_cond_wait(&crew->slot_freed, &crew->lock);
    }
    const bool claimed = !crew->stopped;
    pthread_mutex_unlock(&crew->lock);
    return claimed;
}

static bool take_job(struct crew *crew, size_t slot) {
    pthread_mutex_lock(&crew->intake);
    crew->exhausted = crew->exhausted || !crew->pipeline->take(crew->pipeline->context, slot);
    const bool taken = !crew->exhausted;
    if (taken) {
        pthread_mutex_lock(&crew->lock);
        crew->states[slot] = BUSY;
        crew->order[crew->queued++ % crew->slot_count] = slot;
        pthread_mutex_unlock(&crew->lock);
    }
    pthread_mutex_unlock(&crew->intake);
    return taken;
}

/* Gives every job whose turn has come, unless another worker is at it already. */
static void finish_job(struct crew *crew, size_t slot) {
    pthread_mutex_lock(&crew->lock);
    crew->states[slot] = READY;
    while (!crew->giving && !crew->stopped && crew->given < crew->queued) {
        const size_t next = crew->order[crew->given % crew->slot_count];
        if (crew->states[next] != READY) break;
        crew->giving = true;
        pthread_mutex_unlock(&crew->lock);
        const bool go_on = crew->pipeline->give(crew->pipeline->context, next);
        pthread_mutex_lock(&crew->lock);
        crew->giving = false;
        crew->stopped = !go_on;
        crew->states[next] = FREE;
        crew->given++;
        pthread_cond_broadcast(&crew->slot_freed);
    }
    pthread_mutex_unlock(&crew->lock);
}

static void *run_worker(void *argument) {
    const struct worker *worker = argument;
    struct crew *crew = worker->crew;
    for (size_t slot = 0; claim_slot(worker, &slot) && take_job(crew, slot);) {
        crew->pipeline->work(crew->pipeline->context, slot);
        finish_job(crew, slot);
    }
    return NULL;
}

/* Linux may start a thread behind its busy parent and move it only milliseconds later, which is
 * much of a short run. Barring that CPU for an instant moves it now, and pins nothing. */
static void nudge_to_other_cpus(pthread_t thread) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)here, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#else
    (void)thread;
#endif
}

static void run_workers(struct crew *crew, struct worker *workers) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    workers[0] = (struct worker){.crew = crew};
    size_t count = 1;
    for (; count < crew->pipeline->threads; count++) {
        workers[count] = (struct worker){.crew = crew, .first_slot = count * SLOTS_PER_WORKER};
        if (pthread_create(&workers[count].thread, &attributes, run_worker, &workers[count]) != 0)
            break;
        nudge_to_other_cpus(workers[count].thread);
    }
    pthread_attr_destroy(&attributes);
    run_worker(&workers[0]);
    while (--count > 0)
        pthread_join(workers[count].thread, NULL);
}

/* False if there was no memory even to begin. */
static bool run_together(const struct pipeline *pipeline) {
    const size_t slot_count = pipeline->threads * SLOTS_PER_WORKER;
    struct crew crew = {.pipeline = pipeline,
                        .slot_count = slot_count,
                        .intake = PTHREAD_MUTEX_INITIALIZER,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .slot_freed = PTHREAD_COND_INITIALIZER,
                        .states = calloc(slot_count, sizeof *crew.states),
                        .order = calloc(slot_count, sizeof *crew.order)};
    struct worker *workers = calloc(pipeline->threads, sizeof *workers);
    const bool ready = crew.states && crew.order && workers;
    if (ready) run_workers(&crew, workers);
    free(workers);
    free(crew.order);
    free(crew.states);
    return ready;
}

void pipeline_run(const struct pipeline *pipeline) {
    for (uint64_t jobs = 0;; jobs++) {
        if (jobs == pipeline->solo_jobs && pipeline->threads > 1 && run_together(pipeline)) return;
        if (!pipeline->take(pipeline->context, 0)) return;
        pipeline->work(pipeline->context, 0);
        if (!pipeline->give(pipeline->context, 0)) return;
    }
}
