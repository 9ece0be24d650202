/* --output append copies all the input, with one more cell in each row, or two with --routes.
 * Without --verbatim, formulas are guarded (see guard.h), and each row is padded or cut to the
 * width of the header, so that the new cell stays in its column. */
#ifndef OUTPUT_APPEND_H
#define OUTPUT_APPEND_H

#include "answer_format.h"
#include "cli/query_file/reader.h"

struct appended_row {
    struct text text; /* the row without its line end */
    char separator;
    int32_t missing_cells; /* The count is negative if the row has extra, empty cells. */
    bool bordered;         /* The row has a bar at each end, as in Markdown. */
    bool checked;          /* The row is known to hold no formula. */
};

/* Describes the record that the parser read last. */
struct appended_row appended_row_of(const struct parser *parser);

/* Returns how many cells a row of `cells` lacks, against the header or else the first query. */
int32_t missing_cells(const struct layout *layout, char separator, int32_t cells);

/* Writes the row, in at most twice its size plus a byte for each missing cell. `guarded` counts the
 * cells that got a ' in front, and is NULL for a verbatim copy. */
char *put_row(char *out, struct appended_row row, uint64_t *guarded);

/* These write what stands before and after the text of a new cell. */
char *begin_cell(char *out, struct appended_row row);
char *end_cell(char *out, struct appended_row row);

/* One appender serves a whole run. Set `writer`, `verbatim` and `routes`, and zero the other
 * members. */
struct appender {
    struct writer *writer;
    bool verbatim, routes;
    uint64_t guarded;      /* how many cells have been guarded */
    struct reader *reader; /* the reader of the current file */
    bool mid_line;         /* The text written so far does not end with a line end. */
    struct phrase pending; /* the last record's new cells, which wait for the end of its line */
    struct buffer scratch;
};

/* `unicode` says that the file had a byte-order mark. */
void append_begin_file(struct appender *appender, struct reader *reader, bool unicode);

/* Copies the text that the reader has read and that is not yet written. */
void append_passed_text(struct appender *appender);

/* Copies the text through the reader's last record, and adds `cell` and no route to the record.
 * If `cell` is NULL, the copy stops before the record. */
void append_record(struct appender *appender, const char *cell);
void append_answer(struct appender *appender, const struct answer_format *format,
                   const struct answers *answer);
void append_header(struct appender *appender);
void append_end_file(struct appender *appender);

/* Says how many cells were guarded, and frees the appender's memory. */
void append_finish(struct appender *appender);

#endif
