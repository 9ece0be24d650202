/* Reading distances from a grid. Nothing here checks its input, as parse_plain.c has checked the
 * grid. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "format.h"

#include <stdlib.h>

struct grid {
    struct grid_head head;
    const uint8_t *rows, *patches, *cells, *values;
};

static inline struct grid grid_at(const uint8_t *bytes) {
    const struct grid_head head = load_grid_head(bytes);
    const struct grid_offsets at = grid_offsets(head);
    return (struct grid){head, bytes + at.rows, bytes + at.patches, bytes + at.cells,
                         bytes + at.values};
}

static inline bool grid_spans(const struct grid *grid, knight_board board) {
    return board.width <= grid->head.size.width && board.height <= grid->head.size.height;
}

static inline const uint8_t *grid_row(const struct grid *grid, int32_t dy) {
    return grid->cells + square_index(grid->head.size, (knight_square){0, dy}) * CELL_SIZE;
}

/* A displacement is (|dx|, |dy|). */
static inline int32_t grid_cell(const struct grid *grid, knight_square displacement) {
    return load_i16(grid_row(grid, displacement.y) + (size_t)displacement.x * CELL_SIZE);
}

static inline uint32_t grid_first_patch(const struct grid *grid, int32_t dy) {
    return load_u32(grid->rows + (size_t)dy * ROW_SIZE);
}

/* The patch of a displacement. A displacement that has no patch gives margins of 0. */
static inline struct patch grid_patch(const struct grid *grid, knight_square displacement) {
    const int32_t cell = grid_cell(grid, displacement);
    if (!cell_is_patch(cell)) return (struct patch){0, 0, 0};
    const size_t number = grid_first_patch(grid, displacement.y) + patch_of_cell(cell);
    return load_patch(grid->patches + number * PATCH_SIZE);
}

/* A displacement's "places": the starts from which it stays on the board, going towards +x, +y. */
static inline knight_board places_of(knight_board board, knight_square displacement) {
    return (knight_board){board.width - displacement.x, board.height - displacement.y};
}

/* The distance from `place` to `place + displacement`. */
static inline int32_t grid_value(const struct grid *grid, knight_board board,
                                 knight_square displacement, knight_square place) {
    const int32_t cell = grid_cell(grid, displacement);
    if (!cell_is_patch(cell)) return cell;
    const struct patch patch = grid_patch(grid, displacement);
    const knight_board places = places_of(board, displacement);
    const knight_square zone = {zone_of(place.x, places.width, patch.margin_x),
                                zone_of(place.y, places.height, patch.margin_y)};
    const size_t value = patch.first_value + square_index(patch_zones(patch), zone);
    return load_i16(grid->values + value * CELL_SIZE);
}

/* Answers a valid query. The board is first turned so that width >= height, and mirrored so that
 * the goal lies towards +x and +y. */
static inline int32_t grid_distance(const struct grid *grid, knight_query query) {
    if (query.board.width < query.board.height)
        query = (knight_query){transposed_board(query.board), transposed_square(query.from),
                               transposed_square(query.to)};
    const knight_square from = query.from, to = query.to;
    const knight_square displacement = {abs(to.x - from.x), abs(to.y - from.y)};
    const knight_square place = {to.x < from.x ? query.board.width - 1 - from.x : from.x,
                                 to.y < from.y ? query.board.height - 1 - from.y : from.y};
    return grid_value(grid, query.board, displacement, place);
}

#endif
