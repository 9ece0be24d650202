/* What the searches of one board have found, by displacement. */
#ifndef GENERATE_BOARD_DISTANCES_H
#define GENERATE_BOARD_DISTANCES_H

#include "all_pairs.h"
#include "lanes.h"

enum { NOT_SEEN_YET = -2 };

/* From these starts, this displacement takes this many moves. Narrow, as there may be millions. */
struct exception {
    int16_t dx, dy;
    int16_t x_begin, x_end, y_begin, y_end;
    int16_t moves;
    bool transposed; /* it stands for its image in the diagonal of a square board */
};

/* Every start takes a displacement's usual distance, unless an exception says otherwise. */
struct board_distances {
    knight_board board;
    struct buffer usual;        /* int16_t, by |dy| and |dx|; NOT_SEEN_YET if exceptions tell all */
    struct buffer exceptions;   /* struct exception */
    struct all_pairs all_pairs; /* If it has moves, they stand in place of those two. */
    struct meter meter;
};

/* Sorting the exceptions takes as much memory again, and so does a grid of the usual distances. */
static inline uint64_t distances_bytes(const struct board_distances *distances) {
    return 2 * ((uint64_t)distances->usual.capacity + distances->exceptions.size) +
           (distances->all_pairs.moves ? all_pairs_bytes(distances->board) : 0);
}

knight_status knight__distances_begin(struct board_distances *distances, knight_board board);
knight_status knight__add_exception(struct board_distances *distances, knight_square displacement,
                                    struct starts starts, int32_t moves);
/* Frees all but the usual distances. */
void knight__distances_keep_usual(struct board_distances *distances);
void knight__distances_free(struct board_distances *distances);

/* On a square board a displacement shares its entry with its transpose. */
static inline int16_t *usual_distance(const struct board_distances *distances, int32_t abs_dx,
                                      int32_t abs_dy) {
    knight_square at = {abs_dx, abs_dy};
    if (distances->board.width == distances->board.height)
        at = (knight_square){max32(abs_dx, abs_dy), min32(abs_dx, abs_dy)};
    return (int16_t *)distances->usual.data + square_index(distances->board, at);
}

/* Replaces the contents of `grid` with the board's grid, as a table stores it. The bytes depend on
 * the distances alone, not on how they were found. The distances are used up. */
knight_status knight__grid_encode(struct board_distances *distances, struct buffer *grid);

#endif
