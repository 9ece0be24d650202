/* The caller's options for making a table, any of which may be absent. */
#ifndef GENERATE_PROGRESS_H
#define GENERATE_PROGRESS_H

#include "util/geometry.h"
#include "util/pipeline.h"

/* At least one, and no more than there are jobs. */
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

/* For reports from within a plain board. With no options it reports nothing. */
struct meter {
    const knight_make_options *options;
    knight_progress progress;
    double searching; /* the share of the work that the search is, and not the encoding */
};

/* The share is kept above 0 and below 1, and never falls. */
static inline knight_status meter_report(struct meter *meter, double share, uint64_t bytes) {
    if (share > meter->progress.share && share < 1) meter->progress.share = share;
    meter->progress.bytes = bytes;
    return meter->progress.share > 0 ? report_progress(meter->options, &meter->progress, KNIGHT_OK)
                                     : KNIGHT_OK;
}

#endif
