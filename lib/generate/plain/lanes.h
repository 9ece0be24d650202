/* Sets of starts, one bit lane for each, in rows of whole words. */
#ifndef GENERATE_LANES_H
#define GENERATE_LANES_H

#include "util/buffer.h"
#include "util/cpu.h"
#include "util/geometry.h"

struct range {
    int32_t begin, end; /* the end is left out */
};

/* On a square board a rectangle of starts stands only for its squares with y <= x. */
struct starts {
    struct range x, y;
};

static inline int32_t range_size(struct range range) { return range.end - range.begin; }

static inline bool range_holds(struct range outer, struct range inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

/* The starts from which a displacement of `by` stays between the walls. */
static inline struct range still_on_board(struct range starts, int32_t by, int32_t side) {
    return (struct range){max32(starts.begin, -by), min32(starts.end, side - by)};
}

/* The part of row `y` that `starts` stands for. */
static inline struct range starts_in_row(struct starts starts, knight_board board, int32_t y) {
    if (board.width == board.height) starts.x.begin = max32(starts.x.begin, y);
    return starts.x;
}

enum { LANES_PER_WORD = 64 };

/* Which start each lane is. */
struct lane_layout {
    knight_board board;
    struct starts region;
    size_t row_words, words;
};

struct lane_layout knight__lane_layout(knight_board board, struct starts region);

/* Makes `set` exactly `starts`, which lie within the region. */
void knight__lanes_fill(const struct lane_layout *layout, uint64_t *set, struct starts starts);

/* Steps through rectangles that together are exactly `set`. Begin with all of `piece` zero. */
bool knight__lanes_next_rectangle(const struct lane_layout *layout, const uint64_t *set,
                                  struct starts *rectangle);

struct leap_result {
    bool any_arrived, any_waiting;
};

/* One leap for all lanes: those in `source` that are `waiting` move from there to `arrived`. */
static inline struct leap_result move_lanes(const uint64_t *restrict source,
                                            uint64_t *restrict waiting, uint64_t *restrict arrived,
                                            size_t words) {
    uint64_t any_arrived = 0, any_waiting = 0;
    for (size_t i = 0; i < words; i++) {
        any_arrived |= arrived[i] |= source[i] & waiting[i];
        any_waiting |= waiting[i] &= ~source[i];
    }
    return (struct leap_result){any_arrived != 0, any_waiting != 0};
}

#define NO_SET UINT32_MAX

/* A cell whose lanes arrive at different levels has a set of the lanes that are still waiting.
 * During a level, that set is linked to a second one, of the lanes that arrive at this level. */
struct lane_set {
    uint32_t link; /* that second set, or NO_SET; in a free set, the next free one */
    struct leap_result
        last;         /* whether any lanes had arrived, and any waited, after the latest leap */
    bool reached;     /* whether any lane arrived at an earlier level */
    uint64_t words[]; /* a bit for each lane */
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
