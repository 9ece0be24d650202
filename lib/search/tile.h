/* The work of a level on one tile. The loops are written so that compilers vectorise them, with a
 * lane for each row. They are inlined into one function for any CPU, and into one for AVX2. */
#ifndef SEARCH_TILE_H
#define SEARCH_TILE_H

#include "terrain.h"
#include "util/cpu.h"

#include <string.h>

/* A leap as a shift of rows. A word is read `back` words before the word that is written, and is
 * multiplied by `factor`. The product has in its low half what stays in a strip, and in its high
 * half what crosses to the next strip. */
struct shift {
    ptrdiff_t back;
    uint16_t factor;
};

static inline struct shift shift_by(knight_square leap, ptrdiff_t stride) {
    const int32_t within = (leap.x % TILE_SIDE + TILE_SIDE) % TILE_SIDE;
    return (struct shift){(leap.x - within) / TILE_SIDE * stride + leap.y,
                          (uint16_t)(1U << within)};
}

/* `own` is a row of one strip, and `before` is the same row of the strip to its left. */
ALWAYS_INLINE static inline uint16_t shifted(uint16_t own, uint16_t before, uint16_t factor) {
    return (uint16_t)((uint16_t)((uint32_t)own * factor) |
                      (uint16_t)((uint32_t)before * factor >> TILE_SIDE));
}

/* The commonest pieces get code of their own. A short leaper has eight leaps, each within a tile.
 */
enum form { WAZIR, KNIGHT, SHORT_LEAPER, KING, GRID8_LOOSE, GRID8, ANY_PIECE };

static inline enum form form_of(const struct piece *piece) {
    if (has_kings_steps(piece)) return KING + (uint32_t)piece->leaps.open_sides;
    if (!is_leaper(piece) || piece->reach >= TILE_SIDE) return ANY_PIECE;
    if (leap_count(piece) == USUAL_LEAPS) return is_knight(piece) ? KNIGHT : SHORT_LEAPER;
    return same_square(piece->leaps.by[0], (knight_square){1, 0}) ? WAZIR : ANY_PIECE;
}

/* How one level moves a bitboard. */
struct stepper {
    enum form form;
    ptrdiff_t stride;
    knight_square legs; /* of a SHORT_LEAPER */
    uint32_t count;     /* of the leaps */
    /* ANY_PIECE has a shift for each leap, and then one with a factor of 0. */
    const struct shift *shifts;
};

/* What a short leap of `across` columns, and `rise` rows either up or down, brings to `row`. */
ALWAYS_INLINE static inline uint16_t short_leap(const uint16_t *row, ptrdiff_t stride,
                                                bool leftwards, int32_t across, ptrdiff_t rise) {
    const uint16_t *own = leftwards ? row + stride : row, *before = own - stride;
    return shifted(own[-rise] | own[rise], before[-rise] | before[rise],
                   (uint16_t)(1U << (leftwards ? TILE_SIDE - across : across)));
}

ALWAYS_INLINE static inline uint16_t leaper_row(knight_square legs, ptrdiff_t stride,
                                                const uint16_t *from) {
    return short_leap(from, stride, false, legs.x, legs.y) |
           short_leap(from, stride, true, legs.x, legs.y) |
           short_leap(from, stride, false, legs.y, legs.x) |
           short_leap(from, stride, true, legs.y, legs.x);
}

ALWAYS_INLINE static inline uint16_t from_left(const uint16_t *row, ptrdiff_t stride) {
    return (uint16_t)(row[0] << 1 | row[-stride] >> (TILE_SIDE - 1));
}

ALWAYS_INLINE static inline uint16_t from_right(const uint16_t *row, ptrdiff_t stride) {
    return (uint16_t)(row[0] >> 1 | row[stride] << (TILE_SIDE - 1));
}

ALWAYS_INLINE static inline uint16_t wazir_row(ptrdiff_t stride, const uint16_t *from) {
    return from[-1] | from[1] | from_left(from, stride) | from_right(from, stride);
}

