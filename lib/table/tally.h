/* Counting pairs of squares by their distance, for knight_histogram. */
#ifndef TABLE_TALLY_H
#define TABLE_TALLY_H

#include "maze.h"

struct tally {
    uint64_t *pairs; /* the caller's array, which may be too short */
    size_t capacity;
    knight_summary summary;
};

/* Returns true if these pairs are the farthest apart so far. */
static inline bool tally_pairs(struct tally *tally, int32_t moves, uint64_t count) {
    if (moves < 0) tally->summary.unreachable += count;
    if (moves >= 0 && (size_t)moves < tally->capacity) tally->pairs[moves] += count;
    if (moves <= tally->summary.diameter) return false;
    tally->summary.diameter = moves;
    return true;
}

void knight__maze_tally(struct tally *tally, const struct maze_table *maze);

#endif
