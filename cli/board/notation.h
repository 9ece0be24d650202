/* How boards and squares are written. */
#ifndef BOARD_NOTATION_H
#define BOARD_NOTATION_H

#include "maze.h"

/* Parses N or WxH. The sides are not checked. */
bool parse_board(struct text text, knight_board *board);
struct phrase board_name(knight_board board);

/* A square is x,y counted from `base`, or a chess name. After file z comes aa. A drawing has its
 * own characters as names instead, since chess names would read the drawing upside down. */
struct notation {
    bool chess;
    int32_t base;
    const struct maze *maze; /* or NULL */
};

/* The number that the first column and the first row have: 0 or 1. */
static inline int32_t first_number(struct notation notation) {
    return notation.chess ? 1 : notation.base;
}

/* Whether a square is written as a chess name. Some squares of the infinite board have none. */
static inline bool is_chess_name(knight_square square, struct notation notation) {
    return notation.chess && square.x >= 0 && square.y >= -1;
}

/* Sets notation->chess to how the square was written. The square is not checked. */
bool parse_square(struct text text, struct notation *notation, knight_square *square);

/* Parses a square that must be on the board. On failure, `why` says what is wrong with the text. */
bool parse_square_on(knight_board board, struct text text, struct notation *notation,
                     knight_square *square, struct phrase *why);

/* Each put_ function writes no NUL, and returns the end of what it wrote. */
char *put_number(char *out, int64_t number);
char *put_square(char *out, knight_square square, struct notation notation);

struct phrase square_name(knight_square square, struct notation notation);

/* What a column and a row are called on the edge of a picture. */
struct phrase column_label(int32_t x, struct notation notation);
struct phrase row_label(int32_t y, struct notation notation);

/* Advice to change --base if a coordinate is just off the board, and otherwise "". */
const char *base_hint(int64_t counted_from_0, int32_t side, int32_t base);

/* Advice to swap x and y if a refused square would then be open, and otherwise "". */
const char *swap_hint(const struct maze *maze, knight_board board, knight_square square);

#endif
