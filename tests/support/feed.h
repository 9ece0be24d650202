/* Running text through a session, cut in chosen ways, and keeping all that comes out. */
#ifndef SUPPORT_FEED_H
#define SUPPORT_FEED_H

#include "batch/session.h"

struct feeding {
    struct dialect dialect;
    enum output_kind format;
    bool keep_going, verbatim, routes;
    bool fast;           /* The fast path is used, at the current level of vector code. */
    uint64_t seed;       /* of the cuts */
    int32_t longest_cut; /* 0 for one piece */
};

struct transcript {
    struct buffer text; /* the answers, then the complaints */
    size_t answers_size;
    bool all_well;
    uint64_t accepted; /* queries whose answers came from chunks, and were used */
};

struct dialect usual_dialect(bool king);

/* `table` is for a leaper; the king needs none. */
struct transcript feed(knight_table *table, struct feeding feeding, struct text text);

bool same_transcript(const struct transcript *a, const struct transcript *b);

#endif
