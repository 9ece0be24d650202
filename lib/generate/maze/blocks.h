/* Turning one bundle's search into a block for each of its groups and each goal, which is any group
 * of its part up to itself. */
#ifndef MAZE_BLOCKS_H
#define MAZE_BLOCKS_H

#include "distinct.h"
#include "search.h"

/* What the writer needs of a search. It refers to nothing else, so the next search can begin. */
struct found_blocks {
    struct distinct rows;
    struct buffer blocks; /* uint32_t: a length, and that many numbers among these rows */
    struct buffer pairs;  /* struct pair: BUNDLE_GROUPS a goal, with numbers among these blocks */
    uint32_t block_count;
};

enum { GOAL_MEMO_BITS = 9 };

/* The states of a goal's squares, with levels counted from its first, decide all its blocks. */
struct goal_memo {
    uint32_t search;
    uint32_t states[PLACES];
    struct pair pairs[BUNDLE_GROUPS];
};

/* One for each thread. Begin with all zero. */
struct block_finder {
    uint32_t searches;
    struct buffer profile_uses, row_listings;
    struct goal_memo memos[1 << GOAL_MEMO_BITS];
};

/* `search` has just run from the bundle. False if memory is out. */
bool knight__find_blocks(struct found_blocks *found, struct block_finder *finder,
                         const struct maze_search *search, struct bundle bundle);

#endif
