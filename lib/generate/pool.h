/* The lane sets of one search, within a budget. They go by number, as the pool moves when it grows.
 */
#ifndef GENERATE_POOL_H
#define GENERATE_POOL_H

#include "lanes.h"
#include "util/buffer.h"

#define NO_SET UINT32_MAX

struct lane_set {
    uint32_t link; /* in use: a set that goes with this one, or NO_SET; free: the next free one */
    struct crossing last; /* of a waiting set: how this level's latest leap left it */
    bool reached;         /* and whether any lane came at an earlier level */
    uint64_t words[];
};

struct pool {
    struct buffer memory;
    size_t set_size, budget;
    uint32_t first_free;
};

/* Forgets every set, but keeps the memory. */
void knight_pool_reset(struct pool *pool, size_t words, size_t budget);

/* The new set is empty. */
knight_status knight_pool_take(struct pool *pool, uint32_t *number);
void knight_pool_give_back(struct pool *pool, uint32_t number);

static inline struct lane_set *pool_set(const struct pool *pool, uint32_t number) {
    return (void *)((char *)pool->memory.data + number * pool->set_size);
}

#endif
