/* Taking queries from text whose layout is known. A parser owns no memory, so a copy of a parser
 * can look ahead, try a layout, or run on another thread. */
#ifndef QUERY_PARSER_H
#define QUERY_PARSER_H

#include "case_lines.h"

/* HEADER and EMPTY_ROW come only if dialect->appending. Their text is in parser->record. */
enum event {
    QUERY,     /* The query is in parser->entry. */
    BAD_QUERY, /* parser->fault says why. The query has a place in the output; more may follow. */
    BAD_FILE,  /* parser->fault says why. Nothing follows. */
    HEADER,
    EMPTY_ROW,
    PARSER_NEEDS_TEXT, /* Give the cursor more text, or make the cursor final. */
    FINISHED,
    NO_EVENT /* A token or a record gave nothing to report. parser_next reads on past it. */
};

/* The state of reading a file of tokens. A case is the tokens of one query. */
struct token_state {
    int32_t column;       /* the next token's place in its case, or past the last until end_case */
    bool refused;         /* The current case has been refused, or is past the count. */
    uint32_t shape;       /* a bit for each token of the current case that begins a line */
    uint64_t token_line;  /* the line of the last token */
    uint32_t first_shape; /* the shape of the first case, or 0 until that has been read */
};

struct parser {
    const struct dialect *dialect;
    struct record *record; /* scratch space, which holds the last record */
    struct layout layout;
    struct cursor cursor;
    struct entry entry;
    struct fault fault;

    bool finished;
    bool has_count;
    uint64_t count, cases;     /* the file's count of queries, and the number read so far */
    uint64_t surplus_line;     /* the line of the first case past the count, or 0 */
    uint64_t query_like_title; /* the line of a title that looks like a query, or 0 */
    struct token_state tokens;
};

static inline struct case_rule case_rule_of(const struct parser *parser) {
    return (struct case_rule){parser->layout.columns.count, parser->tokens.first_shape};
}

enum event parser_next(struct parser *parser);

#endif
