/* Sets of starts, one bit lane for each, in rows of whole words. */
#ifndef GENERATE_LANES_H
#define GENERATE_LANES_H

#include "starts.h"
#include "util/cpu.h"

enum { LANES_PER_WORD = 64, WORDS_PER_VECTOR = 4 };

/* Which start each lane is. */
struct lane_layout {
    knight_board board;
    struct starts region;
    size_t row_words;
    size_t words; /* a whole number of vectors */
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
typedef struct crossing lanes_mover(const uint64_t *source, uint64_t *waiting, uint64_t *arrived,
                                    size_t words);

/* The fastest that this CPU may run. */
lanes_mover *knight__best_lanes_mover(void);

#if HAVE_AVX2
lanes_mover knight__lanes_move_avx2;
#endif

#endif
