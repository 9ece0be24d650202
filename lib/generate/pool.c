#include "pool.h"

#include <string.h>

void pool_reset(struct pool *pool, size_t words, size_t budget) {
    pool->memory.size = 0;
    pool->set_size = sizeof(struct lane_set) + words * sizeof(uint64_t);
    pool->budget = budget;
    pool->first_free = NO_SET;
}

enum outcome pool_take(struct pool *pool, uint32_t *number) {
    if (pool->first_free != NO_SET) {
        *number = pool->first_free;
        pool->first_free = pool_set(pool, *number)->link;
    } else {
        *number = (uint32_t)(pool->memory.size / pool->set_size);
        if (pool->memory.size + pool->set_size > pool->budget) return CROWDED;
        if (!buffer_extend(&pool->memory, pool->set_size)) return NO_MEMORY;
    }
    struct lane_set *set = pool_set(pool, *number);
    memset(set, 0, pool->set_size);
    set->link = NO_SET;
    return DONE;
}

void pool_give_back(struct pool *pool, uint32_t number) {
    pool_set(pool, number)->link = pool->first_free;
    pool->first_free = number;
}
