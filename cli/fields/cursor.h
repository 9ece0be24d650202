/* Cutting text into tokens, or into records and their fields. A cursor is a place in text that is
 * still arriving. To look ahead, copy the cursor. */
#ifndef FIELDS_CURSOR_H
#define FIELDS_CURSOR_H

#include "cli/board/notation.h"

enum { MAX_LINE = 1 << 16 }; /* the most bytes in a record or a token */

enum skipping { NOT_SKIPPING, SKIPPING_COMMENT, SKIPPING_LINE, SKIPPING_TOKEN };

struct cursor {
    const char *at, *end;
    bool final;             /* No text will follow `end`. */
    uint64_t line;          /* the line of `at`, counted from 1 */
    bool mid_line;          /* A token has been taken from this line. */
    bool after_cr;          /* An LF at `at` is part of a CRLF that has been counted. */
    enum skipping skipping; /* what is partly skipped; cursor_settle skips the rest */
};

enum take { TAKEN, CURSOR_NEEDS_TEXT, EXHAUSTED };

/* Returns the size of a non-ASCII blank at `at`, such as a no-break space, or else 0. */
size_t wide_blank_size(const char *at, const char *end);

static inline size_t blank_size(const char *at, const char *end) {
    if ((uint8_t)*at >= 0x80) return wide_blank_size(at, end);
    return *at == ' ' || *at == '\t' || *at == '\v' || *at == '\f';
}

/* Moves past the LF of a CRLF, and past the rest of a skipped comment, line or token. */
void cursor_settle(struct cursor *cursor);

/* Takes the next run of bytes between white space, outside comment lines. A token that is longer
 * than MAX_LINE is cut to MAX_LINE + 1 bytes. */
enum take next_token(struct cursor *cursor, struct text *token);

/* ---- Records ---- */

/* A separator is a byte, or one of these values. BLANKS stands for any run of white space. */
enum { GUESS_SEPARATOR = 0, BLANKS = ' ' };

enum flaw { NO_FLAW, TOO_LONG, OPEN_QUOTE, HAS_NUL };

/* A record is a line, or several lines if a quoted field holds line ends, as in RFC 4180. */
struct record {
    uint64_t line;    /* the line on which the record begins */
    struct text text; /* the whole record, without its last line end */
    struct text first_line;
    char separator;
    enum flaw flaw;
    bool comment;
    int32_t count;        /* the number of fields, less any empty ones at the end */
    int32_t cells;        /* the number of fields, with the empty ones at the end */
    struct text *fields;  /* the fields, without their quotes and the blanks around them */
    struct buffer memory; /* the memory of `fields`, which begins empty and must be freed */
};

static inline bool is_empty(const struct record *record) {
    return record->count == 0 && record->flaw == NO_FLAW;
}

/* Tells whether the record is neither empty nor a comment. A flawed record has content. */
static inline bool has_content(const struct record *record) {
    return record->flaw != NO_FLAW || (record->count > 0 && !record->comment);
}

static inline bool is_quoted(const struct record *record, int32_t field) {
    const char *at = record->fields[field].at;
    return at > record->text.at && at[-1] == '"';
}

/* Makes room for the fields of any record, so that next_record cannot end the run for lack of
 * memory. A worker thread must not end the run. Returns false if memory is out. */
static inline bool reserve_fields(struct record *record) {
    return buffer_reserve(&record->memory, (MAX_LINE + 2) * sizeof *record->fields);
}

/* Cuts one line of any length, and sets only the record's text, fields, count and cells. */
void cut_line(struct text line, char separator, struct record *record);

/* Takes the next record, even an empty one or a comment. An unclosed quote ends with its line. */
enum take next_record(struct cursor *cursor, char separator, struct record *record);

#endif
