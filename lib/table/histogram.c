#include "histogram.h"

#include <string.h>

static void count_displacement(const struct grid *grid, knight_board board,
                               knight_square displacement, struct histogram *histogram) {
    const knight_board places = places_of(board, displacement);
    const struct patch patch = grid_patch(grid, displacement);
    /* A slanting displacement stands for its mirror image too. */
    const uint64_t images = displacement.x > 0 && displacement.y > 0 ? 2 : 1;

    for (int32_t y = 0, next_y; y < places.height; y = next_y) {
        next_y = next_zone(y, places.height, patch.margin_y);
        for (int32_t x = 0, next_x; x < places.width; x = next_x) {
            next_x = next_zone(x, places.width, patch.margin_x);
            const int32_t moves = grid_value(grid, board, displacement, (knight_square){x, y});
            uint64_t *tally = moves < 0 ? &histogram->unreachable : &histogram->at[moves];
            *tally += images * board_area((knight_board){next_x - x, next_y - y});
        }
    }
}

void knight_histogram(const struct grid *grid, knight_board board, struct histogram *histogram) {
    memset(histogram, 0, sizeof *histogram);
    board = landscape(board);
    for (int32_t dy = 0; dy < board.height; dy++)
        for (int32_t dx = dy == 0 ? 1 : 0; dx < board.width; dx++)
            count_displacement(grid, board, (knight_square){dx, dy}, histogram);
}