/* Where a diagonal step may pass between two squares, given where each of them is open. */
ALWAYS_INLINE static inline uint16_t passable(enum form form, uint16_t one, uint16_t other) {
    return form == GRID8 ? one & other : form == GRID8_LOOSE ? one | other : UINT16_MAX;
}

ALWAYS_INLINE static inline uint16_t king_row(enum form form, ptrdiff_t stride,
                                              const uint16_t *from, const uint16_t *open) {
    const uint16_t left = from_left(open, stride), right = from_right(open, stride);
    return (uint16_t)(wazir_row(stride, from) |
                      (from_left(from - 1, stride) & passable(form, left, open[-1])) |
                      (from_right(from - 1, stride) & passable(form, right, open[-1])) |
                      (from_left(from + 1, stride) & passable(form, left, open[1])) |
                      (from_right(from + 1, stride) & passable(form, right, open[1])));
}

ALWAYS_INLINE static inline uint16_t reached_row(const struct stepper *by, const uint16_t *from,
                                                 const uint16_t *open) {
    switch (by->form) {
    case WAZIR: return wazir_row(by->stride, from);
    case KNIGHT: return leaper_row((knight_square){2, 1}, by->stride, from);
    case SHORT_LEAPER: return leaper_row(by->legs, by->stride, from);
    default: return king_row(by->form, by->stride, from, open);
    }
}

/* Any piece takes its leaps one at a time, each for all the rows of the tile. If the leaps were
 * counted, gcc would join their loops, and then fail to vectorise the result. */
ALWAYS_INLINE static inline void reach_tile(const struct stepper *by,
                                            const uint16_t *restrict frontier,
                                            uint16_t *restrict reached) {
    for (const struct shift *shift = by->shifts; shift->factor; shift++) {
        const uint16_t *own = frontier - shift->back, *before = own - by->stride;
        const uint16_t factor = shift->factor;
#pragma GCC unroll 1
        for (size_t y = 0; y < TILE_SIDE; y++)
            reached[y] |= shifted(own[y], before[y], factor);
    }
}

ALWAYS_INLINE static inline void advance_tile(const struct stepper *by,
                                              const uint16_t *restrict frontier,
                                              const uint16_t *restrict open,
                                              uint16_t *restrict unseen, uint16_t *restrict next) {
    _Alignas(TILE_BYTES) uint16_t by_any[TILE_SIDE] = {0};
    if (by->form == ANY_PIECE) reach_tile(by, frontier, by_any);
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE_SIDE; y++) {
        const uint16_t reached =
            by->form == ANY_PIECE ? by_any[y] : reached_row(by, frontier + y, open + y);
        next[y] = reached & unseen[y];
        unseen[y] &= (uint16_t)~reached;
    }
}

/* Whether `tile` has a square that `except` lacks. */
typedef bool tile_test(const uint16_t *tile, const uint16_t *except);

ALWAYS_INLINE static inline bool has_any(const uint16_t *tile, const uint16_t *except) {
    uint64_t words[TILE_BYTES / sizeof(uint64_t)], excepted[COUNT_OF(words)], any = 0;
    memcpy(words, tile, sizeof words);
    memcpy(excepted, except, sizeof excepted);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        any |= words[i] & ~excepted[i];
    return any != 0;
}

ALWAYS_INLINE static inline void add_tile(uint16_t *restrict to, const uint16_t *restrict tile) {
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE_SIDE; y++)
        to[y] |= tile[y];
}

ALWAYS_INLINE static inline uint32_t count_squares(const uint16_t *tile) {
    uint64_t words[TILE_BYTES / sizeof(uint64_t)];
    memcpy(words, tile, sizeof words);
    return count_bits(words[0]) + count_bits(words[1]) + count_bits(words[2]) +
           count_bits(words[3]);
}

#endif
