/* The body of every scanner. An instruction set supplies three steps: to turn 64 bytes into a mask
 * for each kind of byte, to copy out the last four bytes of each number, and to convert those. All
 * the checks are here, as arithmetic on the masks. Bit 0 is the first byte. */
#ifndef BATCH_SCAN_WORDS_H
#define BATCH_SCAN_WORDS_H

#include "scan.h"

struct byte_masks {
    uint64_t digits, line_feeds, returns;
    uint64_t gaps; /* the byte that may stand between numbers, besides a blank */
    bool plain;    /* Each byte is one of those, or a blank. */
};

struct scan_steps {
    struct byte_masks (*classify)(const char *word, char gap);
    /* `ends` marks the byte after each number. Returns the new end of `out`. */
    uint32_t *(*lift)(const struct grammar *grammar, const char *word, uint64_t ends,
                      uint32_t *out);
    /* In each four bytes, only the digits after the last byte of another kind count. */
    void (*convert)(uint32_t *numbers, size_t count, bool single_digits);
};

#define SCAN_INLINE ALWAYS_INLINE static inline

/* For each byte, the bit of the byte that stands `by` before it, which may lie in the last word. */
SCAN_INLINE uint64_t earlier(uint64_t mask, uint64_t last_mask, int by) {
    return mask << by | last_mask >> (SCAN_WORD - by);
}

/* The set bits of `mask` up to and including the lowest of `marks`. */
SCAN_INLINE uint32_t count_up_to(uint64_t mask, uint64_t marks) {
    return count_bits(mask & (marks ^ (marks - 1)));
}

/* `numbers` have ended before this word. */
SCAN_INLINE bool are_ignored(const struct grammar *grammar, uint64_t too_long, uint64_t ends,
                             uint32_t numbers) {
    uint32_t ignored = 1;
    for (; too_long; too_long &= too_long - 1)
        ignored &=
            grammar->ignored >> (numbers + count_up_to(ends, too_long) - 1) % grammar->columns;
    return ignored;
}

/* Whether every line that ends in this word has one row's worth of numbers. `owed` is how many the
 * line that is open at the start of the word still lacks. */
SCAN_INLINE bool rows_are_full(const struct grammar *grammar, uint64_t line_ends, uint64_t ends,
                               uint32_t owed) {
    uint32_t wrong = 0;
    for (; line_ends; line_ends &= line_ends - 1, owed += grammar->columns)
        wrong |= count_up_to(ends, line_ends) ^ owed;
    return wrong == 0;
}

/* Whether numbers and the marks that close cells take turns. If they do, subtracting the one mask
 * from the other sets just the bits from each number's start up to its mark. `open` carries that
 * from word to word. */
SCAN_INLINE bool take_turns(uint64_t starts, uint64_t closers, uint64_t *open) {
    const uint64_t inside = closers - starts - *open, before = inside << 1 | *open;
    *open = inside >> (SCAN_WORD - 1);
    return (inside & ~before) == starts && (before & ~inside) == closers;
}

enum text_shape { NO_ROWS, BLANK_ROWS, SEPARATED_ROWS };

SCAN_INLINE struct scan scan_shape(const struct grammar *grammar, struct text text,
                                   uint32_t *numbers, struct scan_steps steps,
                                   enum text_shape shape) {
    const char gap = (char)(shape == NO_ROWS ? '\t' : grammar->separator);
    uint32_t *out = numbers;
    /* `twos` marks each digit that ends a run of two or more, and `fours` of four or more. */
    uint64_t last_digits = 0, last_twos = 0, last_fours = 0, last_returns = 0, any_twos = 0,
             open = 0;
    struct scan scan = {0};
    for (; text.size - scan.bytes >= SCAN_WORD; scan.bytes += SCAN_WORD) {
        const char *word = text.at + scan.bytes;
        const struct byte_masks masks = steps.classify(word, gap);
        if (!masks.plain) break;
        const uint64_t digits = masks.digits, after_digit = earlier(digits, last_digits, 1),
                       ends = after_digit & ~digits;
        const uint64_t line_ends =
            masks.returns | (masks.line_feeds & ~earlier(masks.returns, last_returns, 1));
        const uint64_t twos = digits & after_digit, fours = twos & earlier(twos, last_twos, 2);
        const uint64_t too_long = ends & earlier(fours, last_fours, 2);
        const uint32_t count = (uint32_t)(out - numbers);
        if (too_long && !are_ignored(grammar, too_long, ends, count)) break;
        if (shape != NO_ROWS &&
            !rows_are_full(grammar, line_ends, ends,
                           ((uint32_t)scan.lines + 1) * grammar->columns - count))
            break;
        if (shape == SEPARATED_ROWS &&
            !take_turns(digits & ~after_digit, masks.gaps | line_ends, &open))
            break;

        out = steps.lift(grammar, word, ends, out);
        scan.lines += count_bits(line_ends);
        any_twos |= twos;
        last_digits = digits;
        last_twos = twos;
        last_fours = fours;
        last_returns = masks.returns;
    }
    scan.numbers = (size_t)(out - numbers);
    steps.convert(numbers, scan.numbers, !any_twos);
    return scan;
}

SCAN_INLINE struct scan scan_words(const struct grammar *grammar, struct text text,
                                   uint32_t *numbers, struct scan_steps steps) {
    if (!grammar->rows) return scan_shape(grammar, text, numbers, steps, NO_ROWS);
    if (grammar->separator == BLANKS) return scan_shape(grammar, text, numbers, steps, BLANK_ROWS);
    return scan_shape(grammar, text, numbers, steps, SEPARATED_ROWS);
}

#endif
