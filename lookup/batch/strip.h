/* Reading the next few queries of a file whose layout is proven, in the quickest way that takes
 * them: by 64 bytes at a time, field by field, or with a copy of the careful parser. A strip is
 * small enough that each later stage finds it in the L1 cache. */
#ifndef BATCH_STRIP_H
#define BATCH_STRIP_H

#include "cli/query_file/reader.h"
#include "output/append.h"
#include "scan.h"
#include "scan_fields.h"

enum {
    STRIP_BYTES = 1 << 12,
    STRIP_QUERIES = STRIP_BYTES / 4, /* A row of two numbers is the shortest that fills one. */
    MOST_PARSED = 64
};

/* How to read one file. It never changes, so any thread may use it. */
struct strip_plan {
    struct parser parser; /* as it stood when the layout was proven */
    scanner *scan;        /* or NULL */
    struct grammar grammar;
    struct query_plan query_plan;
    query_builder *build_queries;
    bool by_fields;
    struct field_plan field_plan;
    struct appended_row scanned_row; /* what the rows that it takes have in common */
};

void plan_strips(struct strip_plan *plan, const struct parser *parser, bool guard);

enum strip_source { BY_WORDS, BY_FIELDS, BY_PARSER };

struct strip {
    struct text text;       /* from its first query to the end of all that is at hand */
    struct queries queries; /* They lie in `room`. */
    enum strip_source source;
    size_t odd_bytes; /* With no queries: the size of what must be left to the careful reader, or 0
                       * if the text has run out. */
    size_t patience; /* how many queries are read in a slower way before a quicker is tried again */
    _Alignas(64) union {
        knight_query plain[STRIP_QUERIES];
        knight_king_query king[STRIP_QUERIES];
        int32_t
            fields[(STRIP_QUERIES + 1) * QUERY_FIELDS]; /* The scanners write these, and spill. */
    } room;

    struct scan scan;                     /* if BY_WORDS */
    struct query_end ends[STRIP_QUERIES]; /* otherwise */
    struct {
        uint64_t lines;
        struct appended_row row;
    } parsed[MOST_PARSED]; /* if BY_PARSER */
};

/* Begin with strip->patience at 1. `warned` has a bit for each kind of warning that has been given;
 * a query that calls for another is left to the careful reader. `record` is to work in. */
void read_strip(struct strip *strip, const struct strip_plan *plan, struct text text,
                uint32_t warned, struct record *record);

/* The text of its first `count` queries. */
struct consumed strip_front(const struct strip *strip, const struct strip_plan *plan, size_t count);

/* For appending, where no strip is BY_WORDS. */
static inline struct appended_row strip_row(const struct strip *strip,
                                            const struct strip_plan *plan, size_t index) {
    if (strip->source == BY_PARSER) return strip->parsed[index].row;
    const size_t begin = index > 0 ? strip->ends[index - 1].bytes : 0;
    struct appended_row row = plan->scanned_row;
    row.text = (struct text){strip->text.at + begin, strip->ends[index].text - begin};
    return row;
}

/* For text cut from the middle of a file: a guess at an offset between two queries. */
size_t guess_first_query(const struct strip_plan *plan, struct text text);

/* Just past the byte at `at`, or past both if a CRLF begins there. */
static inline size_t after_line_end(struct text text, size_t at) {
    return at + (text.at[at] == '\r' && at + 1 < text.size && text.at[at + 1] == '\n' ? 2 : 1);
}

#endif
