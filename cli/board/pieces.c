#include "pieces.h"

#include <strings.h>
#include <zlib.h>

/* ---- Reading ---- */

static struct piece valid_piece(const knight_leaps *leaps) {
    struct piece piece;
    const knight_status status = knight__piece_of_leaps(leaps, &piece);
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return piece;
}

struct piece parse_piece(const char *text) {
    knight_leaps leaps;
    const knight_status status = knight_leaps_parse(text, &leaps);
    if (status == KNIGHT_BAD_PIECE)
        fail_usage(
            "unknown piece %s: use knight, camel, zebra, giraffe, wazir, ferz, dabbaba, alfil, "
            "king, grid4, grid8, grid8-loose, a leap such as 2,5, or several joined, as in "
            "knight+camel; for a list of moves, use --leaps",
            quoted(text).text);
    if (status == KNIGHT_BAD_LEAP)
        fail_usage("bad piece %s: a leap must be 0 to %d each way, and not both 0%s",
                   quoted(text).text, KNIGHT_MAX_LEAP,
                   strchr(text, '-') ? "; for moves with a direction, use --leaps" : "");
    if (status != KNIGHT_OK)
        fail_usage("bad piece %s: %s", quoted(text).text, knight_strerror(status));
    return valid_piece(&leaps);
}

bool same_piece_text(const char *first, const char *second) {
    const struct piece a = parse_piece(first), b = parse_piece(second);
    return same_piece(&a, &b);
}

static bool is_gap(char c) { return is_blank(c) || is_line_end(c); }

static bool take_offset(struct text *text, int32_t *offset) {
    take_while(text, is_blank);
    const bool minus = take_char(text, '-');
    if (!minus) take_char(text, '+');
    if (!take_digits(text, offset)) return false;
    if (minus) *offset = -*offset;
    return true;
}

/* Takes dx,dy, perhaps in brackets, which must be followed by a gap or by the end of the text. */
static bool take_leap(struct text *text, knight_square *leap) {
    const bool in_brackets = take_char(text, '(');
    if (!take_offset(text, &leap->x) || !take_char(text, ',') || !take_offset(text, &leap->y))
        return false;
    return (!in_brackets || take_char(text, ')')) && (text->size == 0 || is_gap(*text->at));
}

void take_leaps_option(struct piece_options *options, const char *text) {
    struct text rest = text_of(text);
    take_while(&rest, is_gap);
    do {
        const char *const begin = rest.at;
        knight_square leap;
        if (!take_leap(&rest, &leap))
            fail_usage(
                "--leaps takes moves such as '2,1 -1,2', with blanks between them, but has %s",
                *begin ? quoted(begin).text : "none");
        const knight_status status = knight__add_leap(&options->leaps, leap);
        if (status != KNIGHT_OK)
            fail_usage("the move %s of --leaps is refused: %s",
                       quoted_text(text_between(begin, rest.at)).text, knight_strerror(status));
        take_while(&rest, is_gap);
    } while (rest.size > 0);
}

static bool is_one_leap(const char *text) {
    struct text rest = text_of(text);
    return take_leap(&rest, &(knight_square){0, 0}) && rest.size == 0;
}

bool may_continue_leaps(const char *value, const char *operand) {
    return is_one_leap(value) && is_one_leap(operand);
}

void refuse_unquoted_leaps(const char *operand) {
    fail_usage(
        "%s follows --leaps, which takes one word; if it is a move too, put all the moves in "
        "quotes, as in --leaps '2,1 -1,2', and otherwise put --leaps last",
        quoted(operand).text);
}

struct piece piece_of_options(const struct piece_options *options) {
    if (options->name && options->leaps.count > 0)
        fail_usage("--leaps lists all the moves of the piece, so it does not go with --piece");
    if (options->leaps.count > 0) return valid_piece(&options->leaps);
    return options->name ? parse_piece(options->name) : piece_of_kind(THE_KNIGHT);
}

/* ---- Naming ---- */

