/* The scanner's steps with NEON, which follow those of scan_avx2.c. */
#include "scan_slices.h"

#if HAVE_NEON
#include <arm_neon.h>

enum { QUARTERS = SLICE / 16 };

/* NEON cannot take a bit from each byte, so each byte keeps one bit, and neighbours are added. */
static inline uint64_t bits_of(const uint8x16_t quarters[QUARTERS]) {
    const uint8x16_t own_bit = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    const uint8x16_t low = vpaddq_u8(quarters[0] & own_bit, quarters[1] & own_bit);
    const uint8x16_t all = vpaddq_u8(low, vpaddq_u8(quarters[2] & own_bit, quarters[3] & own_bit));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(all, all)), 0);
}

static inline uint8x16_t equal_to(uint8x16_t bytes, char c) {
    return vceqq_u8(bytes, vdupq_n_u8((uint8_t)c));
}

static inline uint8x16_t digits_of(uint8x16_t bytes) {
    return vcltq_u8(vsubq_u8(bytes, vdupq_n_u8('0')), vdupq_n_u8(10));
}

static inline struct byte_masks classify(const char *slice, char separator) {
    uint8x16_t digits[QUARTERS], line_feeds[QUARTERS], returns[QUARTERS], separators[QUARTERS],
        plain = vdupq_n_u8(UINT8_MAX);
    for (size_t i = 0; i < QUARTERS; i++) {
        const uint8x16_t bytes = vld1q_u8((const uint8_t *)slice + 16 * i);
        digits[i] = digits_of(bytes);
        line_feeds[i] = equal_to(bytes, '\n');
        returns[i] = equal_to(bytes, '\r');
        separators[i] = equal_to(bytes, separator);
        plain &= digits[i] | line_feeds[i] | returns[i] | separators[i] | equal_to(bytes, ' ');
    }
    return (struct byte_masks){bits_of(digits), bits_of(line_feeds), bits_of(returns),
                               bits_of(separators), vminvq_u8(plain) != 0};
}

static inline uint64_t find(const char *slice, uint8_t first, uint8_t last, uint8_t ignored) {
    uint8x16_t found[QUARTERS];
    for (size_t i = 0; i < QUARTERS; i++) {
        const uint8x16_t bytes = vld1q_u8((const uint8_t *)slice + 16 * i) | vdupq_n_u8(ignored);
        found[i] = vcleq_u8(bytes - vdupq_n_u8(first), vdupq_n_u8((uint8_t)(last - first)));
    }
    return bits_of(found);
}

static inline uint32_t *copy_digits(const struct grammar *grammar, const char *slice, uint64_t ends,
                                    uint32_t *out) {
    const uint64_t counts = vget_lane_u64(vreinterpret_u64_u8(vcnt_u8(vcreate_u8(ends))), 0);
    for (size_t i = 0; i < SLICE; i += 8) {
        const uint8x16_t bytes = vld1q_u8((const uint8_t *)slice + i - 8);
        vst1q_u8((uint8_t *)out, vqtbl1q_u8(bytes, vld1q_u8(grammar->shuffles[ends >> i & 0xff])));
        out += counts >> i & 0xff;
    }
    return out;
}

static inline void convert(uint32_t *numbers, size_t count, bool single_digits) {
    (void)single_digits;
    for (size_t i = 0; i < count; i += 4) {
        const uint8x16_t bytes = vld1q_u8((const uint8_t *)&numbers[i]);
        const uint32x4_t mask = vreinterpretq_u32_u8(digits_of(bytes)),
                         run = mask & ~(mask + vdupq_n_u32(1));
        const uint8x16_t digits = bytes & vdupq_n_u8(0x0f) & vreinterpretq_u8_u32(run);
        const uint16x8_t pairs =
            vpaddlq_u8(vmulq_u8(digits, vreinterpretq_u8_u16(vdupq_n_u16(10 << 8 | 1))));
        vst1q_u32(&numbers[i],
                  vpaddlq_u16(vmulq_u16(pairs, vreinterpretq_u16_u32(vdupq_n_u32(100 << 16 | 1)))));
    }
}

void scan_neon(const struct grammar *grammar, struct text text, bool mid_line, struct scan *scan) {
    scan_slices(grammar, text, mid_line, scan,
                (struct scan_steps){classify, find, copy_digits, convert});
}
#endif
