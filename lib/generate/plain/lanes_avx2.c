/* A leap for 256 starts in each step: lanes_move of lanes.c, four words at a time. */
#include "lanes.h"

#if HAVE_AVX2
#include <immintrin.h>

TARGET_AVX2 struct crossing knight__lanes_move_avx2(const uint64_t *source, uint64_t *waiting,
                                                    uint64_t *arrived, size_t words) {
    __m256i any_arrived = _mm256_setzero_si256(), any_waiting = any_arrived;
    for (size_t i = 0; i < words; i += WORDS_PER_VECTOR) {
        const __m256i leaving = _mm256_loadu_si256((const void *)&source[i]);
        const __m256i waited = _mm256_loadu_si256((const void *)&waiting[i]);
        const __m256i here = _mm256_loadu_si256((const void *)&arrived[i]) | (leaving & waited);
        const __m256i still = waited & ~leaving;
        _mm256_storeu_si256((void *)&arrived[i], here);
        _mm256_storeu_si256((void *)&waiting[i], still);
        any_arrived |= here;
        any_waiting |= still;
    }
    return (struct crossing){!_mm256_testz_si256(any_arrived, any_arrived),
                             !_mm256_testz_si256(any_waiting, any_waiting)};
}
#endif
