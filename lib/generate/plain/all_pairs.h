/* The search for boards where lanes do not help. If a side is about as long as a leap, neighbouring
 * starts may have nothing in common, and nearly every pair would be an exception. Such a board is
 * searched from one start at a time, and every map is kept until the grid is encoded. */
#ifndef GENERATE_ALL_PAIRS_H
#define GENERATE_ALL_PAIRS_H

#include "generate/make.h"
#include "util/piece.h"

struct all_pairs {
    knight_board board;
    int16_t *moves; /* a map for each start in the board's quarter */
};

static inline uint64_t all_pairs_bytes(knight_board board) {
    return (uint64_t)board_area(board) * board_area(board_quarter(board)) * sizeof(int16_t);
}

/* Only on a narrow board do many lanes reach a cell at different levels. */
static inline bool is_narrow(const struct piece *piece, knight_board board) {
    return board.height <= 3 * piece->reach;
}

/* Whether a few sample searches show that the board is quicker to search one start at a time. */
bool knight__needs_all_pairs(const struct piece *piece, knight_board board);

/* The caller frees pairs->moves, even after a failure. */
knight_status knight__search_all_pairs(struct all_pairs *pairs, const struct piece *piece,
                                       knight_board board, int32_t most_moves, size_t threads,
                                       struct meter *meter);

/* For one `dy`, and each dx from 0 in turn, writes the distance from every place (see grid.h). */
void knight__pairs_by_place(const struct all_pairs *pairs, int32_t dy, int16_t *out);

#endif
