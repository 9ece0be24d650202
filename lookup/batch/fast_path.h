/* The fast path reads, answers and formats the good queries of a piece of text, strip by strip. It
 * leaves a gap for whatever needs a message, and changes no state, so any thread may run it
 * anywhere. */
#ifndef BATCH_FAST_PATH_H
#define BATCH_FAST_PATH_H

#include "output/output.h"
#include "solve/solver.h"
#include "strip.h"

#include <stdatomic.h>

struct fast_path {
    struct strip_format strips;
    const struct solver *solver;
    const struct answer_format *format;
    bool guard;         /* Rows are appended to, and not verbatim. */
    atomic_uint warned; /* the kinds of warning that the session has given */
};

/* Queries that follow each other with no gap. */
struct segment {
    size_t start; /* in the text */
    struct consumed consumed;
    size_t output_end; /* Its output runs from that of the segment before it to here. */
    uint64_t guarded;
};

struct chunk_answers {
    struct buffer segments;
    /* This is text, but int32_t for the case format, whose numbers are not known yet. */
    struct buffer output;
    struct record record; /* to work in */
};

/* For a layout that the reader has proven. */
void fast_path_prepare(struct fast_path *fast_path, const struct reader *reader,
                       const struct solver *solver, const struct output *output);

/* `text` begins between two queries. This answers up to `limit` of them, and stops at a gap. */
void fast_path_run(const struct fast_path *fast_path, struct text text, uint64_t limit,
                   struct chunk_answers *answers);

/* `text` was cut from the middle of a file. This guesses where a query begins, and passes gaps. */
void fast_path_run_chunk(const struct fast_path *fast_path, struct text text,
                         struct chunk_answers *answers);

void chunk_answers_free(struct chunk_answers *answers);

#endif
