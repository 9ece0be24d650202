#include "plane.h"

struct range knight__plane_columns(const struct plane *plane, int32_t row) {
    const struct range y =
        still_on_board(plane->region.y, row - plane->origin.y, plane->board.height);
    const struct range x = starts_in_row(plane->region, plane->board, y.begin);
    if (range_size(y) <= 0 || range_size(x) <= 0) return (struct range){0, 0};
    return (struct range){plane->origin.x - (x.end - 1),
                          plane->origin.x + plane->board.width - x.begin};
}

static void find_carries(uint8_t *carries, int32_t count, int32_t origin, struct range starts,
                         int32_t side, const int32_t legs[LEAP_COUNT]) {
    for (int32_t i = 0; i < count; i++) {
        const struct range here = still_on_board(starts, i - origin, side);
        carries[i] = 0;
        for (size_t leap = 0; leap < LEAP_COUNT; leap++)
            if (range_holds(here, still_on_board(starts, i - origin + legs[leap], side)))
                carries[i] |= (uint8_t)(1U << leap);
    }
}

static void fill_levels(int16_t *row, struct range columns, int16_t level) {
    for (int32_t column = columns.begin; column < columns.end; column++)
        row[column] = level;
}

bool knight__plane_begin(struct plane *plane, const struct leaps *leaps, knight_board board,
                         struct starts region) {
    const int32_t border = leaps->reach;
    const knight_board size = {board.width + range_size(region.x) - 1 + 2 * border,
                               board.height + range_size(region.y) - 1 + 2 * border};
    const size_t level_bytes = board_area(size) * sizeof *plane->levels;
    if (!buffer_reserve(&plane->memory, level_bytes + (size_t)size.width + (size_t)size.height))
        return false;
    plane->board = board;
    plane->region = region;
    plane->size = size;
    plane->origin = (knight_square){border + region.x.end - 1, border + region.y.end - 1};
    plane->levels = plane->memory.data;
    plane->carries_x = (uint8_t *)plane->memory.data + level_bytes;
    plane->carries_y = plane->carries_x + size.width;

    int32_t across[LEAP_COUNT], down[LEAP_COUNT];
    for (size_t leap = 0; leap < LEAP_COUNT; leap++) {
        across[leap] = leaps->by[leap].x;
        down[leap] = leaps->by[leap].y;
    }
    find_carries(plane->carries_x, size.width, plane->origin.x, region.x, board.width, across);
    find_carries(plane->carries_y, size.height, plane->origin.y, region.y, board.height, down);

    for (int32_t row = 0; row < size.height; row++) {
        int16_t *levels = plane->levels + square_index(size, (knight_square){0, row});
        fill_levels(levels, (struct range){0, size.width}, CLOSED);
        fill_levels(levels, knight__plane_columns(plane, row), UNSEEN);
    }
    return true;
}
