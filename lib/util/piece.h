/* Pieces and their leaps. */
#ifndef UTIL_PIECE_H
#define UTIL_PIECE_H

#include "util/geometry.h"

enum { LEAP_COUNT = 8 };

/* Always eight, so that loops over them unroll. A leaper that has only four lists each twice. */
struct leaps {
    knight_square by[LEAP_COUNT];
    int32_t reach;     /* the longest leg */
    uint32_t distinct; /* a bit for each leap that is not the same as an earlier one */
};

static inline bool piece_is_valid(knight_piece piece) {
    if (piece.kind != KNIGHT_LEAPER) return piece.kind == KNIGHT_KING;
    const int32_t reach = max32(piece.a, piece.b);
    return min32(piece.a, piece.b) >= 0 && reach >= 1 && reach <= KNIGHT_MAX_LEAP;
}

/* The one spelling of a valid piece: a <= b, and both 0 for the king. */
static inline knight_piece normal_piece(knight_piece piece) {
    if (piece.kind == KNIGHT_KING) return (knight_piece){KNIGHT_KING, 0, 0};
    return (knight_piece){KNIGHT_LEAPER, min32(piece.a, piece.b), max32(piece.a, piece.b)};
}

/* For leapers with a <= b, as the programs and tables keep them. */
static inline bool same_piece(knight_piece p, knight_piece q) {
    return p.kind == q.kind && p.a == q.a && p.b == q.b;
}

/* The order decides which of several shortest routes is given, so it must not change. */
static inline struct leaps leaps_of(knight_piece piece) {
    if (piece.kind == KNIGHT_KING)
        return (struct leaps){
            {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}, 1, 0xff};
    const int32_t a = min32(piece.a, piece.b), b = max32(piece.a, piece.b);
    return (struct leaps){{{b, a}, {a, b}, {-a, b}, {-b, a}, {-b, -a}, {-a, -b}, {a, -b}, {b, -a}},
                          b,
                          a == 0   ? 0x2b
                          : a == b ? 0x55
                                   : 0xff};
}

#endif
