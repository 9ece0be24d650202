/* Computes formula_far in eight vector lanes. Short trips are then answered one by one. */
#include "formula.h"

#if HAVE_AVX2
#include "util/avx2.h"

TARGET_AVX2 size_t formula_avx2(const knight_query *queries, size_t count, int32_t *moves) {
    const __m256i one = _mm256_set1_epi32(1), two = _mm256_set1_epi32(2);
    size_t done = 0;
    for (; count - done >= LANES; done += LANES) {
        prefetch_queries(queries, done, count);
        const struct fields pair = load_fields(&queries[done].from, sizeof *queries);
        const __m256i dx = gap(pair.a, pair.c), dy = gap(pair.b, pair.d);
        const __m256i far = _mm256_max_epi32(dx, dy), sum = _mm256_add_epi32(dx, dy);
        const __m256i least = _mm256_max_epi32(
            _mm256_srli_epi32(_mm256_add_epi32(far, one), 1),
            _mm256_mulhi_epu16(_mm256_add_epi32(sum, two), _mm256_set1_epi32(21846)));
        _mm256_storeu_si256((void *)&moves[done], _mm256_add_epi32(least, (least ^ sum) & one));
        for (uint32_t left = lane_bits(at_most(far, _mm256_set1_epi32(3))); left; left &= left - 1)
            moves[done + _tzcnt_u32(left)] = formula(&queries[done + _tzcnt_u32(left)]);
    }
    return done;
}
#endif
