/* The scanner for any CPU. It takes a number and the byte after it at each step, and finds the
 * number's length and value by arithmetic on four bytes at once: a loop over digits would guess
 * wrong at nearly every number. */
#include "scan.h"
#include "util/little_endian.h"

struct digits {
    uint32_t count, value;
};

/* Of the next four bytes, those that lead and are digits. */
static inline struct digits leading_digits(const char *at) {
    const uint32_t bytes = load_u32((const uint8_t *)at) ^ 0x30303030;
    const uint32_t others = ((bytes + 0x76767676) | bytes) & 0x80808080;
    const uint32_t below_first = (others - 1) & ~others;
    const uint32_t count = (below_first >> 7 & 0x01010101) * 0x01010101 >> 24;
    const uint32_t aligned = (uint32_t)((uint64_t)bytes << (32 - 8 * count));
    const uint32_t pairs = (aligned * 10 + (aligned >> 8)) & 0x00ff00ff;
    return (struct digits){count, (pairs * 100 + (pairs >> 16)) & 0xffff};
}

/* How far a row has come: the numbers, and the separators after them. */
struct row {
    uint32_t numbers, separators;
    const char *begin;
};

static bool number_fits(const struct grammar *grammar, struct row *row, size_t digits) {
    if (!grammar->rows) return digits <= MAX_PLAIN_DIGITS;
    if (row->numbers == grammar->columns) return false;
    if (grammar->separator != BLANKS && row->separators != row->numbers) return false;
    const bool ignored = grammar->ignored >> row->numbers++ & 1;
    return digits <= MAX_PLAIN_DIGITS || ignored;
}

static bool line_end_fits(const struct grammar *grammar, struct row *row, const char *at) {
    const bool full = row->numbers == grammar->columns && row->separators < grammar->columns &&
                      at - row->begin <= MAX_LINE;
    *row = (struct row){.begin = at};
    return full || !grammar->rows;
}

static bool gap_fits(const struct grammar *grammar, struct row *row, char c) {
    if (c == ' ') return true;
    if (!grammar->rows) return c == '\t';
    return c == grammar->separator && ++row->separators == row->numbers;
}

struct scan scan_portable(const struct grammar *grammar, struct text text, uint32_t *numbers) {
    const char *const end = text.at + text.size;
    struct row row = {.begin = text.at};
    struct scan scan = {0};
    for (const char *at = text.at; end - at > MAX_PLAIN_DIGITS; at++) {
        const char *const first = at;
        const struct digits digits = leading_digits(at);
        at += digits.count;
        while (at < end && is_digit(*at))
            at++;
        if (at == end || (at > first && !number_fits(grammar, &row, (size_t)(at - first)))) break;

        const bool line_end = ends_line(text, (size_t)(at - text.at));
        if (line_end ? !line_end_fits(grammar, &row, at)
                     : *at != '\n' && !gap_fits(grammar, &row, *at))
            break;
        numbers[scan.numbers] = digits.value;
        scan.numbers += at > first;
        scan.lines += line_end;
        scan.bytes = (size_t)(at + 1 - text.at);
    }
    return scan;
}
