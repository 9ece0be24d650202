/* The work of a level on one tile. The loops are written so that compilers vectorise them, with a
 * lane for each row. They are inlined into one function for any CPU, and into one for AVX2. */
#ifndef SEARCH_TILE_H
#define SEARCH_TILE_H

#include "terrain.h"
#include "util/cpu.h"

#include <string.h>

/* A shift of a row to the right on the board. The product of a word and `factor` has in its low
 * half what stays in a strip, and in its high half what crosses to the next. */
struct shift {
    ptrdiff_t back; /* the words from the strip that is read to the strip that is written */
    uint16_t factor;
};

static inline struct shift shift_by(int32_t columns, ptrdiff_t stride) {
    const int32_t within = (columns % TILE_SIDE + TILE_SIDE) % TILE_SIDE;
    return (struct shift){(columns - within) / TILE_SIDE * stride, (uint16_t)(1U << within)};
}

/* The rows `rise` above and `rise` below `row`, joined and shifted. */
ALWAYS_INLINE static inline uint16_t leap_row(const uint16_t *row, ptrdiff_t stride,
                                              struct shift shift, ptrdiff_t rise) {
    const uint16_t *own = row - shift.back, *before = own - stride;
    const uint16_t stays = own[-rise] | own[rise], crosses = before[-rise] | before[rise];
    return (uint16_t)((uint16_t)((uint32_t)stays * shift.factor) |
                      (uint16_t)((uint32_t)crosses * shift.factor >> TILE_SIDE));
}

/* Each form of piece gets code of its own. */
enum form { WAZIR, KNIGHT, SHORT_LEAPER, ANY_LEAPER, KING, GRID8, GRID8_LOOSE };

static inline enum form form_of(knight_piece piece) {
    switch ((knight_kind)piece.kind) {
    case KNIGHT_KING: return KING;
    case KNIGHT_GRID8: return GRID8;
    case KNIGHT_GRID8_LOOSE: return GRID8_LOOSE;
    case KNIGHT_LEAPER: break;
    }
    if (piece.a == 0) return piece.b == 1 ? WAZIR : ANY_LEAPER;
    if (piece.a == 1 && piece.b == 2) return KNIGHT;
    return piece.b < TILE_SIDE ? SHORT_LEAPER : ANY_LEAPER;
}

struct stepper {
    enum form form;
    ptrdiff_t stride, a, b;
    struct shift right_a, left_a, right_b, left_b;
};

ALWAYS_INLINE static inline struct stepper stepper_of(enum form form, knight_piece piece,
                                                      ptrdiff_t stride) {
    if (form == KNIGHT) piece = (knight_piece){KNIGHT_LEAPER, 1, 2};
    struct stepper by = {form,
                         stride,
                         piece.a,
                         piece.b,
                         shift_by(piece.a, stride),
                         shift_by(-piece.a, stride),
                         shift_by(piece.b, stride),
                         shift_by(-piece.b, stride)};
    /* These values are no different, but as constants they let compilers share the loads. */
    if (form == SHORT_LEAPER) {
        by.right_a.back = by.right_b.back = 0;
        by.left_a.back = by.left_b.back = -stride;
    }
    return by;
}

ALWAYS_INLINE static inline uint16_t leaper_row(const struct stepper *by, const uint16_t *from) {
    return leap_row(from, by->stride, by->right_a, by->b) |
           leap_row(from, by->stride, by->left_a, by->b) |
           leap_row(from, by->stride, by->right_b, by->a) |
           leap_row(from, by->stride, by->left_b, by->a);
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

ALWAYS_INLINE static inline void advance_tile(const struct stepper *by,
                                              const uint16_t *restrict frontier,
                                              const uint16_t *restrict open,
                                              uint16_t *restrict unseen, uint16_t *restrict next) {
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE_SIDE; y++) {
        const uint16_t reached = by->form >= KING
                                     ? king_row(by->form, by->stride, frontier + y, open + y)
                                 : by->form == WAZIR ? wazir_row(by->stride, frontier + y)
                                                     : leaper_row(by, frontier + y);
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
