/* Making tables within other limits, which the tests lower in order to reach them. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "util/geometry.h"
#include "util/pipeline.h"

struct search_limits {
    size_t lane_bytes; /* for lane sets; the result does not depend on it */
    int32_t moves;     /* the greatest distance */
    bool lanes_only;   /* No board is searched as in all_pairs.h. Nor does it depend on that. */
};

/* The search needs one more level than the greatest distance, to see that it has ended. */
#define USUAL_LIMITS ((struct search_limits){1 << 25, INT16_MAX - 1, false})

knight_status knight__make_within(struct search_limits limits, knight_piece piece,
                                  const knight_board *boards, size_t count,
                                  const knight_make_options *options, knight_table **table);

knight_status knight__make_maze_within(size_t table_bytes, const knight_rules *rules,
                                       knight_board board, const char *note,
                                       const knight_make_options *options, knight_table **table);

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
    double search_weight; /* the share of the work that the search is, and not the encoding */
    double searched;      /* the share of the search that is done, by all its threads together */
    uint64_t threads, exception_bytes; /* how many threads search, and what they have recorded */
    bool cancelled;
};

/* The share is kept above 0 and below 1, and never falls. */
static inline knight_status meter_report(struct meter *meter, double share, uint64_t bytes) {
    if (share > meter->progress.share && share < 1) meter->progress.share = share;
    meter->progress.bytes = bytes;
    if (meter->progress.share > 0 && !meter->cancelled)
        meter->cancelled =
            report_progress(meter->options, &meter->progress, KNIGHT_OK) != KNIGHT_OK;
    return meter->cancelled ? KNIGHT_CANCELLED : KNIGHT_OK;
}

#endif
