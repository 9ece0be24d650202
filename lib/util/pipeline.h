/* Jobs done on many threads and delivered in order, so that no result depends on the threads.
 *
 * Each job passes through three calls: `take` fetches it, `work` does it, and `give` delivers it.
 * Takes run one at a time. Gives run one at a time too, in the order of the takes, and a take may
 * overlap a give. The caller keeps each job in a numbered slot. Each worker owns a few slots, so
 * that it can go on while a slower worker's job is still to be given. */
#ifndef UTIL_PIPELINE_H
#define UTIL_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

enum { SLOTS_PER_WORKER = 3, MAX_THREADS = 1024 };

struct job_id {
    size_t number; /* how many jobs were taken before this one */
    size_t slot;
};

struct pipeline {
    void *context;
    bool (*take)(void *context, size_t slot); /* It returns false if no job is left. */
    void (*work)(void *context, struct job_id id);
    bool (*give)(void *context, struct job_id id); /* It returns false to stop; it may be NULL. */
    size_t threads;                                /* up to MAX_THREADS, each with its own slots */
    size_t solo_jobs; /* how many jobs are done before any thread starts */
    size_t job_count; /* If `take` is NULL, there are this many jobs, known by their numbers. */
    size_t
        stack_size; /* each thread's, or 0 for the system's default, which a caller's code needs */
};

static inline size_t worker_of(struct job_id id) { return id.slot / SLOTS_PER_WORKER; }

/* The calling thread is the first worker. If a thread fails to start, the others do its work. */
void knight__pipeline_run(const struct pipeline *pipeline);

#endif
