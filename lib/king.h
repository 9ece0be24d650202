/* The king's closed form in bulk. */
#ifndef LIB_KING_H
#define LIB_KING_H

#include "knight.h"
#include "util/cpu.h"

struct king_query {
    knight_query query;
    knight_square hole;
};

/* Answers up to the first bad query, and returns how many came before it. */
size_t knight_king_distances(const struct king_query *queries, size_t count, int32_t *moves,
                             bool avx2);

#if HAVE_AVX2
size_t knight_king_distances_avx2(const struct king_query *queries, size_t count, int32_t *moves);
#endif

#endif
