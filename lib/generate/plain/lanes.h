/* Sets of starts, one bit lane for each, in rows of whole words. */
#ifndef GENERATE_LANES_H
#define GENERATE_LANES_H

#include "starts.h"
#include "util/cpu.h"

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
                                  struct starts *piece);

struct crossing {
    bool any_arrived, any_waiting;
};

/* One leap for all lanes: those in `source` that are `waiting` move from there to `arrived`. */
static inline struct crossing move_lanes(const uint64_t *restrict source,
                                         uint64_t *restrict waiting, uint64_t *restrict arrived,
                                         size_t words) {
    uint64_t any_arrived = 0, any_waiting = 0;
    for (size_t i = 0; i < words; i++) {
        any_arrived |= arrived[i] |= source[i] & waiting[i];
        any_waiting |= waiting[i] &= ~source[i];
    }
    return (struct crossing){any_arrived != 0, any_waiting != 0};
}

#endif
