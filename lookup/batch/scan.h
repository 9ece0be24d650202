/* Turning plain text into numbers, quickly.
 *
 * Plain text is a part of the grammar small enough to prove with bit masks: numbers of one to four
 * digits, blanks, line ends, and in rows exactly the expected separators. A scanner stops at or
 * before anything else, and says nothing of why: that is for the careful reader. */
#ifndef BATCH_SCAN_H
#define BATCH_SCAN_H

#include "input/layout.h"
#include "util/cpu.h"

enum {
    MAX_PLAIN_DIGITS = 4,
    MAX_PLAIN_COLUMNS = 16,
    MAX_ROW_EVENTS = 2 * MAX_PLAIN_COLUMNS,
    SCAN_WORD = 64,
    SCAN_SLACK = 16 /* numbers that a scanner may write past the last */
};

struct grammar {
    bool rows;
    char separator;   /* of rows */
    uint32_t columns; /* numbers in a query */
    uint32_t ignored; /* a bit for each column whose numbers may be any length */

    /* For the vector scanner. The events of a row are its numbers, separators and line end. */
    uint64_t numbers_from[MAX_ROW_EVENTS];   /* by event: which of the next 64 are numbers */
    uint64_t line_ends_from[MAX_ROW_EVENTS]; /* and which are line ends */
    uint8_t event_in_row[MAX_ROW_EVENTS + SCAN_WORD];
    uint64_t ignored_from[MAX_PLAIN_COLUMNS]; /* by column: which of the next 64 numbers are */
    uint8_t shuffles[256][16];                /* by where numbers end in 8 bytes */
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

scanner scan_portable;

#if HAVE_AVX2
void prepare_avx2(struct grammar *grammar);
scanner scan_avx2;
#endif

#endif
