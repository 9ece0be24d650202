/* The preamble is what stands above the queries: comments, a sep= line, titles and a header. Each
 * line is examined once, however the text arrives. Titles are skipped only if a header follows
 * them, so a mistyped first query stays a query. */
#ifndef QUERY_FILE_PREAMBLE_H
#define QUERY_FILE_PREAMBLE_H

#include "candidate.h"

enum { MAX_LOOKAHEAD = 2 * MAX_LINE };

enum detection { FOUND, NOT_FOUND, DETECTION_NEEDS_TEXT, REFUSED };

/* A preamble begins all zero. Offsets count from the parser's cursor, since the text may move. */
struct preamble {
    struct cursor probe; /* the place after the last line that was examined */
    size_t probe_offset, best_offset;
    struct candidate best, in_comment; /* the likeliest header, and the likeliest in a comment */
    uint64_t scenario_line;            /* the line of `version 1`, or 0 */
    int32_t lone_numbers;              /* how many lines have held a number alone */
    uint64_t first_text;               /* the first line like a title or a header, or 0 */
    uint64_t query_like_text;          /* the first title or header with a query in it, or 0 */
    bool seen_content; /* A possible header or query has come, so the parser's cursor waits. */
};

/* Tells whether a look ahead that has run out of text may wait for more. */
static inline bool can_wait(const struct parser *parser) {
    return !parser->cursor.final && parser->cursor.end - parser->cursor.at < MAX_LOOKAHEAD;
}

/* Tells whether a number alone above the rows is the count of queries. */
static inline bool may_have_count(const struct dialect *dialect) {
    return !for_king(dialect) && (dialect->format != ROWS_FORMAT || dialect->goals_only);
}

/* Sets the parser's fault, and returns REFUSED. */
PRINTF_LIKE(3)
enum detection refuse_file(struct parser *parser, uint64_t line, const char *why, ...);

/* Looks for a header, and on FOUND sets the parser's layout and cursor. Call this function again
 * only after DETECTION_NEEDS_TEXT. */
enum detection find_header(struct preamble *preamble, struct parser *parser);

/* Chooses between rows and tokens for a file without a header. On FOUND the parser's layout is set,
 * and on REFUSED its fault. The result is never NOT_FOUND. */
enum detection detect_layout(struct parser *parser);

#endif
