/* Random queries for bench and sample. A seed gives the same queries on every machine. */
#ifndef BENCH_SAMPLER_H
#define BENCH_SAMPLER_H

#include "cli/board/random.h"
#include "cli/board/sizes.h"
#include "plan/plan.h"

enum { DEFAULT_SEED = 1, CORNERS = 4 };

struct sampler {
    struct random random;
    const struct maze *maze;
    struct sizes sizes; /* the boards, each once, the smallest first */
    size_t board_index; /* which of the boards the last query is on */
    struct buffer open; /* knight_square: a maze's open squares, unless it is too large to list */
    knight_square corners[CORNERS]; /* the square of `open` that is nearest to each corner */
};

/* With `one_board`, every query is on the plan's board or maze. Otherwise the boards are those of
 * --sizes, or else of the plan's table, or else 4x4 to 300x300. A failure ends the run. */
struct sampler sampler_begin(const struct arguments *arguments, const struct plan *plan,
                             bool one_board, uint64_t seed);
void sampler_end(struct sampler *sampler);

/* The kinds of draw for a leaper, from the hardest to the easiest. */
enum draw {
    TRAP, /* a short trip from a corner, which formulas miss */
    HARD, /* small and large boards, corners, and short trips */
    EVEN  /* any board, and any two open squares */
};

/* Whether the start, the goal and the hole are three different squares. */
static inline bool has_three_squares(knight_king_query drawn) {
    return !same_square(drawn.query.from, drawn.query.to) &&
           hole_is_valid(&drawn.query, drawn.hole);
}

/* Corner 0 is the first square, and corner 3 the last. In a maze, gives the nearest open square. */
knight_square open_corner(const struct sampler *sampler, knight_board board, int32_t corner);

knight_query draw_query(struct sampler *sampler, enum draw kind);

/* Draws any three different squares. */
knight_king_query draw_king_query(struct sampler *sampler);

/* Tries to draw the king's trap with this number. Each 96 numbers hold every kind of trap in every
 * direction. Returns false if what was drawn does not fit the board. */
bool draw_king_trap(struct sampler *sampler, uint64_t number, knight_king_query *drawn);

#endif
