/* The fast path: scan -> build queries -> answer -> write, on text that is plain and queries that
 * are good. It stops short of anything else, and touches no state, so any thread may run it
 * anywhere.
 */
#ifndef BATCH_FAST_PATH_H
#define BATCH_FAST_PATH_H

#include "build_queries.h"
#include "input/reader.h"
#include "output/answer_format.h"
#include "scan.h"
#include "solve/solver.h"

struct fast_path {
    struct grammar grammar;
    struct query_plan query_plan;
    scanner *scan;
    query_builder *build_queries;
    const struct dialect *dialect;
    const struct solver *solver;
    const struct answer_format *format;
};

struct block_answers {
    struct consumed consumed;
    struct buffer moves; /* an int32_t for each of its queries */
    struct buffer text;  /* empty in the case format, whose numbers are not known yet */
};

/* For a layout that the reader has proven. False if it has no fast path. */
bool fast_path_plan(struct fast_path *fast_path, const struct reader *reader,
                    const struct solver *solver, const struct answer_format *format);

/* Answers up to `limit` queries from the front of `text`, which begins between two of them. */
void fast_path_run(const struct fast_path *fast_path, struct text text, uint64_t limit,
                   struct block_answers *answers);

/* For text cut from the middle of a file: a guess at an offset between two queries. */
size_t fast_path_guess_start(const struct fast_path *fast_path, struct text text);

void block_answers_free(struct block_answers *answers);

#endif
