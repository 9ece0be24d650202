/* A piece is its set of leaps, with a rule for corners. */
#ifndef UTIL_PIECE_H
#define UTIL_PIECE_H

#include "util/geometry.h"

#include <string.h>

/* Most pieces have eight leaps, so the hot loops are also compiled for just that number. */
enum { USUAL_LEAPS = 8 };

/* The king's first four leaps are straight, and its other four are diagonal. */
enum { STRAIGHT_STEPS = 4 };

/* A bit for each leap of a piece. */
typedef uint32_t leap_mask;
_Static_assert(KNIGHT_MAX_LEAPS <= 8 * sizeof(leap_mask), "leap_mask needs a bit for each leap");

/* Each kind of symmetry includes the one before it. */
enum symmetry {
    ONE_WAY,    /* Some leap cannot be taken back. */
    REVERSIBLE, /* Every leap can be taken back. */
    SYMMETRIC   /* The leaps have the eight symmetries of a square. */
};

/* The leaps are distinct. They are ordered by length, and then by their angle from +x towards +y.
 * That order decides which shortest route is given, so the order must not change. */
struct piece {
    int32_t reach; /* the longest leg */
    enum symmetry symmetry;
    knight_leaps leaps; /* Its unused leaps come last in the struct, and need not be set. */
};

/* Checks any set of leaps, and puts the leaps in order. */
knight_status knight__piece_of_leaps(const knight_leaps *leaps, struct piece *piece);

/* Gives KNIGHT_BAD_PIECE unless the kind and its legs are valid. */
knight_status knight__piece_of_kind(knight_piece kind, struct piece *piece);

/* Sets *kind, with a <= b, or returns false if the piece is neither a single leaper nor a king. */
bool knight__kind_of_piece(const struct piece *piece, knight_piece *kind);

/* Adds a leap, unless the set has it already. The set stays in no special order. */
knight_status knight__add_leap(knight_leaps *leaps, knight_square leap);

/* The piece of a kind that is known to be valid. */
static inline struct piece piece_of_kind(knight_piece kind) {
    struct piece piece = {.reach = 0};
    knight__piece_of_kind(kind, &piece);
    return piece;
}

static inline uint32_t leap_count(const struct piece *piece) {
    return (uint32_t)piece->leaps.count;
}

/* The piece's leaps for a caller, with the unused ones set to 0. */
static inline knight_leaps public_leaps(const struct piece *piece) {
    knight_leaps leaps = {piece->leaps.count, .open_sides = piece->leaps.open_sides};
    memcpy(leaps.by, piece->leaps.by, leap_count(piece) * sizeof *leaps.by);
    return leaps;
}

/* The kind that steps as the king does, under a rule for corners. */
static inline knight_piece kind_of_king(int32_t open_sides) {
    return (knight_piece){.kind = open_sides == 0   ? KNIGHT_KING
                                  : open_sides == 1 ? KNIGHT_GRID8_LOOSE
                                                    : KNIGHT_GRID8};
}

static inline bool same_piece(const struct piece *a, const struct piece *b) {
    return a->leaps.count == b->leaps.count && a->leaps.open_sides == b->leaps.open_sides &&
           memcmp(a->leaps.by, b->leaps.by, leap_count(a) * sizeof *a->leaps.by) == 0;
}

/* Whether the piece has one leap in all its turns and mirror images, and no other leap. */
static inline bool is_leaper(const struct piece *piece) {
    const knight_square first = piece->leaps.by[0];
    const bool has_four = first.y == 0 || first.x == first.y;
    return piece->symmetry == SYMMETRIC && piece->leaps.count == (has_four ? 4 : 8);
}

static inline bool is_knight(const struct piece *piece) {
    return is_leaper(piece) && same_square(piece->leaps.by[0], (knight_square){2, 1});
}

/* Whether the piece steps to its eight neighbours, as the king and both grid8 pieces do. */
static inline bool has_kings_steps(const struct piece *piece) {
    return piece->reach == 1 && piece->leaps.count == 8;
}

/* Gives a bit for each leap that is legal from a square. `open` has a bit for each leap that lands
 * on an open square. Only the king's steps have a rule for corners. Its diagonal leap 4 + i passes
 * between its straight leaps i and (i + 1) % 4, so no leap depends on a later bit of `open`. */
static inline leap_mask legal_steps(const struct piece *piece, leap_mask open) {
    if (piece->leaps.open_sides == 0) return open;
    const leap_mask one_side = open & 0xf, other_side = one_side >> 1 | (one_side & 1) << 3;
    const leap_mask passable =
        piece->leaps.open_sides == 2 ? one_side & other_side : one_side | other_side;
    return open & (passable << 4 | 0xf);
}

/* A search runs forwards from a start, or backwards from a goal with each leap reversed. */
enum direction { FORWARDS = 1, BACKWARDS = -1 };

static inline knight_square leap_in(enum direction direction, knight_square leap) {
    return (knight_square){direction * leap.x, direction * leap.y};
}

#endif
