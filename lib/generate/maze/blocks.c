#include "blocks.h"

static inline bool add_row(struct distinct *rows, const uint8_t row[PLACES], uint32_t *number) {
    const size_t offset = distinct_add(rows, row, PLACES, hash_words(row, PLACES));
    *number = (uint32_t)(offset / PLACES);
    return offset != DISTINCT_FAILED;
}

/* The place of a row in the block's list, to which it is added if need be. `last_class` remembers
 * each row's place in the last block that had it, which spares a search of the list. */
static uint8_t class_of(struct found_block *block, uint8_t *last_class, uint32_t row) {
    const uint32_t count = block->length - BLOCK_LIST, last = last_class[row];
    const bool listed = last < count && block->rows[BLOCK_LIST + last] == row;
    if (listed) return (uint8_t)last;
    block->rows[block->length++] = row;
    return last_class[row] = (uint8_t)count;
}

static bool find_block(struct found_block *block, struct found_blocks *found,
                       const struct maze_search *search, const uint32_t *goals, uint32_t count) {
    struct distinct *rows = &found->rows;
    /* A block adds at most LONGEST_BLOCK rows. */
    while (found->last_class.size < rows->used + LONGEST_BLOCK)
        if (!buffer_append(&found->last_class, (uint8_t[PLACES]){0}, PLACES)) return false;
    block->base = UINT32_MAX;
    block->length = BLOCK_LIST;
    for (uint32_t i = 0; i < count; i++) {

        if (search->levels[goals[i]] < block->base) block->base = search->levels[goals[i]];
    }

    uint8_t offsets[PLACES] = {0}, classes[PLACES] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t level = search->levels[goals[i]];
        const uint8_t *lanes = search->distances[search->visit_of[goals[i]]].lane;
        uint8_t row[PLACES];
        for (size_t start = 0; start < PLACES; start++)
            row[start] = (uint8_t)(lanes[start] - level);
        uint32_t number = 0;
        if (!add_row(rows, row, &number)) return false;
        offsets[i] = (uint8_t)(level - block->base);
        classes[i] = class_of(block, found->last_class.data, number);
    }
    return add_row(rows, offsets, &block->rows[BLOCK_OFFSETS]) &&
           add_row(rows, classes, &block->rows[BLOCK_CLASSES]);
}

static void prefetch_group(const struct maze_search *search, const struct maze_groups *groups,
                           uint32_t group) {
    for (uint32_t i = 0; i < groups->groups[group].size; i++) {
        const uint32_t visit = search->visit_of[group_members(groups, group)[i]];
        PREFETCH(&search->distances[visit]);
    }
}

bool knight__find_blocks(struct found_blocks *found, const struct maze_search *search,
                         const struct maze_groups *groups, uint32_t group) {
    knight__distinct_clear(&found->rows);
    found->blocks.size = 0;
    for (uint32_t earlier = groups->groups[group].first_of_part; earlier <= group; earlier++) {
        if (earlier < group) prefetch_group(search, groups, earlier + 1);
        struct found_block *block = buffer_extend(&found->blocks, sizeof *block);
        if (!block || !find_block(block, found, search, group_members(groups, earlier),
                                  groups->groups[earlier].size))
            return false;
    }
    return true;
}
