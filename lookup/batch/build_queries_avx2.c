/* A query is one vector, so a row becomes a query by one permutation, if its columns lie within
 * eight. A knight's query is shorter than the vector, and the next one overwrites the excess. */
#include "build_queries.h"

#if HAVE_AVX2
#include <immintrin.h>

TARGET_AVX2 void build_queries_avx2(const struct query_plan *how, const uint32_t *numbers,
                                    size_t count, int32_t *queries) {
    const __m256i pick = _mm256_loadu_si256((const void *)how->pick);
    const __m256i keep = _mm256_loadu_si256((const void *)how->keep);
    const __m256i add = _mm256_loadu_si256((const void *)how->add);
    const size_t columns = how->columns, size = how->query_fields;
    const uint32_t *row = numbers + how->first;
    int32_t *out = queries;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++, out += size, row += columns) {
        const __m256i picked =
            _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const void *)row), pick);
        _mm256_storeu_si256((void *)out, _mm256_add_epi32(picked & keep, add));
    }
}
#endif
