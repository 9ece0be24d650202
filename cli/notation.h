/* How pieces, boards and squares are written. */
#ifndef CLI_NOTATION_H
#define CLI_NOTATION_H

#include "message.h"
#include "util/geometry.h"

#include <string.h>

/* Bytes that need not end with a NUL. */
struct text {
    const char *at;
    size_t size;
};

static inline struct text text_of(const char *string) {
    return (struct text){string, strlen(string)};
}

static inline struct text text_after(struct text text, size_t skipped) {
    return (struct text){text.at + skipped, text.size - skipped};
}

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline char lower_case(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c); }
static inline bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }

static inline bool has_comma(struct text text) { return memchr(text.at, ',', text.size) != NULL; }

static inline bool has_digit(struct text text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.at[i])) return true;
    return false;
}

/* Each take_ function moves `text` past what it finds at the front. Letters match in either case.
 */
static inline bool take_char(struct text *text, char c) {
    if (text->size == 0 || lower_case(*text->at) != c) return false;
    *text = text_after(*text, 1);
    return true;
}

/* A number too large comes out as INT32_MAX, which is past every limit. */
bool take_digits(struct text *text, int32_t *number);

/* N or WxH. The sides are not checked. */
bool parse_board(struct text text, knight_board *board);
struct phrase board_name(knight_board board);

/* A named piece, the king or A,B, with a <= b. Anything else ends the run. */
knight_piece parse_piece(const char *text);
struct phrase piece_name(knight_piece piece);

#define THE_KNIGHT ((knight_piece){KNIGHT_LEAPER, 1, 2})
#define THE_KING ((knight_piece){KNIGHT_KING, 0, 0})

/* A square is x,y counted from `base`, or a chess name. After file z comes aa. */
struct notation {
    bool chess;
    int32_t base;
};

/* What the first column and the first row count as. */
static inline int32_t first_number(struct notation notation) {
    return notation.chess ? 1 : notation.base;
}

/* Sets notation->chess to how the square was written. The square is not checked. */
bool parse_square(struct text text, struct notation *notation, knight_square *square);

/* Each put_ function writes with no NUL, and returns the end. */
char *put_number(char *out, int64_t number);
char *put_square(char *out, knight_square square, struct notation notation);

struct phrase square_name(knight_square square, struct notation notation);

/* What a column and a row are called on the edge of a picture. */
struct phrase column_label(int32_t x, struct notation notation);
struct phrase row_label(int32_t y, struct notation notation);

/* For a coordinate just off the board, advice to change --base; else "". */
const char *base_hint(int64_t counted_from_0, int32_t side, int32_t base);

/* "is off the 8x8 board, which runs from a1 to h8", and the likely cause if there is one. */
struct phrase off_board_reason(knight_square square, knight_board board, struct notation notation);

#endif
