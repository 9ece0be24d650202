/* Sets of starts. The usual set is a rectangle, which needs no memory. Any other set has one bit, a
 * lane, for each start of the region that is being searched, and is kept in a pool. */
#ifndef GENERATE_LANES_H
#define GENERATE_LANES_H

#include "util/buffer.h"
#include "util/cpu.h"
#include "util/geometry.h"

struct range {
    int32_t begin, end; /* `end` is one past the last. */
};

/* On a square board a rectangle of starts stands only for its squares with y <= x. */
struct starts {
    struct range x, y;
};

static inline int32_t range_size(struct range range) { return range.end - range.begin; }

/* Along one axis, the starts from which a displacement of `by` stays on the board. */
static inline struct range still_on_board(struct range starts, int32_t by, int32_t side) {
    return (struct range){max32(starts.begin, -by), min32(starts.end, side - by)};
}

/* The part of row `y` that `starts` stands for. */
static inline struct range starts_in_row(struct starts starts, knight_board board, int32_t y) {
    if (board.width == board.height) starts.x.begin = max32(starts.x.begin, y);
    return starts.x;
}

enum { LANES_PER_WORD = 64 };

/* Which start each lane is. Each row of the region takes a whole number of 64-bit words. */
struct lane_layout {
    knight_board board;
    struct starts region;
    size_t row_words, words;
};

struct lane_layout knight__lane_layout(knight_board board, struct starts region);

/* Makes `set` exactly `starts`, which lie within the region. */
void knight__lanes_fill(const struct lane_layout *layout, uint64_t *set, struct starts starts);

/* Gives the next of the rectangles that make up `set`, or false after the last. Zero `rectangle`
 * before the first call. */
bool knight__lanes_next_rectangle(const struct lane_layout *layout, const uint64_t *set,
                                  struct starts *rectangle);

struct leap_result {
    bool any_arrived, any_waiting;
};

/* Makes one leap for all lanes: each lane in both `source` and `waiting` moves to `arrived`. */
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
 * During a level, the waiting set links to a second set, of the lanes that arrive at that level. */
struct lane_set {
    uint32_t link;           /* the second set, or NO_SET; in a free set, the next free set */
    struct leap_result last; /* the result of the latest leap to the cell */
    bool reached;            /* whether any lane arrived at an earlier level */
    uint64_t words[];        /* a bit for each lane */
};

/* Lane sets of one size. Callers hold a set's number, because the memory moves when it grows. */
struct pool {
    struct buffer memory;
    size_t set_size, budget;
    uint32_t first_free;
};

/* Forgets every set, but keeps the memory. */
void knight__pool_reset(struct pool *pool, size_t words, size_t budget);

/* Gives the number of an empty set, or KNIGHT_NO_ROOM if one more set would pass the budget. */
knight_status knight__pool_take(struct pool *pool, uint32_t *number);
void knight__pool_give_back(struct pool *pool, uint32_t number);

static inline struct lane_set *pool_set(const struct pool *pool, uint32_t number) {
    return (void *)((char *)pool->memory.data + number * pool->set_size);
}

#endif
