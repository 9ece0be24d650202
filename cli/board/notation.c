#include "notation.h"
#include "util/piece.h"

#include <strings.h>

enum { LETTERS = 26 };

static const struct named_piece {
    const char *name;
    knight_piece piece;
} named_pieces[] = {
    {"knight", {KNIGHT_LEAPER, 1, 2}},
    {"camel", {KNIGHT_LEAPER, 1, 3}},
    {"zebra", {KNIGHT_LEAPER, 2, 3}},
    {"giraffe", {KNIGHT_LEAPER, 1, 4}},
    {"wazir", {KNIGHT_LEAPER, 0, 1}},
    {"king", {KNIGHT_KING, 0, 0}},
    {"grid4", {KNIGHT_LEAPER, 0, 1}},
    {"grid8", {KNIGHT_GRID8, 0, 0}},
    {"grid8-loose", {KNIGHT_GRID8_LOOSE, 0, 0}},
};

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

static const struct named_piece *piece_named(const char *text) {
    for (size_t i = 0; i < COUNT_OF(named_pieces); i++)
        if (strcasecmp(text, named_pieces[i].name) == 0) return &named_pieces[i];
    return NULL;
}

knight_piece parse_piece(const char *text) {
    const struct named_piece *named = piece_named(text);
    if (named) return named->piece;
    int32_t a = 0, b = 0;
    if (!parse_pair(text_of(text), &a, &b))
        fail_usage(
            "unknown piece %s: use knight, camel, zebra, giraffe, wazir, king, grid4, grid8, "
            "grid8-loose, or a leap such as 2,5",
            quoted(text).text);
    const knight_piece piece = {KNIGHT_LEAPER, min32(a, b), max32(a, b)};
    if (!piece_is_valid(piece))
        fail_usage("bad piece %s: a leap must be 0 to %d each way, and not both 0",
                   quoted(text).text, KNIGHT_MAX_LEAP);
    return piece;
}

struct phrase piece_name(knight_piece piece) {
    for (size_t i = 0; i < COUNT_OF(named_pieces); i++)
        if (same_piece(piece, named_pieces[i].piece)) return phrase("%s", named_pieces[i].name);
    return phrase("%d,%d", piece.a, piece.b);
}

struct piece_spellings piece_spellings(knight_piece piece) {
    if (same_piece(piece, THE_WAZIR))
        return (struct piece_spellings){{{"0,1"}, {"wazir"}, {"grid4"}}, 3};
    return (struct piece_spellings){{piece_name(piece)}, 1};
}

struct phrase piece_as_given(const char *text) {
    const struct named_piece *named = piece_named(text);
    return named ? phrase("%s", named->name) : piece_spellings(parse_piece(text)).names[0];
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
