/* --output append: writing back all the text that the reader passes, with one more cell in each
 * row. Unless it is to be verbatim, formulas are guarded, and each row gets the width of the header
 * so that the new cell stays in its column. */
#ifndef OUTPUT_APPEND_H
#define OUTPUT_APPEND_H

#include "cli/os/writer.h"
#include "cli/query_file/reader.h"

struct appended_row {
    struct text text; /* without its line end */
    char separator;
    int32_t missing_cells; /* It is negative for empty cells too many. */
    bool bordered;         /* Its table has a bar at each end of a row, as in Markdown. */
    bool checked;          /* It is known to hold no formula. */
};

/* The parser's last record. */
struct appended_row appended_row_of(const struct parser *parser);

/* How many cells a row lacks if it has `cells`. */
int32_t missing_cells(const struct layout *layout, char separator, int32_t cells);

/* Writes the row and its new cell, in at most twice their size and a byte for each missing cell.
 * `guarded` counts the cells that got a ' in front, and is NULL for a verbatim copy. */
char *put_appended_row(char *out, struct appended_row row, struct text cell, uint64_t *guarded);

/* One for a whole run. Set the first two members, and zero the rest. */
struct appender {
    struct writer *writer;
    bool verbatim;
    uint64_t guarded;
    struct reader *reader; /* of the current file */
    bool mid_line;         /* The last line so far has no end. */
    struct phrase owed;    /* the last record's new cell, which is written where its line ends */
    struct buffer scratch;
};

/* `unicode` says that the file had a byte-order mark. */
void append_begin_file(struct appender *appender, struct reader *reader, bool unicode);

/* Writes what the reader has passed since the last call. */
void append_passed_text(struct appender *appender);

/* The same, but the reader's last record gets `cell`. With NULL, the text stops before it. */
void append_record(struct appender *appender, const char *cell);
void append_header(struct appender *appender);
void append_end_file(struct appender *appender);

/* Says how many cells were guarded, and frees the memory. */
void append_finish(struct appender *appender);

#endif
