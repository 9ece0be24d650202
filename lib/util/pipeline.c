#include "pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <stdint.h>

enum { MAX_SLOTS = MAX_THREADS * SLOTS_PER_WORKER };
enum slot_state { FREE, BUSY, READY };

struct shared {
    const struct pipeline *pipeline;
    pthread_t caller; /* the first worker, which outlives the others */

    pthread_mutex_t take_lock; /* This is held through each take, and guards `exhausted`. */
    bool exhausted;

    pthread_mutex_t lock; /* This guards the members below. */
    pthread_cond_t slot_freed;
    uint8_t states[MAX_SLOTS]; /* an enum slot_state for each slot */
    uint16_t order[MAX_SLOTS]; /* a ring of the slots of the jobs under way, by their numbers */
    size_t taken, given;
    bool giving, stopped;
};

struct worker {
    struct shared *shared;
    size_t first_slot;
    pthread_t thread;
};

static bool take(const struct pipeline *pipeline, struct job_id id) {
    return pipeline->take ? pipeline->take(pipeline->context, id.slot)
                          : id.number < pipeline->job_count;
}

/* Waits until one of the worker's slots is free. Returns false if the pipeline has stopped. */
static bool claim_slot(const struct worker *worker, size_t *slot) {
    struct shared *shared = worker->shared;
    const size_t end = worker->first_slot + SLOTS_PER_WORKER;
    pthread_mutex_lock(&shared->lock);
    while (!shared->stopped) {
        for (*slot = worker->first_slot; *slot < end && shared->states[*slot] != FREE;)
            ++*slot;
        if (*slot < end) break;
        pthread_cond_wait(&shared->slot_freed, &shared->lock);
    }
    const bool claimed = !shared->stopped;
    pthread_mutex_unlock(&shared->lock);
    return claimed;
}

/* Takes the next job into id->slot, and sets id->number. */
static bool take_job(struct shared *shared, struct job_id *id) {
    pthread_mutex_lock(&shared->take_lock);
    id->number = shared->taken; /* Only a thread that holds take_lock changes this count. */
    const bool taken = !shared->exhausted && take(shared->pipeline, *id);
    shared->exhausted = !taken;
    if (taken) {
        pthread_mutex_lock(&shared->lock);
        shared->states[id->slot] = BUSY;
        shared->order[shared->taken++ % MAX_SLOTS] = (uint16_t)id->slot;
        pthread_mutex_unlock(&shared->lock);
    }
    pthread_mutex_unlock(&shared->take_lock);
    return taken;
}

/* Marks a job READY, and gives every job whose turn has come, unless another worker is giving. */
static void finish_job(struct shared *shared, size_t slot) {
    pthread_mutex_lock(&shared->lock);
    shared->states[slot] = READY;
    while (!shared->giving && !shared->stopped && shared->given < shared->taken) {
        const struct job_id next = {shared->given, shared->order[shared->given % MAX_SLOTS]};
        if (shared->states[next.slot] != READY) break;
        shared->giving = true;
        pthread_mutex_unlock(&shared->lock);
        const bool go_on =
            !shared->pipeline->give || shared->pipeline->give(shared->pipeline->context, next);
        pthread_mutex_lock(&shared->lock);
        shared->giving = false;
        shared->stopped = !go_on;
        shared->states[next.slot] = FREE;
        shared->given++;
        pthread_cond_broadcast(&shared->slot_freed);
    }
    pthread_mutex_unlock(&shared->lock);
}

static void do_jobs(const struct worker *worker) {
    struct shared *shared = worker->shared;
    for (struct job_id id = {0}; claim_slot(worker, &id.slot) && take_job(shared, &id);) {
        shared->pipeline->work(shared->pipeline->context, id);
        finish_job(shared, id.slot);
    }
}

/* Linux may queue a new thread on its busy parent's CPU, and move it only milliseconds later, which
 * is much of a short run. So a thread starts with that CPU barred, and then lifts the bar itself.
 */
#if defined(__linux__) && defined(__GLIBC__)
static void bar_own_cpu(pthread_attr_t *attributes) {
    cpu_set_t cpus;
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof cpus, &cpus) != 0) return;
    CPU_CLR((size_t)here, &cpus);
    if (CPU_COUNT(&cpus) > 0) pthread_attr_setaffinity_np(attributes, sizeof cpus, &cpus);
}

static void take_cpus_of(pthread_t parent) {
    cpu_set_t cpus;
    if (pthread_getaffinity_np(parent, sizeof cpus, &cpus) == 0)
        sched_setaffinity(0, sizeof cpus, &cpus);
}
#else
static void bar_own_cpu(pthread_attr_t *attributes) { (void)attributes; }
static void take_cpus_of(pthread_t parent) { (void)parent; }
#endif

static void *run_thread(void *argument) {
    const struct worker *worker = argument;
    take_cpus_of(worker->shared->caller);
    do_jobs(worker);
    return NULL;
}

/* Runs the jobs that follow the solo jobs. */
static void run_together(const struct pipeline *pipeline) {
    struct shared shared = {pipeline,
                            pthread_self(),
                            PTHREAD_MUTEX_INITIALIZER,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .slot_freed = PTHREAD_COND_INITIALIZER,
                            .taken = pipeline->solo_jobs,
                            .given = pipeline->solo_jobs};
    struct worker workers[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (pipeline->stack_size > 0) pthread_attr_setstacksize(&attributes, pipeline->stack_size);
    bar_own_cpu(&attributes);
    size_t count = 1;
    for (; count < pipeline->threads; count++) {
        workers[count] = (struct worker){&shared, .first_slot = count * SLOTS_PER_WORKER};
        if (pthread_create(&workers[count].thread, &attributes, run_thread, &workers[count]) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    do_jobs(&(struct worker){.shared = &shared});
    while (--count > 0)
        pthread_join(workers[count].thread, NULL);
}

void knight__pipeline_run(const struct pipeline *pipeline) {
    for (struct job_id id = {0}; id.number < pipeline->solo_jobs || pipeline->threads <= 1;
         id.number++) {
        if (!take(pipeline, id)) return;
        pipeline->work(pipeline->context, id);
        if (pipeline->give && !pipeline->give(pipeline->context, id)) return;
    }
    run_together(pipeline);
}
