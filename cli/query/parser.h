/* Taking queries from text whose layout is known. A parser owns no memory, so a copy of one can
 * look ahead, try a layout, or run on another thread. */
#ifndef QUERY_PARSER_H
#define QUERY_PARSER_H

#include "warning.h"

enum event {
    QUERY,     /* in parser->entry */
    BAD_QUERY, /* in parser->fault; it has a place in the output, and reading can go on */
    BAD_FILE,  /* in parser->fault; nothing follows */
    HEADER,    /* in parser->record; this and the next come only if dialect->appending */
    EMPTY_ROW,
    PARSER_NEEDS_TEXT, /* give it more text, or the end */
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

struct parser {
    const struct dialect *dialect;
    struct record *record; /* to work in */
    struct warnings *warnings;
    struct layout layout;
    struct cursor cursor;
    struct entry entry;
    struct fault fault;

    bool finished;
    bool has_count;
    uint64_t count, cases;   /* promised, and met so far */
    uint64_t surplus_line;   /* of the first case too many */
    uint64_t doubtful_title; /* the line of one that holds something like a query, or 0 */
    struct token_state tokens;
};

enum event parser_next(struct parser *parser);

#endif
