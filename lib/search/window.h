/* The part of a board that a number of moves can cover. */
#ifndef SEARCH_WINDOW_H
#define SEARCH_WINDOW_H

#include "util/piece.h"

/* The squares from `first` to `last`, both included. */
struct window {
    knight_square first, last;
};

static inline struct window window_around(const struct piece *piece, knight_board board,
                                          knight_square start, int32_t most_moves) {
    const int32_t span = min32(most_moves, KNIGHT_MAX_SIDE) * piece->reach;
    return (struct window){
        {max32(start.x - span, 0), max32(start.y - span, 0)},
        {min32(start.x + span, board.width - 1), min32(start.y + span, board.height - 1)}};
}

static inline knight_board window_size(struct window window) {
    return (knight_board){window.last.x - window.first.x + 1, window.last.y - window.first.y + 1};
}

/* The least window that holds both. */
static inline struct window joined_windows(struct window a, struct window b) {
    return (struct window){{min32(a.first.x, b.first.x), min32(a.first.y, b.first.y)},
                           {max32(a.last.x, b.last.x), max32(a.last.y, b.last.y)}};
}

#endif
