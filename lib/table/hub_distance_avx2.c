/* A distance by hubs, with sixteen floors or a whole row in one vector. */
#include "hub_lookup.h"

#if HAVE_AVX2
#include <immintrin.h>

enum { FLOOR_LANES = 16 };

/* From entry GATES_AT_ONCE - n on, there are n entries of 0, and then entries of all ones. */
#define EIGHT_UNUSED -1, -1, -1, -1, -1, -1, -1, -1
static const int16_t UNUSED_LANES[2 * GATES_AT_ONCE] = {
    [GATES_AT_ONCE] = EIGHT_UNUSED, EIGHT_UNUSED, EIGHT_UNUSED, EIGHT_UNUSED};

static inline uint32_t gates_at_once(uint32_t count) {
    return count < GATES_AT_ONCE ? count : GATES_AT_ONCE;
}

TARGET_AVX2 static inline __m256i load_words(const void *words) {
    return _mm256_loadu_si256(words);
}

TARGET_AVX2 static inline __m256i load_floors(struct floors floors, size_t first) {
    return _mm256_add_epi16(load_words(floors.a + first), load_words(floors.b + first));
}

/* The least of sixteen unsigned words, in the lowest word. */
TARGET_AVX2 static inline __m128i least_word(__m256i words) {
    return _mm_minpos_epu16(
        _mm_min_epu16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)));
}

/* A bit for each word of two vectors that is all ones. */
TARGET_AVX2 static inline uint32_t word_bits(__m256i low, __m256i high) {
    const __m256i bytes = _mm256_packs_epi16(low, high);
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

TARGET_AVX2 static inline uint32_t floors_up_to_avx2(struct floors floors, uint16_t most) {
    const __m256i limit = _mm256_set1_epi16((int16_t)most);
    const __m256i low = _mm256_max_epu16(load_floors(floors, 0), limit),
                  high = _mm256_max_epu16(load_floors(floors, FLOOR_LANES), limit);
    const uint32_t bits =
        word_bits(_mm256_cmpeq_epi16(low, limit), _mm256_cmpeq_epi16(high, limit));
    return _bzhi_u32(bits, gates_at_once(floors.count));
}

TARGET_AVX2 static inline uint32_t lowest_floor_avx2(struct floors floors) {
    uint32_t lowest = UINT32_MAX, first = 0;
    do {
        const int16_t *const unused =
            UNUSED_LANES + GATES_AT_ONCE - gates_at_once(floors.count - first);
        const __m256i low = load_floors(floors, first) | load_words(unused);
        const __m256i high =
            load_floors(floors, first + FLOOR_LANES) | load_words(unused + FLOOR_LANES);
        const __m128i least = least_word(_mm256_min_epu16(low, high));
        const __m256i everywhere = _mm256_broadcastw_epi16(least);
        const uint32_t bits =
            word_bits(_mm256_cmpeq_epi16(low, everywhere), _mm256_cmpeq_epi16(high, everywhere));
        const uint32_t found =
            (uint32_t)_mm_cvtsi128_si32(least) << GATE_BITS | (first + _tzcnt_u32(bits));
        lowest = found < lowest ? found : lowest;
    } while ((first += GATES_AT_ONCE) < floors.count);
    return (uint16_t)lowest;
}

TARGET_AVX2 static inline uint32_t least_sum_avx2(const uint8_t *a, const uint8_t *b) {
    const __m256i sums = _mm256_add_epi8(load_words(a), load_words(b));
    /* Each word becomes the lesser of its two bytes. */
    return (uint16_t)_mm_cvtsi128_si32(
        least_word(_mm256_min_epu8(sums, _mm256_srli_epi16(sums, 8))));
}

#define AVX2_ARITHMETIC                                                                            \
    ((struct hub_arithmetic){lowest_floor_avx2, floors_up_to_avx2, least_sum_avx2})

TARGET_AVX2 int32_t knight__hub_distance_avx2(const struct hubs *hubs, struct ends ends,
                                              int32_t least) {
    return look_up_one(AVX2_ARITHMETIC, hubs, ends, least);
}

TARGET_AVX2 void knight__hub_distances_avx2(const struct hubs *hubs, const struct ends *ends,
                                            size_t count, int32_t *moves) {
    look_up_many(AVX2_ARITHMETIC, hubs, ends, count, moves);
}
#endif
