/* Pieces and their leaps. */
#ifndef UTIL_PIECE_H
#define UTIL_PIECE_H

#include "util/geometry.h"

enum { LEAP_COUNT = 8, STRAIGHT_STEPS = 4 };

/* A bit for each leap, in arrays that must be small. */
typedef uint8_t leap_mask;
_Static_assert(LEAP_COUNT <= 8 * sizeof(leap_mask), "leap_mask needs a bit for each leap");

/* There are always eight leaps, so that loops unroll. A piece with four has each listed twice. */
struct leaps {
    knight_square by[LEAP_COUNT];
    int32_t reach;     /* the longest leg */
    uint32_t distinct; /* a bit for each leap that does not repeat an earlier leap */
    int32_t sides;     /* how many of the two squares beside a diagonal step must be open */
};

/* The switch has no default, so that a new kind of piece does not compile until it is listed. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
static inline bool steps_as_king(knight_piece piece) {
    switch ((knight_kind)piece.kind) {
    case KNIGHT_KING:
    case KNIGHT_GRID8:
    case KNIGHT_GRID8_LOOSE: return true;
    case KNIGHT_LEAPER: break;
    }
    return false;
}
#pragma GCC diagnostic pop

static inline bool piece_is_valid(knight_piece piece) {
    /* {1, 2} is a king with a = 2, where the knight {KNIGHT_LEAPER, 1, 2} was meant. */
    if (piece.kind != KNIGHT_LEAPER) return steps_as_king(piece) && (piece.a == 0 || piece.b != 0);
    const int32_t reach = max32(piece.a, piece.b);
    return min32(piece.a, piece.b) >= 0 && reach >= 1 && reach <= KNIGHT_MAX_LEAP;
}

/* The normal form of a valid piece: a <= b for a leaper, and both 0 for any other piece. */
static inline knight_piece normal_piece(knight_piece piece) {
    if (piece.kind != KNIGHT_LEAPER) return (knight_piece){piece.kind, 0, 0};
    return (knight_piece){KNIGHT_LEAPER, min32(piece.a, piece.b), max32(piece.a, piece.b)};
}

/* Both pieces must be in normal form, as the programs and the tables keep them. */
static inline bool same_piece(knight_piece p, knight_piece q) {
    return p.kind == q.kind && p.a == q.a && p.b == q.b;
}

/* The order of the leaps decides which shortest route is given, so the order must not change. */
static inline struct leaps leaps_of(knight_piece piece) {
    if (steps_as_king(piece))
        return (struct leaps){
            {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}},
            .reach = 1,
            .distinct = 0xff,
            .sides = piece.kind == KNIGHT_GRID8 ? 2 : piece.kind == KNIGHT_GRID8_LOOSE};
    const int32_t a = min32(piece.a, piece.b), b = max32(piece.a, piece.b);
    return (struct leaps){{{b, a}, {a, b}, {-a, b}, {-b, a}, {-b, -a}, {-a, -b}, {a, -b}, {b, -a}},
                          .reach = b,
                          .distinct = a == 0   ? 0x2b
                                      : a == b ? 0x55
                                               : 0xff};
}

/* Gives a bit for each distinct leap that is legal from a square. `open` has a bit for each leap
 * that lands on an open square. The king's four straight leaps come first, and diagonal leap 4 + i
 * passes between straight leaps i and (i + 1) % 4. So no leap depends on a later bit of `open`. */
static inline uint32_t legal_steps(const struct leaps *leaps, uint32_t open) {
    if (leaps->sides == 0) return open & leaps->distinct;
    const uint32_t one_side = open & 0xf, other_side = one_side >> 1 | (one_side & 1) << 3;
    const uint32_t passable = leaps->sides == 2 ? one_side & other_side : one_side | other_side;
    return open & (passable << 4 | 0xf);
}

#endif
