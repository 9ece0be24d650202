/* How pieces, boards and squares are written. */
#ifndef BOARD_NOTATION_H
#define BOARD_NOTATION_H

#include "cli/os/text.h"
#include "maze.h"

/* N or WxH. The sides are not checked. */
bool parse_board(struct text text, knight_board *board);
struct phrase board_name(knight_board board);

/* A named piece, the king or A,B, with a <= b. Anything else ends the run. */
knight_piece parse_piece(const char *text);
/* These differ only for the wazir. In turn they call it 0,1, as scripts expect in output; wazir;
 * and grid4. A table's file may have any of the three. */
struct phrase piece_script_name(knight_piece piece);
struct phrase piece_prose_name(knight_piece piece);
struct phrase piece_game_name(knight_piece piece);
/* Whichever of those the user's text stands for. */
struct phrase piece_as_given(const char *text);

#define THE_KNIGHT ((knight_piece){KNIGHT_LEAPER, 1, 2})
#define THE_KING ((knight_piece){KNIGHT_KING, 0, 0})

/* A square is x,y counted from `base`, or a chess name. After file z comes aa. A drawing has its
 * letters instead of chess names, which would read it upside down. */
struct notation {
    bool chess;
    int32_t base;
    const struct maze *maze; /* or NULL */
};

/* What the first column and the first row count as. */
static inline int32_t first_number(struct notation notation) {
    return notation.chess ? 1 : notation.base;
}

/* Whether a square is written by name. On the infinite board, some have none that can be read. */
static inline bool is_chess_name(knight_square square, struct notation notation) {
    return notation.chess && square.x >= 0 && square.y >= -1;
}

/* Sets notation->chess to how the square was written. The square is not checked. */
bool parse_square(struct text text, struct notation *notation, knight_square *square);

/* The same, and the square must be on the board. Otherwise `why` says what is wrong with it. */
bool parse_square_on(knight_board board, struct text text, struct notation *notation,
                     knight_square *square, struct phrase *why);

/* Each put_ function writes with no NUL, and returns the end. */
char *put_number(char *out, int64_t number);
char *put_square(char *out, knight_square square, struct notation notation);

struct phrase square_name(knight_square square, struct notation notation);

/* What a column and a row are called on the edge of a picture. */
struct phrase column_label(int32_t x, struct notation notation);
struct phrase row_label(int32_t y, struct notation notation);

/* For a coordinate just off the board, advice to change --base; else "". */
const char *base_hint(int64_t counted_from_0, int32_t side, int32_t base);

/* For a refused square that would be open with x and y swapped, words that say so; else "". */
const char *swap_hint(const struct maze *maze, knight_board board, knight_square square);

#endif
