/* Reading the next few queries of a file whose layout is proven, in the quickest way that takes
 * them: by bit masks, field by field, or with a copy of the careful parser. A strip is small enough
 * that each later stage finds it in the L1 cache. */
#ifndef BATCH_STRIP_H
#define BATCH_STRIP_H

#include "cli/query_file/reader.h"
#include "output/append.h"
#include "scan_fields.h"

enum { STRIP_QUERIES = STRIP_BYTES / 4, MOST_PARSED = 64 };

/* How to read one file. The format never changes, so any thread may use it. */
struct strip_format {
    struct parser parser; /* as it stood when the layout was proven */
    bool bad_start[256];  /* for each byte, whether text that begins with it needs the parser */
    scanner *scan;        /* NULL if masks cannot read this file */
    struct grammar grammar;
    struct query_picks picks;
    query_builder *build_queries;
    bool by_fields; /* scan_fields can read this file. */
    struct field_format fields;
};

/* With `guard`, a row with text that begins like a formula is left to the parser. */
void describe_strips(struct strip_format *format, const struct parser *parser, bool guard);

enum strip_source { BY_MASKS, BY_FIELDS, BY_PARSER };

struct strip {
    struct text text;       /* from the first query to the end of all the text at hand */
    struct queries queries; /* The queries are stored in `room`. */
    enum strip_source source;
    bool mid_line; /* A case has ended on the line on which `text` begins. Rows ignore this. */
    /* If the strip has no queries, `gap` bytes must be left to the careful reader. A gap of 0 means
     * that the text has run out. */
    size_t gap;
    size_t slow_run; /* how many queries a slower source reads before the quickest is retried */
    _Alignas(64) union {
        knight_query plain[STRIP_QUERIES];
        knight_king_query king[STRIP_QUERIES];
        int32_t fields[(STRIP_QUERIES + 1) * QUERY_FIELDS]; /* with space for what scanners spill */
    } room;

    struct scan scan;                     /* if the source is BY_MASKS */
    struct query_end ends[STRIP_QUERIES]; /* with BY_MASKS, only if answers are appended */
    struct {
        uint64_t lines;
        struct appended_row row;
    } parsed[MOST_PARSED]; /* if the source is BY_PARSER */
};

static inline void begin_strips(struct strip *strip, bool mid_line) {
    strip->mid_line = mid_line;
    strip->queries.count = 0;
    strip->slow_run = 1;
    strip->scan.bytes = 0;
}

/* Refills the strip from the front of `text`, which follows the queries that the strip held.
 * `record` is working memory. */
void read_strip(struct strip *strip, const struct strip_format *format, struct text text,
                struct record *record);

/* How much text the strip's first `count` queries take. */
struct consumed strip_front(const struct strip *strip, const struct strip_format *format,
                            size_t count);

/* Guesses at an offset between two queries, in text that was cut from the middle of a file. */
size_t guess_first_query(const struct strip_format *format, struct text text);

/* The offset just past the byte at `at`, or past both bytes if a CRLF begins there. */
static inline size_t after_line_end(struct text text, size_t at) {
    return at + (text.at[at] == '\r' && at + 1 < text.size && text.at[at + 1] == '\n' ? 2 : 1);
}

#endif
