/* Questions to a map that the caller holds. The map's entries are not trusted, so no entry is
 * ever used as an index. */
#include "util/closest.h"
#include "util/route.h"

static knight_status check_map(knight_board board, const int32_t *map, size_t size,
                               knight_square square, const knight_square *result) {
    if (!map || !result) return KNIGHT_BAD_ARGUMENT;
    const knight_status status =
        check_query(&(knight_query){board, square, square}, KNIGHT_MAX_SIDE);
    return status == KNIGHT_OK && size < board_area(board) ? KNIGHT_NO_ROOM : status;
}

/* The rows are taken outwards from the goal's, so that the part of the board to look at shrinks. */
static struct closest closest_to(knight_board board, const int32_t *map, knight_square goal) {
    struct closest best = NO_CLOSEST;
    int32_t reach = KNIGHT_MAX_SIDE; /* No square more rows or columns away can be closer. */
    for (int32_t dy = 0; dy <= reach && -dy <= reach; dy = dy > 0 ? -dy : 1 - dy) {
        knight_square at = {max32(goal.x - reach, 0), goal.y + dy};
        for (; on_board(board, at) && at.x - goal.x <= reach; at.x++) {
            const struct closest here = {at, (at.x - goal.x) * (at.x - goal.x) + dy * dy,
                                         map[square_index(board, at)]};
            if (here.moves >= 0 && is_closer(here, best)) best = here;
        }
        while (reach * reach > best.gap)
            reach--;
    }
    return best;
}

knight_status knight_map_closest(knight_board board, const int32_t *map, size_t size,
                                 knight_square goal, knight_square *closest) {
    const knight_status status = check_map(board, map, size, goal, closest);
    if (status != KNIGHT_OK) return status;
    struct closest best = {.square = goal};
    if (map[square_index(board, goal)] < 0) best = closest_to(board, map, goal);
    *closest = best.square;
    return best.gap < INT32_MAX ? KNIGHT_OK : KNIGHT_DAMAGED;
}

knight_status knight_map_step(knight_piece piece, knight_board board, const int32_t *map,
                              size_t size, knight_square from, knight_square *next) {
    const knight_status status = check_map(board, map, size, from, next);
    if (status != KNIGHT_OK) return status;
    struct piece leaps;
    if (knight__piece_of_kind(piece, &leaps) != KNIGHT_OK) return KNIGHT_BAD_PIECE;
    struct map_view view = {map, board};
    int32_t moves = read_map(&view, from);
    if (moves < KNIGHT_UNREACHABLE) return moves == KNIGHT_HOLE ? KNIGHT_BAD_HOLE : KNIGHT_DAMAGED;
    return walk_one_step(map_source(&view), &leaps, (knight_query){board, .from = from}, next,
                         &moves);
}
