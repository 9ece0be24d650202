/* The search for boards where lanes do not help. Where a side is near the span of a leap, starts
 * that lie side by side may have nothing in common, and nearly every pair would be an exception.
 * Such a board is searched from one start at a time, and all its distances are kept until they are
 * encoded. */
#ifndef GENERATE_ALL_PAIRS_H
#define GENERATE_ALL_PAIRS_H

#include "generate/make.h"
#include "util/piece.h"

struct all_pairs {
    knight_board board;
    int16_t *moves; /* a map of the board for each start in its quarter */
};

static inline uint64_t all_pairs_bytes(knight_board board) {
    return (uint64_t)board_area(board) * board_area(board_quarter(board)) * sizeof(int16_t);
}

/* Only on such a board can many lanes part ways. */
static inline bool is_narrow(const struct leaps *leaps, knight_board board) {
    return board.height <= 3 * leaps->reach;
}

/* Whether a few searches show that the board is better searched this way. */
bool knight__needs_all_pairs(const struct leaps *leaps, knight_board board);

/* The caller frees pairs->moves, even after a failure. */
knight_status knight__search_all_pairs(struct all_pairs *pairs, const struct leaps *leaps,
                                       knight_board board, int32_t most_moves, size_t threads,
                                       struct meter *meter);

/* For each displacement (dx, dy) in turn, from dx = 0, writes its distance from each place where it
 * can stand. */
void knight__pairs_by_place(const struct all_pairs *pairs, int32_t dy, int16_t *out);

#endif
