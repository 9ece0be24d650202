/* A session answers one input in order. The careful reader takes what the fast path cannot. */
#ifndef BATCH_SESSION_H
#define BATCH_SESSION_H

#include "fast_path.h"

struct output {
    struct writer *writer;
    struct answer_format format;
    struct appender appender;
};

/* What all the inputs of a run have in common. */
struct batch {
    struct dialect dialect;
    struct solver solver;
    struct output *output;
    FILE *complaints;
    bool keep_going;
    bool careful_only; /* The fast path is off, so that tests can compare both ways. */
};

struct session {
    const struct batch *batch;
    const char *name;
    struct reader *reader;
    struct appender *appender; /* NULL unless the output is --output append */
    uint64_t next_case;
    bool faulted, stopped;

    enum { UNPREPARED, PREPARED, NO_FAST_PATH } fast_path_state;
    struct fast_path fast_path; /* Once the fast path is PREPARED, other threads may use it. */
    struct chunk_answers answers;
};

/* `unicode` says that the input had a byte-order mark. */
void session_begin(struct session *session, const struct batch *batch, const char *name,
                   bool unicode);

/* Answers the queries that the next piece of text completes. */
void session_feed(struct session *session, struct text text);

/* Feeds a chunk that a worker has answered already. A segment of the answers is ignored if it turns
 * out not to begin between two queries. Returns how many of the worker's answers were used. */
uint64_t session_feed_answered(struct session *session, struct text text,
                               const struct chunk_answers *answers);

/* `problem` is why the input broke off, or NULL. Returns whether all went well. */
bool session_end(struct session *session, const char *problem);

#endif
