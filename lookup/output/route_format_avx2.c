/* The squares of a route as text, eight at a time. Each number becomes three digits and a
 * separator, and a shuffle then drops the leading zeros. */
#include "route_format.h"

#if HAVE_AVX2
#include "util/avx2.h"

#include <pthread.h>

enum {
    SQUARES_AT_ONCE = 8,
    HALF = 16,
    NUMBER_SIZE = sizeof "000," - 1,
    LEAST_SQUARE_SIZE = sizeof "0,0 " - 1
};

/* Half a vector holds the text of four numbers. The index of its shuffle has two bits for each
 * number, which say whether the first and the second digit are shown. */
static _Alignas(HALF) uint8_t shuffles[UINT8_MAX + 1][HALF];

static void make_shuffles(void) {
    for (uint32_t shown = 0; shown <= UINT8_MAX; shown++) {
        uint8_t *kept = shuffles[shown];
        for (uint32_t byte = 0; byte < HALF; byte++) {
            const uint32_t number = byte / NUMBER_SIZE, digit = byte % NUMBER_SIZE;
            if (digit >= 2 || shown >> (2 * number + digit) & 1) *kept++ = (uint8_t)byte;
        }
    }
}

TARGET_AVX2 static inline char *put_half(char *out, __m128i text, size_t shown) {
    const __m128i shuffle = _mm_load_si128((const void *)shuffles[shown]);
    _mm_storeu_si128((void *)out, _mm_shuffle_epi8(text, shuffle));
    return out + HALF / 2 + _mm_popcnt_u64(shown);
}

/* Where the text of eight squares stands, and which of its digits are shown. */
struct eight_squares {
    char *begin;
    uint32_t shown;
};

/* Returns the blank after one of the eight squares. */
TARGET_AVX2 static inline char *blank_after(struct eight_squares text, size_t square) {
    /* Each mask has the bits of the squares up to one. The bytes of `shown` are for the squares 0
     * and 1, 4 and 5, 2 and 3, and 6 and 7, since packing works on each half of a vector. */
    static const uint32_t up_to[SQUARES_AT_ONCE] = {0x0000000f, 0x000000ff, 0x000f00ff, 0x00ff00ff,
                                                    0x00ff0fff, 0x00ffffff, 0x0fffffff, 0xffffffff};
    return text.begin + (square + 1) * LEAST_SQUARE_SIZE +
           _mm_popcnt_u32(text.shown & up_to[square]) - 1;
}

/* `numbers` has 16-bit lanes below 1000, in the order that packing two vectors of squares gives. */
TARGET_AVX2 static inline char *put_eight_squares(char *out, __m256i numbers,
                                                  struct eight_squares *text) {
    /* The high half of a product with 65536 / d, rounded up, is the quotient by d. */
    const __m256i hundreds = _mm256_mulhi_epu16(numbers, _mm256_set1_epi16(656)),
                  tens = _mm256_mulhi_epu16(numbers, _mm256_set1_epi16(6554));
    const __m256i quotients = _mm256_or_si256(hundreds, _mm256_slli_epi16(tens, 8));
    const __m256i front_digits =
        _mm256_sub_epi16(quotients, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(10 << 8)));
    const __m256i last_digits =
        _mm256_sub_epi16(numbers, _mm256_mullo_epi16(tens, _mm256_set1_epi16(10)));
    const __m256i fronts = _mm256_or_si256(front_digits, _mm256_set1_epi8('0')),
                  backs =
                      _mm256_or_si256(last_digits, _mm256_broadcastd_epi32(_mm_loadu_si32("0,0 ")));
    const __m256i first = _mm256_unpacklo_epi16(fronts, backs),
                  second = _mm256_unpackhi_epi16(fronts, backs);

    const size_t shown =
        (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(quotients, _mm256_setzero_si256()));
    *text = (struct eight_squares){out, (uint32_t)shown};
    out = put_half(out, _mm256_castsi256_si128(first), shown & 0xff);
    out = put_half(out, _mm256_extracti128_si256(first, 1), shown >> 16 & 0xff);
    out = put_half(out, _mm256_castsi256_si128(second), shown >> 8 & 0xff);
    return put_half(out, _mm256_extracti128_si256(second, 1), shown >> 24);
}

TARGET_AVX2 char *put_squares_avx2(char *out, struct squares squares, int32_t base, bool row_first,
                                   const size_t *line_ends, size_t lines) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_shuffles);

    const __m256i most = _mm256_set1_epi16(SMALL_NUMBERS - 1);
    __m256i greatest = most;
    /* A square's lanes are negative, and so are loaded, for as long as the route has that square.
     */
    const __m256i four = _mm256_set1_epi32(4);
    __m256i wanted = _mm256_sub_epi32(_mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3),
                                      _mm256_set1_epi32((int32_t)squares.count));
    struct eight_squares texts[MOST_VECTOR_SQUARES / SQUARES_AT_ONCE];
    size_t done = 0;
    for (; done < squares.count; done += SQUARES_AT_ONCE) {
        const int32_t *at = (const int32_t *)(squares.at + done);
        const __m256i later = _mm256_add_epi32(wanted, four);
        __m256i packed = _mm256_packus_epi32(_mm256_maskload_epi32(at, wanted),
                                             _mm256_maskload_epi32(at + LANES, later));
        if (row_first) packed = _mm256_slli_epi32(packed, 16) | _mm256_srli_epi32(packed, 16);
        wanted = _mm256_add_epi32(later, four);
        const __m256i numbers = _mm256_add_epi16(packed, _mm256_set1_epi16((int16_t)base));
        greatest = _mm256_max_epu16(greatest, numbers);
        out = put_eight_squares(out, numbers, &texts[done / SQUARES_AT_ONCE]);
    }
    if (_mm256_movemask_epi8(_mm256_cmpeq_epi16(greatest, most)) != -1) return NULL;
    for (size_t i = 0; i < lines; i++) {
        const size_t last = line_ends[i] - 1;
        *blank_after(texts[last / SQUARES_AT_ONCE], last % SQUARES_AT_ONCE) = '\n';
    }
    /* The squares that filled up the last vector are taken back. */
    return out - (done - squares.count) * LEAST_SQUARE_SIZE;
}
#endif
