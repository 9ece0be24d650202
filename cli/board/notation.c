#include "notation.h"

enum { LETTERS = 26 };

bool parse_board(struct text text, knight_board *board) {
    if (!take_digits(&text, &board->width)) return false;
    board->height = board->width;
    if (take_char(&text, 'x') && !take_digits(&text, &board->height)) return false;
    return text.size == 0;
}

struct phrase board_name(knight_board board) {
    return is_infinite(board) ? phrase("infinite") : phrase("%dx%d", board.width, board.height);
}

static bool take_signed(struct text *text, int32_t *number) {
    const bool minus = take_char(text, '-');
    if (!take_digits(text, number)) return false;
    if (minus) *number = -*number;
    return true;
}

/* Parses two numbers with a comma or blanks between them, perhaps in brackets. */
static bool parse_pair(struct text text, int32_t *first, int32_t *second) {
    const char closer = (char)(take_char(&text, '(') ? ')' : take_char(&text, '[') ? ']' : '\0');
    take_while(&text, is_blank);
    if (!take_signed(&text, first)) return false;
    const char *first_end = text.at;
    take_while(&text, is_blank);
    take_char(&text, ',');
    take_while(&text, is_blank);
    if (text.at == first_end || !take_signed(&text, second)) return false;
    take_while(&text, is_blank);
    return (!closer || take_char(&text, closer)) && text.size == 0;
}

bool parse_square(struct text text, struct notation *notation, knight_square *square) {
    int32_t x = 0, y = 0;
    const bool drawn = is_drawn(notation->maze);
    notation->chess = !drawn && text.size > 0 && is_letter(*text.at);
    if (drawn && text.size == 1) {
        const struct squares named = squares_named(notation->maze, *text.at);
        if (named.count == 1) *square = *named.at;
        return named.count == 1;
    }
    if (notation->chess) {
        for (; text.size > 0 && is_letter(*text.at); text = text_after(text, 1))
            x = append_digit(x, LETTERS, lower_case(*text.at) - 'a' + 1);
        if (!take_digits(&text, &y) || text.size > 0) return false;
    } else if (!parse_pair(text, &x, &y)) {
        return false;
    }
    const int32_t base = first_number(*notation);
    *square = (knight_square){x - base, y - base};
    return true;
}

static char *put_reversed(char *out, const char *reversed, size_t count) {
    while (count > 0)
        *out++ = reversed[--count];
    return out;
}

char *put_number(char *out, int64_t number) {
    if (number >= 0 && number < 10) {
        *out = (char)('0' + number);
        return out + 1;
    }
    char digits[20];
    size_t count = 0;
    if (number < 0) *out++ = '-';
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    return put_reversed(out, digits, count);
}

static char *put_file(char *out, int32_t x) {
    char letters[7];
    size_t count = 0;
    for (; x >= 0; x = x / LETTERS - 1)
        letters[count++] = (char)('a' + x % LETTERS);
    return put_reversed(out, letters, count);
}

char *put_square(char *out, knight_square square, struct notation notation) {
    if (is_chess_name(square, notation))
        return put_number(put_file(out, square.x), (int64_t)square.y + 1);
    out = put_number(out, (int64_t)square.x + notation.base);
    *out++ = ',';
    return put_number(out, (int64_t)square.y + notation.base);
}

struct phrase square_name(knight_square square, struct notation notation) {
    struct phrase name;
    *put_square(name.text, square, notation) = '\0';
    return name;
}

struct phrase column_label(int32_t x, struct notation notation) {
    struct phrase label;
    *(notation.chess ? put_file(label.text, x) : put_number(label.text, x + notation.base)) = '\0';
    return label;
}

struct phrase row_label(int32_t y, struct notation notation) {
    return phrase("%d", y + first_number(notation));
}

const char *base_hint(int64_t counted_from_0, int32_t side, int32_t base) {
    if (base == 0 && counted_from_0 == side) return "; if squares count from 1, add --base 1";
    if (base == 1 && counted_from_0 == -1) return "; if squares count from 0, use --base 0";
    return "";
}

const char *swap_hint(const struct maze *maze, knight_board board, knight_square square) {
    const knight_square swapped = transposed_square(square);
    if (!on_board(board, swapped) || (maze && is_hole(maze, swapped))) return "";
    return "; x is the column and comes first, and with x and y swapped it is an open square";
}

static struct phrase off_board_reason(knight_square square, knight_board board,
                                      struct notation notation) {
    const char *hint = base_hint(square.x, board.width, notation.base),
               *swap = notation.chess ? "" : swap_hint(notation.maze, board, square);
    if (!*hint) hint = base_hint(square.y, board.height, notation.base);
    const knight_square first = {board_origin(board), board_origin(board)},
                        last = {first.x + board.width - 1, first.y + board.height - 1};
    if (is_infinite(board)) notation.chess = false;
    return phrase("is off the %s board, which runs from %s to %s%s%s", board_name(board).text,
                  square_name(first, notation).text, square_name(last, notation).text,
                  notation.chess || is_infinite(board) ? "" : hint, swap);
}

bool parse_square_on(knight_board board, struct text text, struct notation *notation,
                     knight_square *square, struct phrase *why) {
    if (parse_square(text, notation, square)) {
        if (on_any_board(board, *square)) return true;
        *why = off_board_reason(*square, board, *notation);
        if (is_one_of(*text.at, "KQRBN") && is_letter(text.at[1]))
            *why = phrase("%s; if %c names the piece, drop it", why->text, *text.at);
    } else if (!is_drawn(notation->maze)) {
        *why = phrase("is not a square: write x,y counted from %d, or a name such as e4",
                      notation->base);
    } else if (text.size == 1) {
        *why = phrase("is not %s that stands exactly once in the drawing",
                      is_letter(*text.at) ? "a letter" : "x,y or an open cell");
    } else {
        *why = phrase(
            "is not a square: write x,y counted from %d, or a letter of the drawing; chess names "
            "would read it upside down",
            notation->base);
    }
    return false;
}
