/* A candidate is a line that may be the header, and is proven once a row fits its columns. Every
 * function here that takes a parser overwrites parser->record. */
#ifndef QUERY_FILE_CANDIDATE_H
#define QUERY_FILE_CANDIDATE_H

#include "cli/query/header.h"
#include "cli/query/parser.h"

struct candidate {
    struct header header; /* header.known is 0 if there is no candidate. */
    char separator;
    uint64_t line;
    bool quoted;   /* The first column name is quoted. */
    size_t indent; /* the number of bytes before the first column name */
    bool bordered;
    bool numbered_rows; /* Each row begins with its number, which has no name in the header. */
    bool width_unknown; /* The first line is too short for the numbers in --columns. */
    bool scenario;      /* The columns are those of a Moving AI scenario. */
    bool proven;        /* A row fits under the candidate. */
};

static inline bool is_candidate(const struct candidate *candidate) {
    return candidate->header.known > 0;
}

/* Tells whether the candidate names all that a query needs, and nothing else. */
static inline bool is_certain(const struct candidate *candidate) {
    const struct header *header = &candidate->header;
    return header->known > 0 && header->known == header->columns.count && !*header->problem.text;
}

/* Reads the record at `start` as a header, with the separator that yields the most known names.
 * Returns false if more text is needed. */
bool read_candidate(const struct parser *parser, struct cursor start, struct candidate *candidate);

/* Reads a comment as a header, such as NumPy's `# x1 y1 x2 y2`. */
struct candidate comment_candidate(const struct parser *parser, struct text comment, uint64_t line);

/* Returns the columns that --columns gives by number, with the separator that suits the record at
 * `start`. If that record has names in those columns, it is the header, and `line` is set. */
struct candidate numbered_candidate(const struct parser *parser, struct cursor start);

/* Returns false if the line under `version 1` has too few numbers to be a scenario's row. */
bool read_scenario_candidate(struct record *first_row, struct candidate *candidate);

/* Both set candidate->proven if the record at `start` is a row under the candidate. They may shift
 * the candidate's columns, to allow for row names or for words that begin a comment. */
void fit_row(const struct parser *parser, struct cursor start, struct candidate *candidate);
void fit_row_to_comment(const struct parser *parser, struct cursor start,
                        struct candidate *candidate);

struct layout candidate_layout(const struct candidate *candidate);

#endif
