/* Turning a bundle's search into blocks. Each group of the bundle gets one block for each "goal
 * group": every group that it can reach and that is not numbered after it. */
#ifndef MAZE_BLOCKS_H
#define MAZE_BLOCKS_H

#include "distinct.h"
#include "search.h"

/* What the writer needs of a search. Nothing here points into the search, which can be reused. */
struct found_blocks {
    struct distinct rows;
    struct buffer blocks; /* uint32_t: for each block, a length and that many numbers of `rows` */
    struct buffer pairs;  /* struct pair: BUNDLE_GROUPS per goal group, referring to `blocks` */
    uint32_t block_count;
};

enum { GOAL_MEMO_BITS = 9 };

/* A memo keeps one goal group's pairs until the search ends. Another goal group reuses the pairs if
 * its squares have equal states, once each level is taken relative to the first square's. */
struct goal_memo {
    uint32_t search;
    uint32_t states[PLACES];
    struct pair pairs[BUNDLE_GROUPS];
};

/* Each thread has one finder, which begins all zero. */
struct block_finder {
    uint32_t searches;
    struct buffer profile_uses, row_listings;
    struct goal_memo memos[1 << GOAL_MEMO_BITS];
};

/* `search` must have just run from the bundle. Returns false if memory runs out. */
bool knight__find_blocks(struct found_blocks *found, struct block_finder *finder,
                         const struct maze_search *search, struct bundle bundle);

#endif
