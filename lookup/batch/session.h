/* Answering one input in order: by the careful reader, and by the fast path wherever it can go. */
#ifndef BATCH_SESSION_H
#define BATCH_SESSION_H

#include "fast_path.h"
#include "output/output.h"

#include <stdio.h>

/* What holds for all the inputs of a run. */
struct batch {
    struct dialect dialect;
    struct solver solver;
    struct output *output;
    FILE *complaints;
    bool keep_going;
    bool careful_only; /* no fast path: what the tests hold it against */
};

struct session {
    const struct batch *batch;
    const char *name;
    struct reader *reader;
    struct appender *appender; /* or NULL */
    uint32_t warned;           /* the kinds of warning that have been given */
    uint64_t next_case;
    bool faulted, stopped;

    enum { UNPLANNED, PLANNED, NO_FAST_PATH } plan;
    struct fast_path fast_path; /* once PLANNED it never changes, so other threads may use it */
    struct chunk_answers answers;
    struct buffer route;
};

/* `unicode` says that the input had a byte-order mark. */
void session_begin(struct session *session, const struct batch *batch, const char *name,
                   bool unicode);

void session_feed(struct session *session, struct text text);

/* The same, for text on which the fast path has been run already. A segment that turns out not to
 * begin between two queries is ignored. Returns the number of queries in those that were used. */
uint64_t session_feed_answered(struct session *session, struct text text,
                               const struct chunk_answers *answers);

/* `problem` is why the input broke off, or NULL. Returns whether all went well. */
bool session_end(struct session *session, const char *problem);

/* Moves one file, or standard input for `-`, through a session. Returns whether all went well. */
bool stream_file(const struct batch *batch, const char *path);

#endif
