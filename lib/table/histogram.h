/* How many pairs of squares lie at each distance. */
#ifndef TABLE_HISTOGRAM_H
#define TABLE_HISTOGRAM_H

#include "grid.h"

/* Unordered pairs of different squares. */
struct histogram {
    uint64_t unreachable;
    uint64_t at[MAX_DISTANCE + 1];
};

/* Visits each displacement and each zone of its patch, never each pair. */
void knight_histogram(const struct grid *grid, knight_board board, struct histogram *histogram);

#endif
