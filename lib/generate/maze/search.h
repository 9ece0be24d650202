/* Searching a maze from all the squares of a bundle at once. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "profiles.h"

/* A square's state is 0 until the search reaches the square. The state then holds the low byte of
 * the level (the distance from the nearest start), the DONE bit, and the number of a profile. */
enum { LEVEL_MASK = 0xff, DONE = 0x100, PROFILE_SHIFT = 9 };

/* Each thread has one search. `states` and `levels` have an entry for each square of the board. */
struct maze_search {
    const struct maze_graph *graph;
    const struct maze_groups *groups;
    uint32_t *states, *levels;
    uint32_t *queue, count; /* the indexes of the squares reached so far, in order */
    uint32_t *stale;        /* the DONE squares that have since found a shorter way */
    struct profiles profiles;
};

/* `search` must be all zero. Returns false if memory runs out; the caller frees it either way. */
bool knight__maze_search_begin(struct maze_search *search, const struct maze_graph *graph,
                               const struct maze_groups *groups);
void knight__maze_search_free(struct maze_search *search);

/* Finds the distances from the bundle to every reachable square. False if memory runs out. */
bool knight__maze_search(struct maze_search *search, struct bundle bundle);

#endif
