/* The scanner, 64 bytes at a time, with no branch that depends on plain text.
 *
 * Each kind of byte becomes a 64-bit mask, and shifts of those find where numbers end and whether
 * any is too long. To check rows, pdep deals the next part of one repeating pattern out to the
 * events (numbers, separators, line ends), and each must get its own kind.
 *
 * A table of shuffles lifts out the last four bytes of every number, from eight bytes of text at a
 * time; that costs the same however many numbers there are. A second pass converts them. */
#include "scan.h"

#if HAVE_AVX2
#include <immintrin.h>

#define KERNEL TARGET_AVX2 __attribute__((always_inline)) static inline

static uint64_t repeated(uint64_t pattern, uint32_t period, uint32_t first) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < SCAN_WORD; i++)
        bits |= (pattern >> (first + i) % period & 1) << i;
    return bits;
}

void prepare_avx2(struct grammar *grammar) {
    const bool separated = grammar->separator != BLANKS;
    const uint32_t events = separated ? 2 * grammar->columns : grammar->columns + 1;
    const uint64_t line_end = UINT64_C(1) << (events - 1);
    const uint64_t numbers = separated ? UINT64_C(0x55555555) : line_end - 1;
    for (uint32_t i = 0; i < events; i++) {
        grammar->numbers_from[i] = repeated(numbers, events, i);
        grammar->line_ends_from[i] = repeated(line_end, events, i);
    }
    for (uint32_t i = 0; i < sizeof grammar->event_in_row; i++)
        grammar->event_in_row[i] = i < events ? (uint8_t)i : grammar->event_in_row[i - events];
    for (uint32_t i = 0; i < grammar->columns; i++)
        grammar->ignored_from[i] = repeated(grammar->ignored, grammar->columns, i);

    /* A shuffle sees the eight bytes before its own too. No two numbers end side by side. */
    for (uint32_t ends = 0; ends < COUNT_OF(grammar->shuffles); ends++) {
        uint8_t *out = grammar->shuffles[ends];
        for (uint32_t end = 0; end < 8 && !(ends & ends << 1); end++)
            for (uint32_t back = MAX_PLAIN_DIGITS; back > 0 && ends >> end & 1; back--)
                *out++ = (uint8_t)(8 + end - back);
    }
}

struct word {
    __m256i low, high;
};

KERNEL uint64_t bits_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high)
                                                     << 32;
}

KERNEL uint64_t find_either(struct word word, char first, char second) {
    const __m256i a = _mm256_set1_epi8(first), b = _mm256_set1_epi8(second);
    return bits_of(_mm256_cmpeq_epi8(word.low, a) | _mm256_cmpeq_epi8(word.low, b),
                   _mm256_cmpeq_epi8(word.high, a) | _mm256_cmpeq_epi8(word.high, b));
}

KERNEL uint64_t find_byte(struct word word, char c) { return find_either(word, c, c); }

/* Moves '0' to the least signed byte, where one comparison is enough. */
KERNEL __m256i non_digits(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')),
                             _mm256_set1_epi8(INT8_MIN + 9));
}

/* The mask as it stands `by` bytes earlier. */
KERNEL uint64_t earlier(uint64_t mask, uint64_t previous, int by) {
    return mask << by | previous >> (SCAN_WORD - by);
}

KERNEL uint32_t *lift_numbers(const struct grammar *grammar, const char *at, uint64_t ends,
                              uint32_t *out) {
#pragma GCC unroll 8
    for (size_t i = 0; i < SCAN_WORD; i += 8) {
        /* These eight bits, times the size of a shuffle. */
        const uint64_t here = (i == 0 ? ends << 4 : ends >> (i - 4)) & 0xff0;
        const __m128i bytes = _mm_loadu_si128((const void *)(at + i - 8));
        const __m128i shuffle =
            _mm_loadu_si128((const void *)((const char *)grammar->shuffles + here));
        _mm_storeu_si128((void *)out, _mm_shuffle_epi8(bytes, shuffle));
        out += _mm_popcnt_u64(here);
    }
    return out;
}

