/* The careful reader. It alone defines what a query file may hold, and words every complaint.
 * Text is pushed in, cut anywhere, and queries are pulled out. */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "detect.h"

enum {
    FRONT_PAD = 8, /* zero bytes before any text, which the vector scanner may load */
    WINDOW_SIZE = MAX_LOOKAHEAD + MAX_LINE
};

enum event {
    QUERY,      /* in reader->entry */
    BAD_QUERY,  /* in reader->fault; it has a place in the output, and reading can go on */
    BAD_FILE,   /* in reader->fault; nothing follows */
    NEED_INPUT, /* give it more text, or the end */
    FINISHED
};

/* How far a file of tokens has come. */
struct token_state {
    int32_t column;      /* the next token's place in its case */
    bool refused;        /* this case has been, already */
    uint32_t shape;      /* a bit for each of its tokens that begins a line */
    uint64_t token_line; /* of the last token */
    bool free_form;      /* the first cases do not keep to lines of their own */
    bool lost;           /* its cases can no longer be told apart */
};

struct reader {
    struct dialect dialect;
    struct layout layout;
    struct entry entry;
    struct fault fault;

    struct cursor cursor;
    size_t held; /* bytes past the cursor's end: a Ctrl-Z, which is dropped if it is final */
    bool finished;
    bool has_count;
    uint64_t count, cases; /* promised, and met so far */
    uint64_t surplus_line; /* of the first case too many */
    struct token_state tokens;

    char window[FRONT_PAD + WINDOW_SIZE];
    struct record record;
};

/* The caller frees it. */
struct reader *reader_new(const struct dialect *dialect);

/* Takes as much as it has room for, and returns that. When NEED_INPUT it has room. */
size_t reader_push(struct reader *reader, struct text text);
void reader_push_end(struct reader *reader);

enum event reader_pull(struct reader *reader);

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
    return (struct text){reader->cursor.at, (size_t)(reader->cursor.end - reader->cursor.at)};
}

/* Accounts for consumed text that begins the unread text or, if there is none, follows it unpushed.
 */
void reader_pass(struct reader *reader, struct consumed consumed);

#endif
