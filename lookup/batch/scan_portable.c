/* The scanner's steps in portable C. Compilers vectorise most of these loops. */
#include "scan_slices.h"
#include "util/little_endian.h"

enum byte_kind { DIGIT_BIT, LINE_FEED_BIT, RETURN_BIT, SEPARATOR_BIT };

/* Makes a mask of one bit from each of 64 bytes. The multiplication gathers the bits of eight bytes
 * into its top byte. */
static inline uint64_t gather_bits(const uint8_t *kinds, uint32_t bit) {
    const uint64_t kept = UINT64_C(0x0101010101010101) << bit;
    const uint64_t factor = UINT64_C(0x0102040810204080) >> bit;
    uint64_t mask = 0;
#pragma GCC unroll 8
    for (size_t i = SLICE; i > 0; i -= 8)
        mask = mask << 8 | (load_u64(kinds + i - 8) & kept) * factor >> 56;
    return mask;
}

static inline struct byte_masks classify(const char *slice, char separator) {
    uint8_t kinds[SLICE], others = 0, any = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < SLICE; i++) {
        const char c = slice[i];
        kinds[i] =
            (uint8_t)(((uint8_t)(c - '0') < 10 ? 1 << DIGIT_BIT : 0) |
                      (c == '\n' ? 1 << LINE_FEED_BIT : 0) | (c == '\r' ? 1 << RETURN_BIT : 0) |
                      (c == separator ? 1 << SEPARATOR_BIT : 0));
        others |= (uint8_t)((kinds[i] == 0) & (c != ' '));
        any |= kinds[i];
    }
    return (struct byte_masks){gather_bits(kinds, DIGIT_BIT), gather_bits(kinds, LINE_FEED_BIT),
                               any >> RETURN_BIT & 1 ? gather_bits(kinds, RETURN_BIT) : 0,
                               gather_bits(kinds, SEPARATOR_BIT), !others};
}

static inline uint32_t *copy_digits(const struct grammar *grammar, const char *slice, uint64_t ends,
                                    uint32_t *out) {
    enum { AT_ONCE = 8 }; /* Copying a few too many makes the loop's end easier to predict. */
    uint32_t *const end = out + count_bits(ends);
    const uint8_t *before = (const uint8_t *)slice - MAX_SCANNED_DIGITS;
    (void)grammar;
    for (; out < end; out += AT_ONCE)
        for (size_t i = 0; i < AT_ONCE; i++, ends &= ends - 1)
            out[i] = load_u32(before + lowest_bit(ends | UINT64_C(1) << 63));
    return end;
}

static inline void convert(uint32_t *numbers, size_t count, bool single_digits) {
    (void)single_digits;
    for (size_t i = 0; i < count; i++) {
        const uint32_t bytes = numbers[i] ^ 0x30303030;
        uint32_t others = (((bytes & 0x7f7f7f7f) + 0x76767676) | bytes) & 0x80808080;
        others |= others >> 8;
        others |= others >> 16;
        const uint32_t digits = bytes & 0x0f0f0f0f & ~(others - (others >> 7));
        const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00ff00ff;
        numbers[i] = (pairs & 0xff) * 100 + (pairs >> 16);
    }
}

void scan_portable(const struct grammar *grammar, struct text text, bool mid_line,
                   struct scan *scan) {
    scan_slices(grammar, text, mid_line, scan,
                (struct scan_steps){classify, NULL, copy_digits, convert});
}
