/* Cutting text into records and fields, with quotes as RFC 4180 has them. */
#ifndef INPUT_RECORD_H
#define INPUT_RECORD_H

#include "cursor.h"

/* Any other separator is the byte itself. */
enum { GUESS_SEPARATOR = 0, BLANKS = ' ' };

enum flaw { NO_FLAW, TOO_LONG, OPEN_QUOTE, HAS_NUL };

struct record {
    uint64_t line; /* where it begins */
    struct text first_line;
    char separator;
    enum flaw flaw;
    bool comment;
    int32_t count;                    /* of fields, less any empty ones at the end */
    int32_t cells;                    /* with them */
    struct text fields[MAX_LINE + 2]; /* without their quotes and the blanks around them */
};

/* Passes over empty records, but not comments. After a flaw it goes on at the next line. */
enum take next_record(struct cursor *cursor, char separator, struct record *record);

#endif
