/* How many pairs of squares lie at each distance. */
#ifndef TABLE_CENSUS_H
#define TABLE_CENSUS_H

#include "grid.h"

/* Unordered pairs of different squares. */
struct census {
    uint64_t unreachable;
    uint64_t at[MAX_DISTANCE + 1];
};

/* Visits each displacement and each zone of its patch, never each pair. */
void knight_census(const struct grid *grid, knight_board board, struct census *census);

#endif
