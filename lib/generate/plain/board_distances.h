/* What the searches of one board have found, by displacement. */
#ifndef GENERATE_BOARD_DISTANCES_H
#define GENERATE_BOARD_DISTANCES_H

#include "all_pairs.h"
#include "lanes.h"
#include "table/format.h"

enum { NOT_SEEN_YET = -2 };

/* A rectangle of starts from which (dx, dy) takes `moves`. Small fields let millions be kept. */
struct exception {
    int16_t dx, dy;
    int16_t x_begin, x_end, y_begin, y_end;
    int16_t moves;
    bool transposed; /* The exception is to be mirrored in the diagonal of a square board. */
};

/* A displacement has its usual distance from every start that no exception names. If exceptions
 * name all its starts, the usual distance may be NOT_SEEN_YET. */
struct board_distances {
    knight_board board;
    struct buffer usual;        /* int16_t, by |dy| and then |dx| */
    struct buffer exceptions;   /* struct exception */
    struct all_pairs all_pairs; /* If it has maps, they replace both buffers above. */
    struct meter meter;
};

static inline knight_status distances_begin(struct board_distances *distances, knight_board board) {
    const size_t area = board_area(board);
    distances->board = board;
    distances->exceptions.size = 0;
    if (!buffer_reserve(&distances->usual, area * sizeof(int16_t))) return KNIGHT_NO_MEMORY;
    int16_t *usual = distances->usual.data;
    for (size_t i = 0; i < area; i++)
        usual[i] = NOT_SEEN_YET;
    return KNIGHT_OK;
}

static inline knight_status add_exception(struct board_distances *distances,
                                          knight_square displacement, struct starts starts,
                                          int32_t moves) {
    const size_t images = distances->board.width == distances->board.height ? 2 : 1;
    if (distances->exceptions.size >= MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
    struct exception *added = buffer_extend(&distances->exceptions, images * sizeof *added);
    if (!added) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < images; i++)
        added[i] = (struct exception){(int16_t)displacement.x, (int16_t)displacement.y,
                                      (int16_t)starts.x.begin, (int16_t)starts.x.end,
                                      (int16_t)starts.y.begin, (int16_t)starts.y.end,
                                      (int16_t)moves,          .transposed = i == 1};
    return KNIGHT_OK;
}

/* Frees the exceptions and the maps of all_pairs. */
static inline void distances_keep_usual(struct board_distances *distances) {
    buffer_free(&distances->exceptions);
    free(distances->all_pairs.moves);
    distances->all_pairs.moves = NULL;
}

/* On a square board a displacement shares its entry with its transpose. */
static inline int16_t *usual_distance(const struct board_distances *distances, int32_t abs_dx,
                                      int32_t abs_dy) {
    knight_square at = {abs_dx, abs_dy};
    if (distances->board.width == distances->board.height)
        at = (knight_square){max32(abs_dx, abs_dy), min32(abs_dx, abs_dy)};
    return (int16_t *)distances->usual.data + square_index(distances->board, at);
}

/* Replaces the contents of `grid` with the board's grid, as a table stores it. The bytes depend on
 * the distances alone, not on how they were found. This call overwrites `distances`. */
knight_status knight__grid_encode(struct board_distances *distances, struct buffer *grid);

#endif
