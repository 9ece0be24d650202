/* Turning one group's search into a block for each group of its part up to itself. */
#ifndef GENERATE_MAZE_BLOCKS_H
#define GENERATE_MAZE_BLOCKS_H

#include "distinct.h"
#include "search.h"

struct found_block {
    uint32_t base, length;
    uint32_t rows[LONGEST_BLOCK]; /* numbers among the rows of this search alone */
};

struct found_blocks {
    struct distinct rows;
    struct buffer blocks;     /* struct found_block */
    struct buffer last_class; /* a byte for each row; see class_of */
};

/* `search` has just run from `group`. False if memory is out. */
bool knight__find_blocks(struct found_blocks *found, const struct maze_search *search,
                         const struct maze_groups *groups, uint32_t group);

#endif
