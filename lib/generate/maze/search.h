/* Searching a region from all the hubs of a gate at once, and turning the result into blocks. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "dissection.h"
#include "profiles.h"

/* Each thread has one search. Its arrays have an entry for each square. */
struct gate_search {
    const struct maze_graph *graph;
    const struct dissection *dissection;
    uint32_t *states, *levels;
    uint32_t *queue; /* the squares reached so far, in order */
    uint32_t
        *stale; /* two lists of squares that have made their offer, and since found a shorter way */
    struct profiles profiles;
};

/* What the writer needs of some gates. Nothing here points into the search, which can be reused. */
struct found_blocks {
    struct buffer rows; /* struct profile, in the order of their first use */
    struct buffer
        words; /* uint32_t: for each gate and each group of its region, a base and a block */
};

/* `search` must be all zero. Returns false if memory runs out; the caller frees it either way. */
bool knight__begin_gate_search(struct gate_search *search, const struct maze_graph *graph,
                               const struct dissection *dissection);
void knight__free_gate_search(struct gate_search *search);

/* Replaces `found` with the blocks of the gates from `first` up to `end`. The entries of a block
 * name rows of `found`. Returns false if memory runs out. */
bool knight__search_gates(struct gate_search *search, size_t first, size_t end,
                          struct found_blocks *found);

#endif
