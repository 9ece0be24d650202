/* Cutting text into records and fields. A record is a line, or several lines if a quoted field
 * holds line ends. Quotes are as in RFC 4180. */
#ifndef FIELDS_RECORD_H
#define FIELDS_RECORD_H

#include "cursor.h"

/* A separator is a byte, or one of these values. BLANKS stands for any run of white space. */
enum { GUESS_SEPARATOR = 0, BLANKS = ' ' };

enum flaw { NO_FLAW, TOO_LONG, OPEN_QUOTE, HAS_NUL };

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

/* Takes the next record, even an empty one or a comment. A flawed quote takes only its own line. */
enum take next_record(struct cursor *cursor, char separator, struct record *record);

#endif
