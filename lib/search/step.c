/* A unit's step along a map that the caller holds. The map's entries are not trusted, so no entry
 * is ever used as an index. */
#include "terrain.h"
#include "util/route.h"

/* Entries are compared without their signs, which puts holes and unreachable squares above every
 * distance. */
static knight_square step_down(const knight_terrain *terrain, const int32_t *map,
                               knight_square from) {
    const uint32_t own = (uint32_t)map[square_index(terrain->board, from)];
    uint32_t least = own < INT32_MAX ? own : INT32_MAX;
    knight_square next = from;
    for (leap_mask legal = legal_leaps(terrain, from); legal; legal &= legal - 1) {
        const knight_square to = after_move(from, terrain->piece.leaps.by[lowest_bit(legal)]);
        const uint32_t entry = (uint32_t)map[square_index(terrain->board, to)];
        next = entry < least ? to : next;
        least = entry < least ? entry : least;
    }
    return next;
}

knight_status knight_terrain_steps(const knight_terrain *terrain, const int32_t *map, size_t size,
                                   const knight_square *units, size_t count, knight_square *next) {
    if (!map || (!next && count > 0)) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = check_squares(terrain, units, count);
    if (status != KNIGHT_OK) return status;
    if (terrain->piece.symmetry == ONE_WAY) return KNIGHT_ONE_WAY;
    if (size < board_area(terrain->board)) return KNIGHT_NO_ROOM;
    for (size_t i = 0; i < count; i++)
        next[i] = step_down(terrain, map, units[i]);
    return KNIGHT_OK;
}

knight_status knight_map_step(knight_piece piece, knight_board board, const int32_t *map,
                              size_t size, knight_square from, knight_square *next) {
    const knight_status status = next ? check_map(board, map, size, from) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    struct piece leaps;
    if (knight__piece_of_kind(piece, &leaps) != KNIGHT_OK) return KNIGHT_BAD_PIECE;
    struct map_view view = {map, board};
    int32_t moves = read_map(&view, from);
    if (moves < KNIGHT_UNREACHABLE) return moves == KNIGHT_HOLE ? KNIGHT_BAD_HOLE : KNIGHT_DAMAGED;
    return walk_one_step(map_source(&view), &leaps, (knight_query){board, .from = from}, next,
                         &moves);
}
