/* Memory for the lane sets of one search. All sets have one size, and a set that is given back is
 * used again. Callers hold a set's number, not its address, as the memory moves when it grows. */
#ifndef GENERATE_POOL_H
#define GENERATE_POOL_H

#include "lanes.h"
#include "util/buffer.h"

#define NO_SET UINT32_MAX

/* A cell whose lanes arrive at different levels has a set of the lanes that are still waiting.
 * During a level, that set is linked to a second one, of the lanes that arrive at this level. */
struct lane_set {
    uint32_t link;        /* that second set, or NO_SET; in a free set, the next free one */
    struct crossing last; /* whether any lanes had arrived, and any waited, after the latest leap */
    bool reached;         /* whether any lane arrived at an earlier level */
    uint64_t words[];     /* a bit for each lane */
};

struct pool {
    struct buffer memory;
    size_t set_size, budget;
    uint32_t first_free;
};

/* Forgets every set, but keeps the memory. */
void knight__pool_reset(struct pool *pool, size_t words, size_t budget);

/* Gives an empty set, or KNIGHT_NO_ROOM if that would pass the budget. */
knight_status knight__pool_take(struct pool *pool, uint32_t *number);
void knight__pool_give_back(struct pool *pool, uint32_t number);

static inline struct lane_set *pool_set(const struct pool *pool, uint32_t number) {
    return (void *)((char *)pool->memory.data + number * pool->set_size);
}

#endif
