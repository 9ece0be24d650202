/* What the generators of plain boards and of mazes share: limits and progress reports. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "util/work.h"

struct search_limits {
    size_t lane_bytes; /* memory for lane sets, which has no effect on the table */
    int32_t moves;     /* the greatest distance allowed */
    bool lanes_only;   /* Always search by lanes. The table is the same either way. */
};

/* The limit on moves is INT16_MAX - 1, as the search needs one more level to see its end. */
#define USUAL_LIMITS ((struct search_limits){1 << 25, INT16_MAX - 1, false})

/* knight_make_leaps and knight_terrain_table with the limits as arguments, so that tests can lower
 * them.
 */
knight_status knight__make_within(struct search_limits limits, const knight_leaps *leaps,
                                  const knight_board *boards, size_t count,
                                  const knight_make_options *options, knight_table **table);

knight_status knight__make_maze_within(size_t table_bytes, const knight_terrain *terrain,
                                       const char *note, const knight_make_options *options,
                                       knight_table **table);

/* Reports progress from within one board. A meter with no options reports nothing. */
struct meter {
    const knight_make_options *options;
    knight_progress progress;
    double search_weight; /* the search's share of the work; the rest is encoding */
    double searched;      /* the share of the search that is done, by all its threads together */
    uint64_t threads, exception_bytes; /* the search's threads, and their exceptions' total size */
    bool cancelled;
};

/* The reported share stays above 0 and below 1, and never falls. No report follows a cancel. */
static inline knight_status meter_report(struct meter *meter, double share, uint64_t bytes) {
    if (share > meter->progress.share && share < 1) meter->progress.share = share;
    meter->progress.bytes = bytes;
    if (meter->progress.share > 0 && !meter->cancelled)
        meter->cancelled =
            report_progress(meter->options, &meter->progress, KNIGHT_OK) != KNIGHT_OK;
    return meter->cancelled ? KNIGHT_CANCELLED : KNIGHT_OK;
}

#endif
