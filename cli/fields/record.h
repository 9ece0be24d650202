/* Cutting text into records and fields, with quotes as RFC 4180 has them. */
#ifndef FIELDS_RECORD_H
#define FIELDS_RECORD_H

#include "cursor.h"

/* Any other separator is the byte itself. */
enum { GUESS_SEPARATOR = 0, BLANKS = ' ' };

enum flaw { NO_FLAW, TOO_LONG, OPEN_QUOTE, HAS_NUL };

struct record {
    uint64_t line;    /* where it begins */
    struct text text; /* all of it, without its last line end */
    struct text first_line;
    char separator;
    enum flaw flaw;
    bool comment;
    int32_t count;        /* of fields, less any empty ones at the end */
    int32_t cells;        /* with them */
    struct text *fields;  /* without their quotes and the blanks around them */
    struct buffer memory; /* of the fields. Begin with it empty, and free it at the end. */
};

static inline bool is_empty(const struct record *record) {
    return record->count == 0 && record->flaw == NO_FLAW;
}

/* Whether it is neither empty nor a comment. */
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

/* Sets only the fields, from one line of any length. Its quotes do not reach past its end. */
void cut_line(struct text line, char separator, struct record *record);

/* Takes the next record of any kind. After a flaw it goes on at the next line. */
enum take next_record(struct cursor *cursor, char separator, struct record *record);

#endif
