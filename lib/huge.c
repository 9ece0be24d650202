/* The knight's closed form, for boards that are larger than the usual tables hold.
 *
 * A move gains at most 2 along one axis and 3 along both together, and changes the square's colour.
 * The distance is the least number of moves that meets all three conditions. The exceptions take
 * two moves more: the displacements (1, 0) and (2, 2), and (1, 1) to or from a corner. */
#include "util/geometry.h"

#include <stdlib.h>

static bool is_corner(knight_board board, knight_square square) {
    return !is_infinite(board) && (square.x == 0 || square.x == board.width - 1) &&
           (square.y == 0 || square.y == board.height - 1);
}

static int32_t closed_form(const knight_query *query) {
    const int32_t dx = abs(query->to.x - query->from.x), dy = abs(query->to.y - query->from.y);
    const int64_t far = max32(dx, dy), near = min32(dx, dy);
    if (far == 1 && near == 0) return 3;
    if (far == 2 && near == 2) return 4;
    if (far == 1 && (is_corner(query->board, query->from) || is_corner(query->board, query->to)))
        return 4;
    const int32_t least = max32((int32_t)((far + 1) / 2), (int32_t)((far + near + 2) / 3));
    return least + (int32_t)((least + far + near) % 2);
}

knight_status knight_huge_distance(const knight_query *query, int32_t *moves) {
    if (!moves) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = check_query(query, KNIGHT_INFINITE);
    if (status != KNIGHT_OK) return status;
    if (!has_knight_closed_form(query->board))
        return is_huge(query->board) ? KNIGHT_BAD_BOARD : KNIGHT_NOT_COVERED;
    *moves = closed_form(query);
    return KNIGHT_OK;
}
