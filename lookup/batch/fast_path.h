/* The fast path reads, answers and formats the good queries of a piece of text, strip by strip. It
 * leaves a gap for any query that needs a message, which the careful reader then takes. The fast
 * path never changes the reader, so any thread may run it on any part of a file. */
#ifndef BATCH_FAST_PATH_H
#define BATCH_FAST_PATH_H

#include "route_lines.h"
#include "solve/distances.h"
#include "solve/routes.h"
#include "strip.h"

struct fast_path {
    struct strip_format strips; /* set once the reader has proven the layout */
    const struct solver *solver;
    const struct answer_format *format;
    bool guard;                /* Answers are appended, and formulas are guarded. */
    size_t route_bytes;        /* One run takes no more routes once its output has this size. */
    struct route_lines *lines; /* NULL unless the lines of small boards' routes are kept */
};

/* Queries that follow each other with no gap. */
struct segment {
    size_t start;  /* where the first query begins in the text */
    bool mid_line; /* The segment was read as following a case on the same line. */
    struct consumed consumed;
    size_t output_end; /* where the segment's output ends, and the next segment's begins */
    uint64_t guarded;  /* how many cells got a ' in front */
};

struct chunk_answers {
    struct buffer segments;
    /* The output is text. For `Case k: d` it is the distances as int32_t, as k is not known yet. */
    struct buffer output;
    struct record record;  /* working memory for the parser */
    struct buffer squares; /* working memory for routes */
};

/* Answers the reader's unread text, as far as the reader allows, and stops at a gap. */
void fast_path_run(const struct fast_path *fast_path, const struct reader *reader,
                   struct chunk_answers *answers);

/* Answers a chunk from the middle of a file: guesses where a query begins, and passes over gaps. */
void fast_path_run_chunk(const struct fast_path *fast_path, struct text text,
                         struct chunk_answers *answers);

void chunk_answers_free(struct chunk_answers *answers);

#endif
