/* The knight's closed form, tuned as for a programming contest. Benchmarks time the table against
 * this formula. No answer to a user's query comes from here. */
#ifndef BENCH_FORMULA_H
#define BENCH_FORMULA_H

#include "util/cpu.h"
#include "util/geometry.h"

#include <stdlib.h>

static inline bool formula_covers(knight_board board) {
    return min32(board.width, board.height) >= 5 || (board.width == 4 && board.height == 4);
}

static inline int32_t formula_in_corner(knight_board board, knight_square square) {
    return ((square.x == 0) | (square.x == board.width - 1)) &
           ((square.y == 0) | (square.y == board.height - 1));
}

/* `far` and `near` are the greater and the lesser of |dx| and |dy|. A move gains at most 2 along
 * one axis and 3 along both, and changes the square's colour. */
static inline int32_t formula_far(int32_t far, int32_t near) {
    const int32_t third = (far + near + 2) * 21846 >> 16; /* a division by 3, exact below 32768 */
    const int32_t moves = max32((far + 1) >> 1, third);
    return moves + ((moves ^ far ^ near) & 1);
}

/* A few short trips take two moves more than formula_far gives. */
static inline int32_t formula_extra(const knight_query *query, int32_t far, int32_t near) {
    const int32_t cornered =
        formula_in_corner(query->board, query->from) | formula_in_corner(query->board, query->to);
    return 2 * (((far == 1) & (near == 0)) | ((far == 2) & (near == 2)) |
                (cornered & (far == 1) & (near == 1)) |
                (cornered & (far == 3) & (near == 0) & (query->board.width == 4)));
}

/* Unlike the library, the formula does not check the query. */
static inline int32_t formula(const knight_query *query) {
    const int32_t dx = abs(query->to.x - query->from.x), dy = abs(query->to.y - query->from.y);
    const int32_t far = max32(dx, dy), near = min32(dx, dy);
    return formula_far(far, near) + (far <= 3 ? formula_extra(query, far, near) : 0);
}

#if HAVE_AVX2
/* Answers queries eight at a time, and returns how many it answered. Up to seven are left. */
size_t formula_avx2(const knight_query *queries, size_t count, int32_t *moves);
#endif

#endif
