/* Searching a maze from all the squares of a bundle at once. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "profiles.h"

/* A square's state is 0 until the search comes to it. Then it holds the low byte of its level,
 * which is the distance from the nearest start; whether it is done; and its profile. */
enum { LEVEL_MASK = 0xff, DONE = 0x100, PROFILE_SHIFT = 9 };

/* One for each thread. */
struct maze_search {
    const struct maze_graph *graph;
    const struct maze_groups *groups;
    uint32_t *states;       /* by index */
    uint32_t *levels;       /* by index */
    uint32_t *queue, count; /* the squares that it has come to, in order */
    uint32_t *stale;        /* those to be done again */
    struct profiles profiles;
};

/* The search must be all zero. False if memory is out; the caller frees it either way. */
bool knight__maze_search_begin(struct maze_search *search, const struct maze_graph *graph,
                               const struct maze_groups *groups);
void knight__maze_search_free(struct maze_search *search);

/* Finds the distances from the bundle's squares to all of their part. False if memory is out. */
bool knight__maze_search(struct maze_search *search, struct bundle bundle);

#endif
