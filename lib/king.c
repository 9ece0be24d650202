/* The king's closed form, on a board with at most one hole.
 *
 * The king needs max(|dx|, |dy|) moves. Off a diagonal there is more than one shortest route, and
 * one hole cannot close them all, unless the board is one square wide. Along a diagonal there is
 * just one shortest route, and stepping round a hole on that route costs one move more. */
#include "king.h"
#include "util/geometry.h"

#include <stdlib.h>

static bool is_between(int32_t value, int32_t a, int32_t b) {
    return min32(a, b) <= value && value <= max32(a, b);
}

static int32_t king_moves(const knight_query *query, const knight_square *hole) {
    const knight_square from = query->from, to = query->to;
    const int32_t dx = abs(to.x - from.x), dy = abs(to.y - from.y);
    if (hole && is_between(hole->x, from.x, to.x) && is_between(hole->y, from.y, to.y)) {
        if (query->board.width == 1 || query->board.height == 1) return KNIGHT_UNREACHABLE;
        if (dx == dy && abs(hole->x - from.x) == abs(hole->y - from.y)) return dx + 1;
    }
    return max32(dx, dy);
}

knight_status knight_king_distance(const knight_query *query, const knight_square *hole,
                                   int32_t *moves) {
    if (!moves) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = check_query(query, KNIGHT_INFINITE);
    if (status != KNIGHT_OK) return status;
    if (hole && !hole_is_valid(query, *hole)) return KNIGHT_BAD_HOLE;
    *moves = king_moves(query, hole);
    return KNIGHT_OK;
}

knight_status knight_king_distances(const knight_king_query *queries, size_t count, int32_t *moves,
                                    size_t *answered) {
    if (answered) *answered = 0;
    if (count > 0 && (!queries || !moves)) return KNIGHT_BAD_ARGUMENT;

    size_t done = 0;
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL)
        done = knight__king_distances_avx2(queries, count, moves);
#endif
    knight_status status = KNIGHT_OK;
    while (done < count && (status = knight_king_distance(&queries[done].query, &queries[done].hole,
                                                          &moves[done])) == KNIGHT_OK)
        done++;
    if (answered) *answered = done;
    return status;
}
