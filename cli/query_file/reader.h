/* The careful reader. It alone defines what a query file may hold, and words every complaint.
 * Text is pushed in, cut anywhere, and queries are pulled out. */
#ifndef QUERY_FILE_READER_H
#define QUERY_FILE_READER_H

#include "cli/os/source.h"
#include "preamble.h"

enum {
    FRONT_PAD = 8, /* zero bytes before any text, which the vector scanner may load */
    WINDOW_SIZE = MAX_LOOKAHEAD + MAX_LINE
};

struct reader {
    struct parser parser; /* It holds the result of each pull. */
    struct warnings warnings;
    struct preamble preamble;
    bool headerless;   /* The preamble has been read, and holds no header. */
    const char *taken; /* how far reader_take_text has come */
    size_t held;       /* bytes past the cursor's end: a Ctrl-Z, which is dropped if it is final */
    struct record record;
    char window[FRONT_PAD + WINDOW_SIZE];
};

/* It borrows the dialect. */
struct reader *reader_new(const struct dialect *dialect);
void reader_free(struct reader *reader);

/* Takes as much as it has room for, and returns that. When PARSER_NEEDS_TEXT it has room. */
size_t reader_push(struct reader *reader, struct text text);
void reader_push_end(struct reader *reader);

enum event reader_pull(struct reader *reader);

/* The text from the last call up to `end`, which is not past the cursor. A caller that wants all of
 * the text must take it before each push. */
struct text reader_take_text(struct reader *reader, const char *end);

/* Whole queries that were read some quicker way. */
struct consumed {
    size_t bytes, queries;
    uint64_t lines;
    bool ends_with_cr;
};

/* How many queries may be read some quicker way from where the reader stands: none, unless it is
 * between two of them. */
uint64_t reader_allowance(const struct reader *reader);

static inline struct text reader_unread(const struct reader *reader) {
    return (struct text){reader->parser.cursor.at,
                         (size_t)(reader->parser.cursor.end - reader->parser.cursor.at)};
}

/* Accounts for consumed text. It begins the unread text or, if there is none, was never pushed. */
void reader_pass(struct reader *reader, struct consumed consumed);

/* The queries of a file, one at a time, for callers that need neither speed nor a way past a bad
 * one. Warnings are printed, and any fault ends the run. */

struct query_file {
    struct source source;
    struct reader *reader;
};

void query_file_open(struct query_file *file, const struct dialect *dialect, const char *path);
void query_file_close(struct query_file *file);

/* NULL at the end. The query lasts until the next call. */
const knight_query *next_query(struct query_file *file);

/* Ends the run with a message about the last query. */
_Noreturn void refuse_last_query(const struct query_file *file, const char *why);

#endif
