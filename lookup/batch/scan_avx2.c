/* The scanner's steps, and the builder of queries, with AVX2. Digits are copied by a byte shuffle
 * from eight bytes of text at a time. A shuffle costs the same however many numbers end in those
 * bytes, so no branch depends on the text. */
#include "scan_slices.h"

#if HAVE_AVX2
#include <immintrin.h>

#define KERNEL TARGET_AVX2 static inline

KERNEL uint64_t bits_of(__m256i low, __m256i high) {
    const uint64_t high_bits = (uint32_t)_mm256_movemask_epi8(high);
    return (uint32_t)_mm256_movemask_epi8(low) | high_bits << 32;
}

KERNEL __m256i equal_to(__m256i bytes, char c) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(c));
}

/* The addition moves `first` to the least signed byte, where one comparison is enough. */
KERNEL __m256i within(__m256i bytes, uint8_t first, uint8_t last) {
    if (first == last) return equal_to(bytes, (char)first);
    return _mm256_cmpgt_epi8(_mm256_set1_epi8((char)(INT8_MIN + last - first + 1)),
                             _mm256_add_epi8(bytes, _mm256_set1_epi8((char)(128 - first))));
}

KERNEL __m256i digits_of(__m256i bytes) { return within(bytes, '0', '9'); }

/* The low half of a byte picks the one white space that the byte could be. */
KERNEL __m256i plain_bytes(__m256i bytes, char separator) {
    const __m256i white_space = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        ' ', 0, 0, 0, 0, 0, 0, 0, 0, separator == '\t' ? '\t' : 0, '\n', 0, 0, '\r', 0, 0));
    const __m256i plain =
        digits_of(bytes) | _mm256_cmpeq_epi8(_mm256_shuffle_epi8(white_space, bytes), bytes);
    if (separator == '\t') return plain;
    return plain | equal_to(bytes, separator);
}

KERNEL struct byte_masks classify(const char *slice, char separator) {
    const __m256i low = _mm256_loadu_si256((const void *)slice),
                  high = _mm256_loadu_si256((const void *)(slice + 32));
    return (struct byte_masks){
        bits_of(digits_of(low), digits_of(high)),
        bits_of(equal_to(low, '\n'), equal_to(high, '\n')),
        bits_of(equal_to(low, '\r'), equal_to(high, '\r')),
        bits_of(equal_to(low, separator), equal_to(high, separator)),
        _mm256_movemask_epi8(plain_bytes(low, separator) & plain_bytes(high, separator)) == -1};
}

KERNEL uint64_t find(const char *slice, uint8_t first, uint8_t last, uint8_t ignored) {
    const __m256i set = _mm256_set1_epi8((char)ignored);
    return bits_of(within(_mm256_loadu_si256((const void *)slice) | set, first, last),
                   within(_mm256_loadu_si256((const void *)(slice + 32)) | set, first, last));
}

KERNEL uint32_t *copy_digits(const struct grammar *grammar, const char *slice, uint64_t ends,
                             uint32_t *out) {
#pragma GCC unroll 8
    for (size_t i = 0; i < SLICE; i += 8) {
        /* `here` is the shuffle's offset: bits i to i + 7 of `ends`, times 16. */
        const uint64_t here = (i == 0 ? ends << 4 : ends >> (i - 4)) & 0xff0;
        const __m128i bytes = _mm_loadu_si128((const void *)(slice + i - 8));
        const __m128i shuffle =
            _mm_loadu_si128((const void *)((const char *)grammar->shuffles + here));
        _mm_storeu_si128((void *)out, _mm_shuffle_epi8(bytes, shuffle));
        out += _mm_popcnt_u64(here);
    }
    return out;
}

/* A number's last digit is its lowest byte. Adding 1 to the mask of digits clears just the run of
 * digits that begins there. */
KERNEL __m256i convert_eight(__m256i bytes) {
    const __m256i digits = digits_of(bytes),
                  run = digits & ~_mm256_add_epi32(digits, _mm256_set1_epi32(1));
    const __m256i pairs =
        _mm256_maddubs_epi16(bytes & _mm256_set1_epi8(0x0f) & run, _mm256_set1_epi16(10 << 8 | 1));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
}

/* Text in which no number has two digits, as on a chessboard, takes a cheaper conversion. */
KERNEL void convert(uint32_t *numbers, size_t count, bool single_digits) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += 8) {
        const __m256i bytes = _mm256_loadu_si256((const void *)&numbers[i]);
        const __m256i last_digits = bytes & _mm256_set1_epi32(0x0f);
        _mm256_storeu_si256((void *)&numbers[i],
                            single_digits ? last_digits : convert_eight(bytes));
    }
}

TARGET_AVX2 void scan_avx2(const struct grammar *grammar, struct text text, bool mid_line,
                           struct scan *scan) {
    scan_slices(grammar, text, mid_line, scan,
                (struct scan_steps){classify, find, copy_digits, convert});
}

/* A query is one vector, so its numbers become its fields by one permutation. A plain query is
 * shorter than the vector, and the next query overwrites the excess. */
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
