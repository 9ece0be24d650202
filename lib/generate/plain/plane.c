#include "plane.h"

struct range knight__plane_columns(const struct plane *plane, int32_t row) {
    const struct range y =
        still_on_board(plane->region.y, row - plane->origin.y, plane->board.height);
    const struct range x = starts_in_row(plane->region, plane->board, y.begin);
    if (range_size(y) <= 0 || range_size(x) <= 0) return (struct range){0, 0};
    return (struct range){plane->origin.x - (x.end - 1),
                          plane->origin.x + plane->board.width - x.begin};
}

/* Along one axis, sets the bit of `leap` wherever the leap's `leg` carries. */
static void mark_carries(leap_mask *carries, int32_t count, int32_t origin, struct range starts,
                         int32_t side, int32_t leg, size_t leap) {
    for (int32_t i = 0; i < count; i++) {
        const struct range here = still_on_board(starts, i - origin, side);
        const struct range there = still_on_board(starts, i - origin + leg, side);
        carries[i] |= (leap_mask)(here.begin <= there.begin && there.end <= here.end) << leap;
    }
}

static void fill_levels(int16_t *row, struct range columns, int16_t level) {
    for (int32_t column = columns.begin; column < columns.end; column++)
        row[column] = level;
}

bool knight__plane_begin(struct plane *plane, const struct piece *piece, knight_board board,
                         struct starts region) {
    const int32_t border = piece->reach;
    const knight_board size = {board.width + range_size(region.x) - 1 + 2 * border,
                               board.height + range_size(region.y) - 1 + 2 * border};
    const knight_square origin = {border + region.x.end - 1, border + region.y.end - 1};
    const size_t level_bytes = board_area(size) * sizeof *plane->levels;
    const size_t carry_bytes = (size_t)(size.width + size.height) * sizeof(leap_mask);
    if (!buffer_reserve(&plane->memory, level_bytes + carry_bytes)) return false;
    leap_mask *across = plane->memory.data, *down = across + size.width;
    *plane = (struct plane){board,
                            region,
                            size,
                            origin,
                            .levels = (void *)(down + size.height),
                            .carries_x = across,
                            .carries_y = down,
                            .memory = plane->memory};

    memset(across, 0, carry_bytes);
    for (size_t leap = 0; leap < leap_count(piece); leap++) {
        mark_carries(across, size.width, origin.x, region.x, board.width, piece->leaps.by[leap].x,
                     leap);
        mark_carries(down, size.height, origin.y, region.y, board.height, piece->leaps.by[leap].y,
                     leap);
    }
    for (int32_t row = 0; row < size.height; row++) {
        int16_t *levels = plane->levels + square_index(size, (knight_square){0, row});
        fill_levels(levels, (struct range){0, size.width}, CLOSED);
        fill_levels(levels, knight__plane_columns(plane, row), UNSEEN);
    }
    return true;
}
