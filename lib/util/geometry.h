/* Squares, boards and their symmetries. */
#ifndef UTIL_GEOMETRY_H
#define UTIL_GEOMETRY_H

#include "knight.h"

#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline int32_t min32(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t max32(int32_t a, int32_t b) { return a > b ? a : b; }
static inline size_t min_size(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t max_size(size_t a, size_t b) { return a > b ? a : b; }

static inline bool same_square(knight_square a, knight_square b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool same_board(knight_board a, knight_board b) {
    return a.width == b.width && a.height == b.height;
}

static inline bool is_infinite(knight_board board) {
    return board.width == KNIGHT_INFINITE && board.height == KNIGHT_INFINITE;
}

/* Whether the board is too large for tables and live search. */
static inline bool is_huge(knight_board board) {
    return max32(board.width, board.height) > KNIGHT_MAX_SIDE;
}

/* Whether the knight's closed form answers the board. Other boards need a table or a search. */
static inline bool has_knight_closed_form(knight_board board) {
    enum { LAST_TABLE_SIDE = 300 };
    return max32(board.width, board.height) > LAST_TABLE_SIDE &&
           min32(board.width, board.height) >= KNIGHT_LEAST_HUGE_SIDE;
}

/* A `max_side` of KNIGHT_INFINITE admits the infinite board, and sides to KNIGHT_MAX_KING_SIDE. */
static inline bool board_is_valid(knight_board board, int32_t max_side) {
    if (max_side == KNIGHT_INFINITE && is_infinite(board)) return true;
    max_side = min32(max_side, KNIGHT_MAX_KING_SIDE);
    return board.width >= 1 && board.width <= max_side && board.height >= 1 &&
           board.height <= max_side;
}

static inline bool on_board(knight_board board, knight_square square) {
    return (uint32_t)square.x < (uint32_t)board.width &&
           (uint32_t)square.y < (uint32_t)board.height;
}

/* The loop has no early exit, so that compilers vectorise it. */
static inline bool all_on_board(knight_board board, const knight_square *squares, size_t count) {
    uint32_t off = 0;
    for (size_t i = 0; i < count; i++)
        off |= (uint32_t)((uint32_t)squares[i].x >= (uint32_t)board.width) |
               (uint32_t)((uint32_t)squares[i].y >= (uint32_t)board.height);
    return off == 0;
}

/* The least coordinate on the board, which is 0 unless the board is infinite. */
static inline int32_t board_origin(knight_board board) {
    return is_infinite(board) ? -KNIGHT_MAX_KING_SIDE : 0;
}

/* Unlike on_board, this also serves the infinite board. */
static inline bool on_any_board(knight_board board, knight_square square) {
    const uint32_t origin = (uint32_t)board_origin(board);
    return (uint32_t)square.x - origin < (uint32_t)board.width &&
           (uint32_t)square.y - origin < (uint32_t)board.height;
}

static inline size_t board_area(knight_board board) {
    return (size_t)board.width * (size_t)board.height;
}

/* Where a square stands in a map. */
static inline size_t square_index(knight_board board, knight_square square) {
    return (size_t)square.y * (size_t)board.width + (size_t)square.x;
}

/* What a move adds to a square's index in a map. */
static inline ptrdiff_t index_step(knight_board board, knight_square move) {
    return (ptrdiff_t)move.y * board.width + move.x;
}

static inline knight_square square_at(knight_board board, size_t index) {
    return (knight_square){(int32_t)(index % (size_t)board.width),
                           (int32_t)(index / (size_t)board.width)};
}

static inline knight_square after_move(knight_square square, knight_square move) {
    return (knight_square){square.x + move.x, square.y + move.y};
}

static inline knight_square transposed_square(knight_square square) {
    return (knight_square){square.y, square.x};
}

static inline knight_board transposed_board(knight_board board) {
    return (knight_board){board.height, board.width};
}

/* Turns the board, if need be, so that width >= height. Tables hold plain boards this way round. */
static inline knight_board landscape(knight_board board) {
    return board.width < board.height ? transposed_board(board) : board;
}

/* The size of the board's quarter at (0, 0). Up to symmetry every start lies in the quarter, and on
 * a square board in the half of the quarter where y <= x. */
static inline knight_board board_quarter(knight_board board) {
    return (knight_board){(board.width + 1) / 2, (board.height + 1) / 2};
}

static inline uint64_t starts_up_to_symmetry(knight_board board) {
    const uint64_t quarter = board_area(board_quarter(board));
    const uint64_t diagonal = (uint64_t)board_quarter(board).width;
    return board.width == board.height ? (quarter + diagonal) / 2 : quarter;
}

static inline knight_status check_query(const knight_query *query, int32_t max_side) {
    if (!query) return KNIGHT_BAD_ARGUMENT;
    if (!board_is_valid(query->board, max_side)) return KNIGHT_BAD_BOARD;
    if (!on_any_board(query->board, query->from) || !on_any_board(query->board, query->to))
        return KNIGHT_BAD_SQUARE;
    return KNIGHT_OK;
}

/* Checks a caller's map, which has `size` entries, and one square of its board. */
static inline knight_status check_map(knight_board board, const int32_t *map, size_t size,
                                      knight_square square) {
    if (!map) return KNIGHT_BAD_ARGUMENT;
    const knight_status status =
        check_query(&(knight_query){board, square, square}, KNIGHT_MAX_SIDE);
    return status == KNIGHT_OK && size < board_area(board) ? KNIGHT_NO_ROOM : status;
}

static inline bool hole_is_valid(const knight_query *query, knight_square hole) {
    return on_any_board(query->board, hole) && !same_square(hole, query->from) &&
           !same_square(hole, query->to);
}

#endif
