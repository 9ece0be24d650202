/* relax_visit of maze_search.c, with the 64 lanes in two registers. */
#include "search.h"

#if HAVE_AVX2
#include <immintrin.h>

TARGET_AVX2 static inline __m256i half_above(const struct byte_lanes *lanes, size_t half,
                                             __m256i floor) {
    return _mm256_sub_epi8(_mm256_load_si256((const __m256i *)(const void *)lanes + half), floor);
}

TARGET_AVX2 ALWAYS_INLINE static inline uint32_t relax_visit_avx2(struct byte_lanes *distances,
                                                                  const struct visit *visit,
                                                                  uint32_t here, uint32_t end) {
    const __m256i base = _mm256_set1_epi8((char)(visit->level - 1)), one = _mm256_set1_epi8(1),
                  two = _mm256_set1_epi8(2);
    const struct byte_lanes *parent = &distances[visit->parent];
    /* The parent stands in for each neighbour that is left out. */
    const __m256i listed = _mm256_loadu_si256((const void *)visit->neighbours);
    const __m256i known = _mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)end), listed);
    uint32_t offsets[LEAP_COUNT];
    _mm256_storeu_si256(
        (void *)offsets,
        _mm256_slli_epi32(
            _mm256_blendv_epi8(_mm256_set1_epi32((int32_t)visit->parent), listed, known), 6));

    __m256i low = half_above(parent, 0, base), high = half_above(parent, 1, base);
    __m256i most_low = low, most_high = high;
    for (size_t leap = 0; leap < LEAP_COUNT; leap++) {
        const void *neighbour = (const char *)distances + offsets[leap];
        const __m256i its_low = half_above(neighbour, 0, base),
                      its_high = half_above(neighbour, 1, base);
        low = _mm256_min_epu8(low, its_low);
        high = _mm256_min_epu8(high, its_high);
        most_low = _mm256_max_epu8(most_low, its_low);
        most_high = _mm256_max_epu8(most_high, its_high);
    }
    const __m256i widest =
        _mm256_max_epu8(_mm256_sub_epi8(most_low, low), _mm256_sub_epi8(most_high, high));
    low = _mm256_add_epi8(low, base);
    high = _mm256_add_epi8(high, base);
    _mm256_store_si256((void *)distances[here].lane, _mm256_add_epi8(low, one));
    _mm256_store_si256((void *)(distances[here].lane + PLACES / 2), _mm256_add_epi8(high, one));
    if (!_mm256_movemask_epi8(_mm256_cmpgt_epi8(widest, two))) return 0;

    uint32_t improvable = 0;
    for (size_t leap = 0; leap < LEAP_COUNT; leap++) {
        const void *neighbour = (const char *)distances + offsets[leap];
        const __m256i gap =
            _mm256_max_epu8(half_above(neighbour, 0, low), half_above(neighbour, 1, high));
        improvable |= (uint32_t)(_mm256_movemask_epi8(_mm256_cmpgt_epi8(gap, two)) != 0) << leap;
    }
    return improvable;
}

TARGET_AVX2 void knight__settle_level_avx2(const struct maze_search *search, uint32_t begin,
                                           uint32_t end) {
    settle_level(search, begin, end, relax_visit_avx2);
}
#endif
