/* Seeded queries, one at a time, for bench and sample. They are the same on every machine. */
#ifndef BENCH_SAMPLER_H
#define BENCH_SAMPLER_H

#include "cli/board/random.h"
#include "plan/plan.h"

enum { DEFAULT_SEED = 1, CORNERS = 4 };

struct sampler {
    struct random random;
    const struct maze *maze;
    struct buffer boards; /* knight_board, the smallest first; empty if `open` is not */
    struct buffer open;   /* knight_square: a maze's open squares, unless it is too large to list */
    knight_square corners[CORNERS]; /* Of those, these are the nearest to each corner. */
};

/* It draws from the plan's maze; or else from the board named with --board; or else from the boards
 * of the plan's table; or else from the square boards of 4 to 300. Any failure ends the run. */
struct sampler sampler_begin(const struct arguments *arguments, const struct plan *plan,
                             uint64_t seed);
void sampler_end(struct sampler *sampler);

/* Every board is as likely as any other, and so is every open square of it. */
knight_query even_query(struct sampler *sampler);

/* It favours the smallest and largest boards, squares in and near corners, and short trips. */
knight_query hard_query(struct sampler *sampler);

#endif