struct phrase piece_in_title(const struct piece *piece) {
    const struct phrase name = piece_name(piece);
    if (!has_name(piece)) return phrase("%d-leap piece", piece->leaps.count);
    if (is_digit(*name.text)) return phrase("(%s)-leaper", name.text);
    return phrase("%c%s", *name.text - 'a' + 'A', name.text + 1);
}

struct long_phrase leap_list(const struct piece *piece) {
    struct long_phrase list = {""};
    for (uint32_t i = 0; i < leap_count(piece); i++)
        list = long_phrase("%s%s%d,%d", list.text, i > 0 ? " " : "", piece->leaps.by[i].x,
                           piece->leaps.by[i].y);
    return list;
}

struct phrase piece_name(const struct piece *piece) {
    enum { LONGEST_LIST = 200 };
    struct phrase name;
    if (knight_leaps_name(&piece->leaps, name.text) == KNIGHT_OK) return name;
    const struct long_phrase list = leap_list(piece);
    return phrase("leaps '%.*s%s'", LONGEST_LIST, list.text,
                  strlen(list.text) > LONGEST_LIST ? "..." : "");
}

struct long_phrase piece_option(const struct piece *piece) {
    return has_name(piece) ? long_phrase("--piece %s", piece_name(piece).text)
                           : long_phrase("--leaps '%s'", leap_list(piece).text);
}

struct piece_spellings piece_spellings(const struct piece *piece) {
    if (!has_name(piece)) {
        /* A checksum of the leaps keeps the tables of two such pieces apart. */
        const struct long_phrase list = leap_list(piece);
        const unsigned long sum = crc32(0, (const uint8_t *)list.text, (uInt)strlen(list.text));
        return (struct piece_spellings){{phrase("leaps-%08lx", sum)}, 1};
    }
    /* The files of the leapers with four leaps, such as the wazir, are also named by their legs. */
    if (leap_count(piece) != STRAIGHT_STEPS)
        return (struct piece_spellings){{piece_name(piece)}, 1};
    const knight_square leap = piece->leaps.by[0];
    const bool is_wazir = same_square(leap, (knight_square){1, 0});
    return (struct piece_spellings){{phrase("%d,%d", leap.y, leap.x), piece_name(piece), {"grid4"}},
                                    is_wazir ? 3 : 2};
}

struct phrase piece_as_given(const struct piece_options *options) {
    const struct piece piece = piece_of_options(options);
    const struct piece_spellings spellings = piece_spellings(&piece);
    for (size_t i = 0; options->name && i < spellings.count; i++)
        if (strcasecmp(options->name, spellings.names[i].text) == 0) return spellings.names[i];
    return spellings.names[0];
}

/* ---- Which tables a piece can have ---- */

static bool has_leap(const struct piece *piece, knight_square leap) {
    for (uint32_t i = 0; i < leap_count(piece); i++)
        if (same_square(piece->leaps.by[i], leap)) return true;
    return false;
}

void require_reversible(const struct piece *piece, const char *who) {
    for (uint32_t i = 0; i < leap_count(piece); i++) {
        const knight_square leap = piece->leaps.by[i], back = leap_in(BACKWARDS, leap);
        if (!has_leap(piece, back))
            fail_usage(
                "%s needs a piece whose every move can be taken back, but %d,%d is among the moves "
                "and %d,%d is not; knight-lookup dist, path, map, reach and batch still answer by "
                "search",
                who, leap.x, leap.y, back.x, back.y);
    }
}

void require_maze_tables(const struct piece *piece) { require_reversible(piece, "a table"); }

void require_plain_tables(const struct piece *piece) {
    require_maze_tables(piece);
    if (piece->symmetry != SYMMETRIC)
        fail_usage(
            "a table of plain boards needs a piece with the eight symmetries of a square, which "
            "these moves lack; make the table of one drawn board with `knight-gen %s --maze "
            "DRAWING`, or let knight-lookup answer by search",
            piece_option(piece).text);
}
