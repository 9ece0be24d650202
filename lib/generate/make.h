/* What the two generators share. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "plain/search.h"
#include "util/pipeline.h"

/* These make tables within other limits, which the tests lower in order to reach them. */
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

#endif
