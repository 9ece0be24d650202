/* A line that may be the header, and how a row bears it out. */
#ifndef QUERY_FILE_CANDIDATE_H
#define QUERY_FILE_CANDIDATE_H

#include "cli/query/parser.h"

struct candidate {
    struct header header; /* which knows no name if there is no candidate */
    char separator;
    uint64_t line;
    bool quoted;   /* Its first name is. */
    size_t indent; /* of its first name */
    bool bordered;
    bool width_unknown; /* as in struct layout */
    bool scenario;      /* It stands for the fixed columns of a Moving AI scenario. */
    bool proven;        /* A row fits it. */
};

static inline bool is_candidate(const struct candidate *candidate) {
    return candidate->header.known > 0;
}

/* Whether it holds nothing but known names, and all that a query needs. */
static inline bool is_beyond_doubt(const struct candidate *candidate) {
    const struct header *header = &candidate->header;
    return header->known > 0 && header->known == header->columns.count && !*header->problem.text;
}

/* Reads the record at `start` as a header, by the separator that makes the most of it. False if
 * that needs more text. Like the rest, it overwrites parser->record. */
bool read_candidate(const struct parser *parser, struct cursor start, struct candidate *candidate);

/* The same for the text of a comment, as NumPy writes its header. */
struct candidate comment_candidate(const struct parser *parser, struct text comment, uint64_t line);

/* The columns that --columns gives by number, on the first line. That is a header too, with a line
 * number, if it has no digit there. */
struct candidate numbered_candidate(const struct parser *parser, struct cursor start);

struct candidate scenario_candidate(const struct record *first_row);

/* These tell whether the record at `start` is a row under the candidate, and may adjust that. */
bool fit_row(const struct parser *parser, struct cursor start, struct candidate *candidate);
bool fit_row_to_comment(const struct parser *parser, struct cursor start,
                        struct candidate *candidate);

struct layout candidate_layout(const struct candidate *candidate);

#endif
