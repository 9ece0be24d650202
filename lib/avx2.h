/* What the library's AVX2 files share: eight queries at a time, one in each lane. */
#ifndef LIB_AVX2_H
#define LIB_AVX2_H

#include "cpu.h"
#include "knight.h"

#include <immintrin.h>

enum { LANES = 8, ALL_LANES = (1 << LANES) - 1 };

/* Four neighbouring fields of eight records, a vector for each field. */
struct fields {
    __m256i a, b, c, d;
};

TARGET_AVX2 static inline __m256i load_two(const char *first, size_t stride) {
    return _mm256_loadu2_m128i((const void *)(first + 4 * stride), (const void *)first);
}

TARGET_AVX2 static inline struct fields load_fields(const void *first, size_t stride) {
    const char *at = first;
    const __m256i r0 = load_two(at, stride), r1 = load_two(at + stride, stride);
    const __m256i r2 = load_two(at + 2 * stride, stride), r3 = load_two(at + 3 * stride, stride);
    const __m256i ab01 = _mm256_unpacklo_epi32(r0, r1), cd01 = _mm256_unpackhi_epi32(r0, r1);
    const __m256i ab23 = _mm256_unpacklo_epi32(r2, r3), cd23 = _mm256_unpackhi_epi32(r2, r3);
    return (struct fields){_mm256_unpacklo_epi64(ab01, ab23), _mm256_unpackhi_epi64(ab01, ab23),
                           _mm256_unpacklo_epi64(cd01, cd23), _mm256_unpackhi_epi64(cd01, cd23)};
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
