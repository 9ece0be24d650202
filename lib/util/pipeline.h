/* Jobs done on many threads and delivered in order, so that no result depends on the threads.
 *
 * Each job is taken, worked and given. Takes happen one at a time, and so do gives, in the same
 * order; a take may overlap a give. A job lives in one of the caller's numbered slots, of which
 * each worker has its own few, so that it can go on while a slower one holds up the order. */
#ifndef UTIL_PIPELINE_H
#define UTIL_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

enum { SLOTS_PER_WORKER = 3, MAX_THREADS = 1024 };

struct pipeline {
    void *context;
    bool (*take)(void *context, size_t slot); /* false: there is no job to take */
    void (*work)(void *context, size_t slot);
    bool (*give)(void *context, size_t slot); /* false: take and give no more */
    size_t threads;                           /* slots run up to threads * SLOTS_PER_WORKER */
    size_t solo_jobs;                         /* done before any thread is started */
};

static inline size_t worker_of_slot(size_t slot) { return slot / SLOTS_PER_WORKER; }

/* The calling thread is the first worker. If others cannot be started, fewer do the work. */
void knight__pipeline_run(const struct pipeline *pipeline);

#endif
