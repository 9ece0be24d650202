/* The careful reader, which alone defines what a query file may hold, and words every complaint.
 * Text is pushed in, cut anywhere, and queries are pulled out. */
#ifndef QUERY_FILE_READER_H
#define QUERY_FILE_READER_H

#include "cli/os/source.h"
#include "preamble.h"

enum {
    FRONT_PAD = 8, /* the zero bytes before any text, which the vector scanner may load */
    WINDOW_SIZE = MAX_LOOKAHEAD + MAX_LINE
};

struct reader {
    struct parser parser; /* The parser holds the result of each pull. */
    struct preamble preamble;
    bool headerless;   /* The preamble has been read, and holds no header. */
    const char *taken; /* the end of the text that reader_take_text has returned */
    size_t held;       /* the bytes kept past the cursor's end: a Ctrl-Z that may end the file */
    struct record record;
    char window[FRONT_PAD + WINDOW_SIZE];
};

/* The dialect must outlive the reader. */
struct reader *reader_new(const struct dialect *dialect);
void reader_free(struct reader *reader);

/* Copies in as much text as fits, and returns its size. There is room after PARSER_NEEDS_TEXT. */
size_t reader_push(struct reader *reader, struct text text);
void reader_push_end(struct reader *reader);

enum event reader_pull(struct reader *reader);

/* Returns the text from the previous call's `end` up to this `end`, which must not be past the
 * cursor. A caller that wants all of the text must take it before each push. */
struct text reader_take_text(struct reader *reader, const char *end);

/* An amount of text that the fast path has read, which holds whole queries. */
struct consumed {
    size_t bytes, queries;
    uint64_t lines;
    bool ends_with_cr;
};

/* Returns how many queries the fast path may read from the cursor on. The result is 0 until the
 * layout is proven, and while the reader is in the middle of a query. */
uint64_t reader_allowance(const struct reader *reader);

static inline struct text reader_unread(const struct reader *reader) {
    return text_between(reader->parser.cursor.at, reader->parser.cursor.end);
}

/* Moves the reader past what the fast path has read, whether or not that text was pushed. */
void reader_pass(struct reader *reader, struct consumed consumed);

/* ---- A file's queries, one at a time ---- */

/* A query_file is a reader with its file. Any fault ends the run. */
struct query_file {
    struct source source;
    struct reader *reader;
};

void query_file_open(struct query_file *file, const struct dialect *dialect, const char *path);
void query_file_close(struct query_file *file);

/* Returns NULL after the last query. A query is valid until the next call. */
const knight_query *next_query(struct query_file *file);

/* Ends the run with a message about the last query. */
_Noreturn void refuse_last_query(const struct query_file *file, const char *why);

#endif
