#include "share.h"

#include <string.h>

/* Within a zone of the wider margins both grids are constant, so one place of each is proof. */
static bool same_displacement(const struct grid *other, const struct grid *own,
                              knight_square displacement) {
    const knight_board board = own->head.size, places = places_of(board, displacement);
    const struct patch a = grid_patch(other, displacement), b = grid_patch(own, displacement);
    const int32_t margin_x = max32(a.margin_x, b.margin_x);
    const int32_t margin_y = max32(a.margin_y, b.margin_y);
    for (knight_square at = {0, 0}; at.y < places.height;
         at.y = next_zone(at.y, places.height, margin_y))
        for (at.x = 0; at.x < places.width; at.x = next_zone(at.x, places.width, margin_x))
            if (grid_value(other, board, displacement, at) !=
                grid_value(own, board, displacement, at))
                return false;
    return true;
}

static bool row_has_patch(const struct grid *grid, int32_t dy) {
    const bool last = dy == grid->head.size.height - 1;
    return grid_first_patch(grid, dy) <
           (last ? grid->head.patch_count : grid_first_patch(grid, dy + 1));
}

bool knight__grid_serves(const struct grid *other, const struct grid *own) {
    const knight_board board = own->head.size;
    if (!grid_spans(other, board)) return false;
    for (int32_t dy = 0; dy < board.height; dy++) {
        if (!row_has_patch(own, dy) &&
            memcmp(grid_row(other, dy), grid_row(own, dy), (size_t)board.width * CELL_SIZE) == 0)
            continue;
        for (int32_t dx = 0; dx < board.width; dx++)
            if (!same_displacement(other, own, (knight_square){dx, dy})) return false;
    }
    return true;
}
