/* What may stand above the queries: comments, a sep= line, titles and a header. Each line is looked
 * at once, however the text arrives. Nothing but comments is passed over unless a header follows
 * it, so a mistyped first query stays a query. */
#ifndef QUERY_FILE_PREAMBLE_H
#define QUERY_FILE_PREAMBLE_H

#include "candidate.h"

enum { MAX_LOOKAHEAD = 2 * MAX_LINE };

enum detection { FOUND, NOT_FOUND, DETECTION_NEEDS_TEXT, REFUSED };

/* Begin with all zero. Offsets count from the parser's cursor, as the text may move. */
struct preamble {
    struct cursor probe; /* after the last line that was looked at */
    size_t probe_offset, best_offset;
    struct candidate best, in_comment;
    uint64_t scenario_line; /* of `version 1`, or 0 */
    int32_t lone_numbers;
    uint64_t first_text, first_query; /* lines of text, and of text that holds a query; or 0 */
    bool below_top; /* Something other than comments has come, so the parser's cursor stays. */
};

/* Whether to wait for text that a look ahead has run out of. */
static inline bool can_wait(const struct parser *parser) {
    return !parser->cursor.final && parser->cursor.end - parser->cursor.at < MAX_LOOKAHEAD;
}

/* If it finds a header, it sets the parser's layout and cursor. Call it again only if
 * DETECTION_NEEDS_TEXT. */
enum detection find_header(struct preamble *preamble, struct parser *parser);

/* For a file that has no header, this chooses between rows and tokens. It sets the parser's layout,
 * or else returns DETECTION_NEEDS_TEXT or REFUSED. */
enum detection detect_layout(struct parser *parser);

#endif
