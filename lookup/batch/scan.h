/* Turning plain text into numbers, 64 bytes at a time.
 *
 * Plain text is a part of the grammar that is small enough to check with bit masks: numbers of one
 * to four digits, blanks, line ends, and in rows exactly the expected separators. A scanner stops
 * at the first 64 bytes that hold anything else, and does not say why. */
#ifndef BATCH_SCAN_H
#define BATCH_SCAN_H

#include "cli/query/layout.h"
#include "util/cpu.h"

enum {
    MAX_PLAIN_DIGITS = 4,
    MAX_PLAIN_COLUMNS = 32,
    SCAN_WORD = 64, /* bytes, which is a bit for each in a mask */
    SCAN_SLACK = 16 /* numbers that a scanner may write past the last */
};

struct grammar {
    bool rows;        /* Otherwise numbers may stand in any white space. */
    char separator;   /* of rows */
    uint32_t columns; /* numbers in a query */
    uint32_t ignored; /* a bit for each column whose numbers may be of any length */

    /* For each set of places, within 8 bytes, at which numbers end: a byte shuffle that gathers the
     * four bytes before each. It applies to those 8 bytes and the 8 before them. */
    _Alignas(16) uint8_t shuffles[256][16];
};

struct scan {
    size_t bytes;   /* all plain */
    size_t numbers; /* that end within them */
    size_t lines;   /* likewise; a CRLF counts at its CR */
};

/* Whether a scan counts a line here. No CR before the text matters: see reader_allowance. */
static inline bool ends_line(struct text text, size_t at) {
    return text.at[at] == '\r' || (text.at[at] == '\n' && (at == 0 || text.at[at - 1] != '\r'));
}

/* The text begins between two queries, and FRONT_PAD bytes before it can be read. `numbers` has
 * room for one in every two bytes, and SCAN_SLACK. */
typedef struct scan scanner(const struct grammar *grammar, struct text text, uint32_t *numbers);

/* Completes the grammar, and returns the scanner for this instruction set. */
scanner *choose_scanner(struct grammar *grammar);

#if HAVE_AVX2
scanner scan_avx2;
#endif
#if HAVE_NEON
scanner scan_neon;
#endif

#endif