/* Of each four bytes, only the digits after the last byte of any other kind count. */
KERNEL void convert(uint32_t *numbers, size_t count) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += 8) {
        const __m256i bytes = _mm256_loadu_si256((const void *)&numbers[i]);
        __m256i before = non_digits(bytes);
        before |= _mm256_srli_epi32(before, 8);
        before |= _mm256_srli_epi32(before, 16);
        const __m256i digits = bytes & _mm256_set1_epi8(0x0f) & ~before;
        const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_storeu_si256((void *)&numbers[i],
                            _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100)));
    }
}

/* Which is all that a chessboard needs. */
KERNEL void convert_single_digits(uint32_t *numbers, size_t count) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += 8) {
        const __m256i last = _mm256_srli_epi32(_mm256_loadu_si256((const void *)&numbers[i]), 24);
        _mm256_storeu_si256((void *)&numbers[i], last & _mm256_set1_epi32(0x0f));
    }
}

/* A word with no event is refused, which keeps every row far below MAX_LINE. */
KERNEL bool follows_pattern(const struct grammar *grammar, uint32_t *event, uint64_t starts,
                            uint64_t separators, uint64_t line_ends) {
    const uint64_t events = starts | separators | line_ends;
    const uint64_t wrong = (_pdep_u64(grammar->numbers_from[*event], events) ^ starts) |
                           (_pdep_u64(grammar->line_ends_from[*event], events) ^ line_ends);
    *event = grammar->event_in_row[*event + (uint32_t)_mm_popcnt_u64(events)];
    return wrong == 0 && events != 0;
}

enum shape { NO_ROWS, BLANK_ROWS, SEPARATED_ROWS };

KERNEL struct scan scan_shape(const struct grammar *grammar, struct text text, uint32_t *numbers,
                              enum shape shape) {
    const char separator = grammar->separator;
    uint32_t *out = numbers, event = 0;
    uint64_t last_digits = 0, last_twos = 0, last_fours = 0, last_crs = 0, any_twos = 0;
    struct scan scan = {0};
    for (; text.size - scan.bytes >= SCAN_WORD; scan.bytes += SCAN_WORD) {
        const char *at = text.at + scan.bytes;
        const struct word word = {_mm256_loadu_si256((const void *)at),
                                  _mm256_loadu_si256((const void *)(at + 32))};
        const uint64_t digits = ~bits_of(non_digits(word.low), non_digits(word.high));
        const uint64_t lfs = find_byte(word, '\n'), crs = find_byte(word, '\r');
        const uint64_t separators = shape == SEPARATED_ROWS ? find_byte(word, separator) : 0;
        const uint64_t blanks = find_either(word, ' ', shape == NO_ROWS ? '\t' : ' ');
        if ((digits | lfs | crs | separators | blanks) != UINT64_MAX) break;

        const uint64_t after_digit = earlier(digits, last_digits, 1), ends = after_digit & ~digits;
        const uint64_t line_ends = crs | (lfs & ~earlier(crs, last_crs, 1));
        const uint64_t twos = digits & after_digit, fours = twos & earlier(twos, last_twos, 2);
        const uint64_t too_long = ends & earlier(fours, last_fours, 2);
        if (too_long && _pext_u64(too_long, ends) &
                            ~grammar->ignored_from[(uint32_t)(out - numbers) % grammar->columns])
            break;
        if (shape != NO_ROWS &&
            !follows_pattern(grammar, &event, digits & ~after_digit, separators, line_ends))
            break;

        out = lift_numbers(grammar, at, ends, out);
        scan.lines += (size_t)_mm_popcnt_u64(line_ends);
        any_twos |= twos;
        last_digits = digits;
        last_twos = twos;
        last_fours = fours;
        last_crs = crs;
    }
    scan.numbers = (size_t)(out - numbers);
    if (any_twos)
        convert(numbers, scan.numbers);
    else
        convert_single_digits(numbers, scan.numbers);
    return scan;
}

TARGET_AVX2 struct scan scan_avx2(const struct grammar *grammar, struct text text,
                                  uint32_t *numbers) {
    if (!grammar->rows) return scan_shape(grammar, text, numbers, NO_ROWS);
    if (grammar->separator == BLANKS) return scan_shape(grammar, text, numbers, BLANK_ROWS);
    return scan_shape(grammar, text, numbers, SEPARATED_ROWS);
}
#endif
