/* The fast path: scan -> arrange -> answer -> write, on text that is plain and queries that are
 * good. It stops short of anything else, and touches no state, so any thread may run it anywhere.
 */
#ifndef BATCH_EXPRESS_H
#define BATCH_EXPRESS_H

#include "arrange.h"
#include "input/reader.h"
#include "output/style.h"
#include "scan.h"
#include "util/buffer.h"

struct express {
    struct grammar grammar;
    struct arrangement arrangement;
    scanner *scan;
    arranger *arrange;
    const struct dialect *dialect;
    const struct oracle *oracle;
    const struct style *style;
};

struct haul {
    struct stretch stretch;
    struct buffer moves; /* an int32_t for each of its queries */
    struct buffer text;  /* empty in the case style, whose numbers are not known yet */
};

/* For a layout that the reader has proven. False if it has no fast path. */
bool express_plan(struct express *express, const struct reader *reader, const struct oracle *oracle,
                  const struct style *style);

/* Answers up to `limit` queries from the front of `text`, which begins between two of them. */
void express_run(const struct express *express, struct text text, uint64_t limit,
                 struct haul *haul);

/* For text cut from the middle of a file: a guess at an offset between two queries. */
size_t express_guess_start(const struct express *express, struct text text);

void haul_free(struct haul *haul);

#endif
