/* The sections of formats 2 and 3 that hold a maze's distances. These formats are only read.
 * docs/format.md describes them.
 *
 *     groups | pairs | row numbers | rows
 *
 * Every two groups that can reach each other have a pair, which leads to a block of row numbers.
 * The block's first row gives each square of the earlier group an offset, and its second row a
 * class. A row for each class follows, with a byte for each square of the later group. */
#ifndef TABLE_GROUP_PAIRS_H
#define TABLE_GROUP_PAIRS_H

#include "hubs.h"

enum { GROUP_SIZE = 9, PAIR_SIZE = 7, ROW_NUMBER_SIZE = 3, MOST_PAIRED_SQUARES = 262144 };

enum { BLOCK_OFFSETS, BLOCK_CLASSES, BLOCK_LIST, LONGEST_BLOCK = BLOCK_LIST + PLACES };

/* A part is all the squares that can reach each other. Its groups are numbered consecutively. */
struct group {
    uint32_t first_of_part;
    uint32_t first_pair; /* A group has a pair with each group from first_of_part to itself. */
    uint32_t size;
};

static inline struct group load_group(const uint8_t *at) {
    return (struct group){load_u32(at), load_u32(at + 4), at[8]};
}

struct pair {
    uint32_t base;  /* the least distance between the two groups */
    uint32_t block; /* where the pair's block begins among the row numbers */
};

static inline struct pair load_pair(const uint8_t *at) {
    return (struct pair){load_u24(at), load_u32(at + 3)};
}

struct group_pairs {
    const uint8_t *groups, *pairs, *row_numbers, *rows;
};

static inline const uint8_t *block_row(const struct group_pairs *table, struct pair pair,
                                       size_t entry) {
    const size_t number = load_u24(table->row_numbers + (pair.block + entry) * ROW_NUMBER_SIZE);
    return table->rows + number * PLACES;
}

static inline int32_t paired_distance(const struct group_pairs *table, struct ends ends) {
    const struct group later =
        load_group(table->groups + (size_t)(ends.later / PLACES) * GROUP_SIZE);
    const uint32_t earlier = ends.earlier / PLACES, place = ends.earlier % PLACES;
    if (earlier < later.first_of_part) return KNIGHT_UNREACHABLE;
    const struct pair pair = load_pair(
        table->pairs + (size_t)(later.first_pair + earlier - later.first_of_part) * PAIR_SIZE);
    const size_t class = block_row(table, pair, BLOCK_CLASSES)[place] % PLACES;
    return (int32_t)pair.base + block_row(table, pair, BLOCK_OFFSETS)[place] +
           block_row(table, pair, BLOCK_LIST + class)[ends.later % PLACES];
}

#endif
