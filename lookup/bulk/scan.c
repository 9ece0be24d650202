/* The scanner for any CPU, a byte at a time. */
#include "scan.h"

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
    for (const char *at = text.at; at < end; at++) {
        const char *const first = at;
        uint32_t value = 0;
        for (; at < end && is_digit(*at); at++)
            value = value * 10 + (uint32_t)(*at - '0');
        if (at == end || (at > first && !number_fits(grammar, &row, (size_t)(at - first)))) break;

        const bool line_end = *at == '\r' || (*at == '\n' && (at == text.at || at[-1] != '\r'));
        if (line_end ? !line_end_fits(grammar, &row, at)
                     : *at != '\n' && !gap_fits(grammar, &row, *at))
            break;
        numbers[scan.numbers] = value;
        scan.numbers += at > first;
        scan.lines += line_end;
        scan.bytes = (size_t)(at + 1 - text.at);
    }
    return scan;
}
