/* Rectangles of start squares. */
#ifndef GENERATE_STARTS_H
#define GENERATE_STARTS_H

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
static inline struct range within_walls(struct range starts, int32_t by, int32_t side) {
    return (struct range){max32(starts.begin, -by), min32(starts.end, side - by)};
}

/* The part of row `y` that `starts` stands for. */
static inline struct range starts_in_row(struct starts starts, knight_board board, int32_t y) {
    if (board.width == board.height) starts.x.begin = max32(starts.x.begin, y);
    return starts.x;
}

#endif
