#include "pool.h"

#include <string.h>

void knight__pool_reset(struct pool *pool, size_t words, size_t budget) {
    pool->memory.size = 0;
    pool->set_size = sizeof(struct lane_set) + words * sizeof(uint64_t);
    pool->budget = budget;
    pool->first_free = NO_SET;
}

knight_status knight__pool_take(struct pool *pool, uint32_t *number) {
    if (pool->first_free != NO_SET) {
        *number = pool->first_free;
        pool->first_free = pool_set(pool, *number)->link;
    } else {
        *number = (uint32_t)(pool->memory.size / pool->set_size);
        if (pool->memory.size + pool->set_size > pool->budget) return KNIGHT_NO_ROOM;
        if (!buffer_extend(&pool->memory, pool->set_size)) return KNIGHT_NO_MEMORY;
    }
    struct lane_set *set = pool_set(pool, *number);
    memset(set, 0, pool->set_size);
    set->link = NO_SET;
    return KNIGHT_OK;
}

void knight__pool_give_back(struct pool *pool, uint32_t number) {
    pool_set(pool, number)->link = pool->first_free;
    pool->first_free = number;
}
