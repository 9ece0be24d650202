/* A place in text that is still arriving, and the tokens that follow it. To look ahead, copy it. */
#ifndef FIELDS_CURSOR_H
#define FIELDS_CURSOR_H

#include "cli/board/notation.h"

enum { MAX_LINE = 1 << 16 }; /* bytes, in a row or in a token */

enum skipping { NOT_SKIPPING, SKIPPING_COMMENT, SKIPPING_LINE, SKIPPING_TOKEN };

struct cursor {
    const char *at, *end;
    bool final;    /* no text will follow `end` */
    uint64_t line; /* of `at`, from 1 */
    bool mid_line; /* a token has been taken from this line */
    bool after_cr; /* an LF here belongs to a line end that is counted already */
    enum skipping skipping;
};

enum take { TAKEN, CURSOR_NEEDS_TEXT, EXHAUSTED };

/* The size of a blank at `at` that is not ASCII, such as a no-break space, or 0. */
size_t wide_blank_size(const char *at, const char *end);

static inline size_t blank_size(const char *at, const char *end) {
    if ((uint8_t)*at >= 0x80) return wide_blank_size(at, end);
    return *at == ' ' || *at == '\t' || *at == '\v' || *at == '\f';
}

/* `line` begins with a #. It is a comment, unless it begins with what a spreadsheet shows for a
 * failed formula, which stands where a value should. */
bool is_comment(struct text line);

/* Passes the LF of a CRLF, and the rest of what is being skipped, as far as there is text. */
void cursor_settle(struct cursor *cursor);

/* The next run of bytes between white space, outside comment lines. One that is longer than
 * MAX_LINE is cut to a byte more than that. */
enum take next_token(struct cursor *cursor, struct text *token);

#endif
