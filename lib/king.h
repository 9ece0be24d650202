/* The vector code of the king's closed form. */
#ifndef LIB_KING_H
#define LIB_KING_H

#include "knight.h"
#include "util/cpu.h"

#if HAVE_AVX2
/* Answers queries eight at a time, and returns how many. It stops at a bad query. */
size_t knight__king_distances_avx2(const knight_king_query *queries, size_t count, int32_t *moves);
#endif

#endif
