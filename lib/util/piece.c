#include "piece.h"

#include <stdlib.h>

static bool has_leap(const knight_leaps *leaps, knight_square leap) {
    bool found = false;
    for (int32_t i = 0; i < leaps->count; i++)
        found |= same_square(leaps->by[i], leap);
    return found;
}

static bool is_valid_leap(knight_square leap) {
    return min32(leap.x, leap.y) >= -KNIGHT_MAX_LEAP && max32(leap.x, leap.y) <= KNIGHT_MAX_LEAP &&
           (leap.x != 0 || leap.y != 0);
}

knight_status knight__add_leap(knight_leaps *leaps, knight_square leap) {
    if (!is_valid_leap(leap)) return KNIGHT_BAD_LEAP;
    if (has_leap(leaps, leap)) return KNIGHT_OK;
    if (leaps->count == KNIGHT_MAX_LEAPS) return KNIGHT_TOO_MANY_LEAPS;
    leaps->by[leaps->count++] = leap;
    return KNIGHT_OK;
}

/* Whether the angle from +x towards +y is half a turn or more. */
static bool is_in_second_half(knight_square leap) {
    return leap.y < 0 || (leap.y == 0 && leap.x < 0);
}

static bool goes_before(knight_square a, knight_square b) {
    const int32_t a_length = a.x * a.x + a.y * a.y, b_length = b.x * b.x + b.y * b.y;
    if (a_length != b_length) return a_length < b_length;
    if (is_in_second_half(a) != is_in_second_half(b)) return is_in_second_half(b);
    return a.x * b.y > a.y * b.x;
}

static void sort_leaps(knight_leaps *leaps) {
    for (int32_t sorted = 1; sorted < leaps->count; sorted++) {
        const knight_square leap = leaps->by[sorted];
        int32_t place = sorted;
        for (; place > 0 && goes_before(leap, leaps->by[place - 1]); place--)
            leaps->by[place] = leaps->by[place - 1];
        leaps->by[place] = leap;
    }
}

/* Two mirrors, in an axis and in a diagonal, generate all eight symmetries of a square. */
static enum symmetry symmetry_of(const knight_leaps *leaps) {
    bool reversible = true, mirrored = true;
    for (int32_t i = 0; i < leaps->count; i++) {
        const knight_square leap = leaps->by[i];
        reversible &= has_leap(leaps, leap_in(BACKWARDS, leap));
        mirrored &= has_leap(leaps, (knight_square){-leap.x, leap.y}) &&
                    has_leap(leaps, transposed_square(leap));
    }
    return mirrored ? SYMMETRIC : reversible ? REVERSIBLE : ONE_WAY;
}

knight_status knight__piece_of_leaps(const knight_leaps *leaps, struct piece *piece) {
    if (!leaps) return KNIGHT_BAD_ARGUMENT;
    if (leaps->count < 1) return KNIGHT_BAD_PIECE;
    if (leaps->count > KNIGHT_MAX_LEAPS) return KNIGHT_TOO_MANY_LEAPS;
    struct piece made = {.leaps.open_sides = leaps->open_sides};
    for (int32_t i = 0; i < leaps->count; i++) {
        const knight_status status = knight__add_leap(&made.leaps, leaps->by[i]);
        if (status != KNIGHT_OK) return status;
        made.reach = max32(made.reach, max32(abs(leaps->by[i].x), abs(leaps->by[i].y)));
    }
    if ((uint32_t)leaps->open_sides > (has_kings_steps(&made) ? 2 : 0)) return KNIGHT_BAD_CORNERS;
    sort_leaps(&made.leaps);
    made.symmetry = symmetry_of(&made.leaps);
    *piece = made;
    return KNIGHT_OK;
}

/* ---- Single leapers and kings ---- */

/* Appends the images of the leap (b, a), with a <= b, in the order of their angles. */
static void append_images(knight_leaps *leaps, int32_t a, int32_t b) {
    knight_square one = {b, a}, other = {a, b};
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        leaps->by[leaps->count++] = one;
        if (a != 0 && a != b) leaps->by[leaps->count++] = other;
        one = (knight_square){-one.y, one.x};
        other = (knight_square){-other.y, other.x};
    }
}

static knight_status make_leaper(int32_t a, int32_t b, struct piece *piece) {
    if (a < 0 || !is_valid_leap((knight_square){b, a})) return KNIGHT_BAD_PIECE;
    piece->leaps.count = piece->leaps.open_sides = 0;
    append_images(&piece->leaps, a, b);
    piece->reach = b;
    piece->symmetry = SYMMETRIC;
    return KNIGHT_OK;
}

static knight_status make_king(knight_piece kind, int32_t open_sides, struct piece *piece) {
    /* {1, 2} is a king with a = 2, where the knight {KNIGHT_LEAPER, 1, 2} was meant. */
    if (kind.a != 0 && kind.b == 0) return KNIGHT_BAD_PIECE;
    make_leaper(0, 1, piece);
    append_images(&piece->leaps, 1, 1);
    piece->leaps.open_sides = open_sides;
    return KNIGHT_OK;
}

knight_status knight__piece_of_kind(knight_piece kind, struct piece *piece) {
    switch (kind.kind) {
    case KNIGHT_LEAPER: return make_leaper(min32(kind.a, kind.b), max32(kind.a, kind.b), piece);
    case KNIGHT_KING: return make_king(kind, 0, piece);
    case KNIGHT_GRID8_LOOSE: return make_king(kind, 1, piece);
    case KNIGHT_GRID8: return make_king(kind, 2, piece);
    default: return KNIGHT_BAD_PIECE;
    }
}

bool knight__kind_of_piece(const struct piece *piece, knight_piece *kind) {
    if (has_kings_steps(piece))
        *kind = kind_of_king(piece->leaps.open_sides);
    else if (is_leaper(piece))
        *kind = (knight_piece){KNIGHT_LEAPER, piece->leaps.by[0].y, piece->leaps.by[0].x};
    else
        return false;
    return true;
}
