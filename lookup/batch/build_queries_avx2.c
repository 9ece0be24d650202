/* A query is one vector, so its numbers become its fields by one permutation. A plain query is
 * shorter than the vector, and the next query overwrites the excess. */
#include "build_queries.h"

#if HAVE_AVX2
#include <immintrin.h>

TARGET_AVX2 void build_queries_avx2(const struct query_picks *picks, const uint32_t *numbers,
                                    size_t count, int32_t *fields) {
    const __m256i pick = _mm256_loadu_si256((const void *)picks->pick);
    const __m256i keep = _mm256_loadu_si256((const void *)picks->keep);
    const __m256i add = _mm256_loadu_si256((const void *)picks->add);
    const size_t read = picks->numbers, written = picks->fields;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++, fields += written, numbers += read) {
        const __m256i picked =
            _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const void *)numbers), pick);
        _mm256_storeu_si256((void *)fields, _mm256_add_epi32(picked & keep, add));
    }
}
#endif
