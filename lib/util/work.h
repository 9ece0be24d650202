/* The threads and the progress reports of a long call, as its caller's options ask for them. */
#ifndef UTIL_WORK_H
#define UTIL_WORK_H

#include "util/geometry.h"
#include "util/pipeline.h"

/* How many threads to use: at least one, and no more than there are jobs. `options` may be NULL. */
static inline size_t threads_for(const knight_make_options *options, size_t jobs) {
    if (!options || options->threads < 1 || jobs < 1) return 1;
    return min_size(min_size((size_t)options->threads, MAX_THREADS), jobs);
}

/* Tells the caller how far the work has come. Returns `status`, unless the caller cancels. */
static inline knight_status report_progress(const knight_make_options *options,
                                            const knight_progress *progress, knight_status status) {
    const bool cancelled =
        options && options->progress && options->progress(options->context, progress);
    return cancelled && status == KNIGHT_OK ? KNIGHT_CANCELLED : status;
}

#endif
