/* A cursor is a place in text that is still arriving. To look ahead, copy the cursor. */
#ifndef FIELDS_CURSOR_H
#define FIELDS_CURSOR_H

#include "cli/board/notation.h"

enum { MAX_LINE = 1 << 16 }; /* the most bytes in a record or a token */

enum skipping { NOT_SKIPPING, SKIPPING_COMMENT, SKIPPING_LINE, SKIPPING_TOKEN };

struct cursor {
    const char *at, *end;
    bool final;    /* No text will follow `end`. */
    uint64_t line; /* the line of `at`, counted from 1 */
    bool mid_line; /* A token has been taken from this line. */
    bool after_cr; /* An LF at `at` is part of a CRLF that has been counted. */
    enum skipping skipping;
};

enum take { TAKEN, CURSOR_NEEDS_TEXT, EXHAUSTED };

/* Returns the size of a non-ASCII blank at `at`, such as a no-break space, or else 0. */
size_t wide_blank_size(const char *at, const char *end);

static inline size_t blank_size(const char *at, const char *end) {
    if ((uint8_t)*at >= 0x80) return wide_blank_size(at, end);
    return *at == ' ' || *at == '\t' || *at == '\v' || *at == '\f';
}

/* Tells whether a line that begins with # is a comment. A line that begins with a spreadsheet's
 * error, such as #N/A, is a row with a bad value instead. */
bool is_comment(struct text line);

/* Moves past the LF of a CRLF, and past the rest of a skipped comment, line or token. */
void cursor_settle(struct cursor *cursor);

/* Takes the next run of bytes between white space, outside comment lines. A token that is longer
 * than MAX_LINE is cut to MAX_LINE + 1 bytes. */
enum take next_token(struct cursor *cursor, struct text *token);

#endif
