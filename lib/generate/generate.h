/* Making a table in memory: for each board, symmetry -> search -> grid_encode -> writer. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "outcome.h"
#include "gen/sizes.h"
#include "util/buffer.h"

struct gen_options {
    knight_piece piece;
    const struct sizes *sizes;
    size_t threads;
    size_t lane_budget; /* see struct search */
    bool quiet;
};

struct gen_result {
    enum outcome outcome;
    knight_board last_board; /* the one at fault, after a failure */
    struct buffer table;     /* the caller frees it */
    uint64_t boards, searches;
    uint64_t pairs; /* ordered ones */
};

struct gen_result generate(const struct gen_options *options);

#endif
