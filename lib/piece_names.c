/* The names of pieces, as the programs and the Python package read and write them. */
#include "util/piece.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define BLANKS " \t"

/* A piece with several names is called by the first. */
static const struct named_piece {
    char name[16];
    knight_piece kind;
} NAMED_PIECES[] = {
    {"knight", {KNIGHT_LEAPER, 1, 2}}, {"camel", {KNIGHT_LEAPER, 1, 3}},
    {"zebra", {KNIGHT_LEAPER, 2, 3}},  {"giraffe", {KNIGHT_LEAPER, 1, 4}},
    {"wazir", {KNIGHT_LEAPER, 0, 1}},  {"grid4", {KNIGHT_LEAPER, 0, 1}},
    {"ferz", {KNIGHT_LEAPER, 1, 1}},   {"dabbaba", {KNIGHT_LEAPER, 0, 2}},
    {"alfil", {KNIGHT_LEAPER, 2, 2}},  {"king", {KNIGHT_KING, 0, 0}},
    {"grid8", {KNIGHT_GRID8, 0, 0}},   {"grid8-loose", {KNIGHT_GRID8_LOOSE, 0, 0}},
};

/* ---- Reading ---- */

/* Each take_ function returns the text after what it has read and any blanks, or NULL. */

static const char *after_blanks(const char *text) { return text + strspn(text, BLANKS); }

static const char *take_name(const char *text, knight_piece *kind) {
    const size_t size = strcspn(text, BLANKS "+");
    for (size_t i = 0; i < COUNT_OF(NAMED_PIECES); i++) {
        const char *const name = NAMED_PIECES[i].name;
        if (strlen(name) != size || strncasecmp(text, name, size) != 0) continue;
        *kind = NAMED_PIECES[i].kind;
        return after_blanks(text + size);
    }
    return NULL;
}

/* A leg that is negative or too long becomes -1. */
static const char *take_leg(const char *text, int32_t *leg) {
    if (strspn(text + (*text == '-'), "0123456789") == 0) return NULL;
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    *leg = value >= 0 && value <= KNIGHT_MAX_LEAP ? (int32_t)value : -1;
    return after_blanks(end);
}

/* Reads two legs with a comma or blanks between them, perhaps in brackets. */
static const char *take_legs(const char *text, knight_piece *kind) {
    const char closer = (char)(*text == '(' ? ')' : *text == '[' ? ']' : '\0');
    *kind = (knight_piece){.kind = KNIGHT_LEAPER};
    text = take_leg(after_blanks(text + (closer != '\0')), &kind->a);
    if (text) text = take_leg(after_blanks(text + (*text == ',')), &kind->b);
    if (!text || !closer) return text;
    return *text == closer ? after_blanks(text + 1) : NULL;
}

/* Adds a part's leaps to those of the parts before it. */
static knight_status join_part(knight_leaps *joined, knight_piece kind) {
    struct piece part;
    if (knight__piece_of_kind(kind, &part) != KNIGHT_OK) return KNIGHT_BAD_LEAP;
    if (joined->count > 0 && (joined->open_sides > 0 || part.leaps.open_sides > 0))
        return KNIGHT_BAD_CORNERS;
    joined->open_sides = part.leaps.open_sides;
    knight_status status = KNIGHT_OK;
    for (uint32_t leap = 0; leap < leap_count(&part) && status == KNIGHT_OK; leap++)
        status = knight__add_leap(joined, part.leaps.by[leap]);
    return status;
}

knight_status knight_leaps_parse(const char *text, knight_leaps *leaps) {
    if (!text || !leaps) return KNIGHT_BAD_ARGUMENT;
    knight_leaps joined = {0};
    do {
        knight_piece kind;
        const char *const part = after_blanks(text);
        text = take_name(part, &kind);
        if (!text) text = take_legs(part, &kind);
        if (!text || (*text != '+' && *text != '\0')) return KNIGHT_BAD_PIECE;
        const knight_status status = join_part(&joined, kind);
        if (status != KNIGHT_OK) return status;
    } while (*text++ == '+');
    struct piece piece;
    const knight_status status = knight__piece_of_leaps(&joined, &piece);
    if (status == KNIGHT_OK) *leaps = public_leaps(&piece);
    return status;
}

/* ---- Writing ---- */

/* Appends a part to the name, which has room for it. */
static void append_part(char *name, knight_piece kind) {
    const size_t size = strlen(name);
    const char *const plus = size > 0 ? "+" : "";
    for (size_t i = 0; i < COUNT_OF(NAMED_PIECES); i++) {
        if (memcmp(&NAMED_PIECES[i].kind, &kind, sizeof kind) != 0) continue;
        snprintf(name + size, KNIGHT_NAME_SIZE - size, "%s%s", plus, NAMED_PIECES[i].name);
        return;
    }
    snprintf(name + size, KNIGHT_NAME_SIZE - size, "%s%d,%d", plus, (int)kind.a, (int)kind.b);
}

knight_status knight_leaps_name(const knight_leaps *leaps, char name[KNIGHT_NAME_SIZE]) {
    if (!name) return KNIGHT_BAD_ARGUMENT;
    *name = '\0';
    struct piece piece;
    const knight_status status = knight__piece_of_leaps(leaps, &piece);
    if (status != KNIGHT_OK) return status;
    if (piece.symmetry != SYMMETRIC) return KNIGHT_NOT_SYMMETRIC;

    /* The king's steps are the shortest leaps, so a piece that has them all has them first. */
    const knight_square *const by = piece.leaps.by;
    const bool has_king = piece.leaps.count >= 8 && same_square(by[0], (knight_square){1, 0}) &&
                          same_square(by[STRAIGHT_STEPS], (knight_square){1, 1});
    if (has_king) append_part(name, kind_of_king(piece.leaps.open_sides));
    /* Each leaper has just one leap with 0 <= y <= x. */
    for (int32_t leap = has_king ? 8 : 0; leap < piece.leaps.count; leap++)
        if (by[leap].y >= 0 && by[leap].y <= by[leap].x)
            append_part(name, (knight_piece){KNIGHT_LEAPER, by[leap].y, by[leap].x});
    return KNIGHT_OK;
}
