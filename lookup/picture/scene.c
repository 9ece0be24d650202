#include "scene.h"

struct scene scene_of_map(const struct piece *piece, knight_board board, struct squares starts,
                          struct notation notation, const int32_t *map) {
    struct scene scene = {piece, board, starts, notation, map, .most_moves = NO_LIMIT};
    for (size_t i = 0; i < board_area(board); i++) {
        scene.farthest = max32(scene.farthest, map[i]);
        scene.any_unreachable |= map[i] == KNIGHT_UNREACHABLE;
        scene.holes += map[i] == KNIGHT_HOLE;
    }
    return scene;
}

/* Colours of the viridis scale, by Stefan van der Walt and Nathaniel Smith (CC0). The scale darkens
 * evenly, so it can be read with any colour blindness, and in grey. */
static const struct colour stops[] = {
    {253, 231, 37}, {173, 220, 48}, {94, 201, 98}, {40, 174, 128}, {33, 145, 140},
    {44, 114, 142}, {59, 82, 139},  {71, 45, 123}, {68, 1, 84},
};

/* Blending uses integers, so that a picture is the same on every machine. */
static uint8_t blend(uint8_t from, uint8_t to, int64_t part, int64_t whole) {
    return (uint8_t)((from * (whole - part) + to * part) / whole);
}

struct colour scale_colour(int32_t part, int32_t whole) {
    const int32_t spans = (int32_t)COUNT_OF(stops) - 1;
    whole = max32(whole, 1);
    const int32_t span = min32(part * spans / whole, spans - 1), rest = part * spans - span * whole;
    const struct colour from = stops[span], to = stops[span + 1];
    return (struct colour){blend(from.red, to.red, rest, whole),
                           blend(from.green, to.green, rest, whole),
                           blend(from.blue, to.blue, rest, whole)};
}

bool is_dark(struct colour colour) {
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue < 120000;
}
