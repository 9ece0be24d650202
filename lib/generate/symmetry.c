/* Mirrors take every start into one quarter of a board, and a square board's diagonal into half of
 * that. All those starts are one group, unless its lane sets outgrow their budget. grid_encode.c
 * turns what is found back through the symmetries. */
#include "symmetry.h"

/* Each halving adds one group to the stack, and each side can be halved 11 times. */
enum { MAX_PENDING = 24 };

static uint64_t count_starts(knight_board board, struct starts group) {
    uint64_t count = 0;
    for (int32_t y = group.y.begin; y < group.y.end; y++)
        count += (uint64_t)max32(range_size(starts_in_row(group, board, y)), 0);
    return count;
}

/* Cuts the longer side, keeps the first half and returns the second. */
static struct starts halve(struct starts *group) {
    struct starts second = *group;
    if (range_size(group->x) >= range_size(group->y))
        group->x.end = second.x.begin += range_size(group->x) / 2;
    else
        group->y.end = second.y.begin += range_size(group->y) / 2;
    return second;
}

knight_status knight_search_board(struct search *search, knight_board board,
                                  struct board_distances *distances, uint64_t *searches) {
    const knight_board quarter = board_quarter(board);
    struct starts pending[MAX_PENDING] = {{{0, quarter.width}, {0, quarter.height}}};
    knight_status status = knight_distances_begin(distances, board);

    for (size_t count = 1; count > 0 && status == KNIGHT_OK;) {
        struct starts group = pending[--count];
        const uint64_t starts = count_starts(board, group);
        if (starts == 0) continue;
        const size_t exceptions = distances->exceptions.size;
        status = knight_search_group(search, group, distances);
        if (status == KNIGHT_OK) *searches += starts;
        if (status ==
            KNIGHT_NO_ROOM) { /* which one start alone never is: all its cells are whole */
            distances->exceptions.size = exceptions;
            pending[count++] = halve(&group);
            pending[count++] = group;
            status = KNIGHT_OK;
        }
    }
    return status;
}
