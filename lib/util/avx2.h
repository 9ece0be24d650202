/* What the AVX2 files share. They take eight queries at a time, one in each vector lane. */
#ifndef UTIL_AVX2_H
#define UTIL_AVX2_H

#include "cpu.h"
#include "knight.h"

#include <immintrin.h>

enum { LANES = 8, ALL_LANES = (1 << LANES) - 1 };

/* Four neighbouring fields of eight records, a vector for each field. */
struct fields {
    __m256i a, b, c, d;
};

/* Loads sixteen bytes from `low`, and sixteen from `apart` bytes further on. */
TARGET_AVX2 static inline __m256i load_halves(const char *low, size_t apart) {
    return _mm256_loadu2_m128i((const void *)(low + apart), (const void *)low);
}

TARGET_AVX2 static inline struct fields load_fields(const void *first, size_t stride) {
    const char *at = first;
    const __m256i r0 = load_halves(at, 4 * stride), r1 = load_halves(at + stride, 4 * stride);
    const __m256i r2 = load_halves(at + 2 * stride, 4 * stride),
                  r3 = load_halves(at + 3 * stride, 4 * stride);
    const __m256i ab01 = _mm256_unpacklo_epi32(r0, r1), cd01 = _mm256_unpackhi_epi32(r0, r1);
    const __m256i ab23 = _mm256_unpacklo_epi32(r2, r3), cd23 = _mm256_unpackhi_epi32(r2, r3);
    return (struct fields){_mm256_unpacklo_epi64(ab01, ab23), _mm256_unpackhi_epi64(ab01, ab23),
                           _mm256_unpacklo_epi64(cd01, cd23), _mm256_unpackhi_epi64(cd01, cd23)};
}

/* Prefetches eight queries some way ahead, which keeps a long array from stalling the loop. */
TARGET_AVX2 static inline void prefetch_queries(const knight_query *queries, size_t done,
                                                size_t count) {
    enum { AHEAD = 256, CACHE_LINE = 64 };
    if (count - done < AHEAD + LANES) return;
    for (size_t offset = 0; offset < LANES * sizeof *queries; offset += CACHE_LINE)
        _mm_prefetch((const char *)&queries[done + AHEAD] + offset, _MM_HINT_T0);
}

/* All ones where a <= b, taking both as unsigned, so that a negative `a` fails. */
TARGET_AVX2 static inline __m256i at_most(__m256i a, __m256i b) {
    return _mm256_cmpeq_epi32(_mm256_min_epu32(a, b), a);
}

TARGET_AVX2 static inline __m256i gap(__m256i a, __m256i b) {
    return _mm256_abs_epi32(_mm256_sub_epi32(a, b));
}

TARGET_AVX2 static inline uint32_t lane_bits(__m256i mask) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(mask));
}

#endif
