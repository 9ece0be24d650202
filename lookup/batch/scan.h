/* Finding the numbers of queries with bit masks, a slice of 64 bytes at a time.
 *
 * Masks can check only a part of the grammar. A cell that is read must hold one to four digits.
 * With vector code, other cells may hold one line of text, quoted as in RFC 4180. Every row must
 * have just the expected cells. A scanner stops at the first slice that holds anything else. */
#ifndef BATCH_SCAN_H
#define BATCH_SCAN_H

#include "cli/query/case_lines.h"
#include "util/cpu.h"

enum {
    MAX_SCANNED_DIGITS = 4,
    MAX_SCANNED_COLUMNS = 64,
    SLICE = 64, /* the bytes that become one mask, a bit for each */
    STRIP_BYTES = 1 << 12,
    SCAN_SLACK = 16 /* how many numbers a scanner may write past the last */
};

struct grammar {
    bool rows; /* The queries are rows. Otherwise they are cases, with white space between numbers.
                */
    char separator;
    uint32_t columns;
    uint32_t numbers;                      /* how many of the columns are read */
    uint64_t is_read[MAX_SCANNED_COLUMNS]; /* all ones for each column that is read, and else 0 */
    const bool *bad_start; /* for each byte, whether a cell of text may not begin with that byte */

    struct case_rule cases; /* All zero, unless the lines of cases are checked. */
    /* For each count of numbers before a slice: which of the slice's first numbers begin a line, if
     * every case has the first case's shape. The bits are as in a shape. */
    uint8_t usual_starts[STRIP_BYTES / 2];

    /* The index is a mask of 8 bytes of text, with a bit for each byte that follows a number. The
     * shuffle gathers the four bytes before each such byte, last digit first. The shuffle's input
     * is the 8 bytes before the masked bytes, and then the masked bytes. */
    _Alignas(16) uint8_t shuffles[256][16];
};

struct scan {
    size_t bytes;                            /* how much of the text was scanned, in whole slices */
    size_t count, lines;                     /* how many numbers and lines end in those bytes */
    size_t queries;                          /* how many queries are known to be whole */
    uint64_t line_ends[STRIP_BYTES / SLICE]; /* a mask for each slice; a CRLF ends at its CR */
    uint64_t number_ends[STRIP_BYTES / SLICE]; /* for cases: the byte after each number */
    _Alignas(64) uint32_t numbers[STRIP_BYTES / 2 + SCAN_SLACK];
};

/* The text begins between two queries and has at most STRIP_BYTES. The FRONT_PAD bytes before the
 * text must be readable. `mid_line` says that a case has ended on the text's first line already,
 * and so that the line has passed check_rest_of_line. */
typedef void scanner(const struct grammar *grammar, struct text text, bool mid_line,
                     struct scan *scan);

/* Makes scanners check the lines of cases by this rule. */
void set_case_rule(struct grammar *grammar, struct case_rule rule);

/* Fills in the grammar's shuffles, and returns the scanner for the CPU's level. */
scanner *choose_scanner(struct grammar *grammar);

/* ---- Turning the numbers into queries ---- */

/* The scanners write a query as its int32_t fields, of which the king's has the most. */
enum { QUERY_FIELDS = sizeof(knight_king_query) / sizeof(int32_t) };

static inline size_t fields_of(enum query_kind kind) {
    return kind == KING_QUERY ? QUERY_FIELDS : sizeof(knight_query) / sizeof(int32_t);
}

/* Field i of a query is (row[pick[i]] & keep[i]) + add[i], where `row` holds its numbers. */
struct query_picks {
    size_t numbers, fields; /* of one query */
    int32_t pick[QUERY_FIELDS], keep[QUERY_FIELDS], add[QUERY_FIELDS];
};

/* The columns must hold no whole squares. */
struct query_picks choose_picks(const struct dialect *dialect, const struct columns *columns);

/* A builder may read and write up to QUERY_FIELDS values past the ends of its arrays. */
typedef void query_builder(const struct query_picks *picks, const uint32_t *numbers, size_t count,
                           int32_t *fields);

/* The code for each level. A build has only the code of its own architecture. */
scanner scan_portable, scan_avx2, scan_neon;
query_builder build_queries, build_queries_avx2;

#endif
