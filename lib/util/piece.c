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

static int32_t squared_length(knight_square leap) { return leap.x * leap.x + leap.y * leap.y; }

static bool goes_before(knight_square a, knight_square b) {
    if (squared_length(a) != squared_length(b)) return squared_length(a) < squared_length(b);
    if (is_in_second_half(a) != is_in_second_half(b)) return is_in_second_half(b);
    return a.x * b.y > a.y * b.x;
}

/* Puts a leap in its place among ordered leaps, unless it is there already. */
static void insert_leap(knight_leaps *leaps, knight_square leap) {
    knight_square *const end = leaps->by + leaps->count, *place = end;
    while (place > leaps->by && goes_before(leap, place[-1]))
        place--;
    if (place > leaps->by && same_square(leap, place[-1])) return;
    if (place < end) memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    *place = leap;
    leaps->count++;
}

static knight_square quarter_turn(knight_square leap) { return (knight_square){-leap.y, leap.x}; }

/* The leaps have one length, and are in the order of their angles. So a turn that maps them to
 * themselves only shifts that order, and a mirror reverses it. */
static enum symmetry symmetry_of_ring(const knight_square *ring, int32_t count) {
    const int32_t half = count / 2, quarter = count / 4;
    bool reversible = count % 2 == 0, symmetric = count % 4 == 0;
    for (int32_t i = 0; i < half; i++)
        reversible &= same_square(ring[half + i], leap_in(BACKWARDS, ring[i]));
    /* The mirror is the diagonal of the first quarter. A leap along +x has its image in the next.
     */
    const int32_t last = ring[0].y == 0 ? quarter : quarter - 1;
    for (int32_t i = 0; i < quarter; i++)
        symmetric &= same_square(ring[quarter + i], quarter_turn(ring[i])) &&
                     same_square(ring[last - i], transposed_square(ring[i]));
    return !reversible ? ONE_WAY : symmetric ? SYMMETRIC : REVERSIBLE;
}

/* The leaps must be in order. */
static enum symmetry symmetry_of(const knight_leaps *leaps) {
    enum symmetry least = SYMMETRIC;
    for (int32_t first = 0, end = 0; first < leaps->count; first = end) {
        while (end < leaps->count &&
               squared_length(leaps->by[end]) == squared_length(leaps->by[first]))
            end++;
        const enum symmetry own = symmetry_of_ring(leaps->by + first, end - first);
        if (own < least) least = own;
    }
    return least;
}

/* A caller with many small boards checks one piece for each, so ordered leaps take one pass. */
knight_status knight__piece_of_leaps(const knight_leaps *leaps, struct piece *piece) {
    if (!leaps) return KNIGHT_BAD_ARGUMENT;
    if (leaps->count < 1) return KNIGHT_BAD_PIECE;
    if (leaps->count > KNIGHT_MAX_LEAPS) return KNIGHT_TOO_MANY_LEAPS;
    struct piece made = {.leaps.open_sides = leaps->open_sides};
    for (int32_t i = 0; i < leaps->count; i++) {
        if (!is_valid_leap(leaps->by[i])) return KNIGHT_BAD_LEAP;
        insert_leap(&made.leaps, leaps->by[i]);
        made.reach = max32(made.reach, max32(abs(leaps->by[i].x), abs(leaps->by[i].y)));
    }
    if ((uint32_t)leaps->open_sides > (has_kings_steps(&made) ? 2 : 0)) return KNIGHT_BAD_CORNERS;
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
        one = quarter_turn(one);
        other = quarter_turn(other);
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
