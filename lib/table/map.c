/* Maps from a table. A plain board's map is mostly a copy of its grid. A maze's is searched, which
 * is quicker than a lookup for each square. */
#include "table.h"

/* Copies one row of the map straight from the grid, and tells whether it met a patch. */
static bool copy_row(const uint8_t *restrict cells, int32_t from_x, int32_t width,
                     int32_t *restrict row) {
    int32_t lowest = 0;
    for (ptrdiff_t x = 0; x < from_x; x++) {
        row[x] = load_i16(cells + (from_x - x) * CELL_SIZE);
        lowest = min32(lowest, row[x]);
    }
    for (ptrdiff_t x = from_x; x < width; x++) {
        row[x] = load_i16(cells + (x - from_x) * CELL_SIZE);
        lowest = min32(lowest, row[x]);
    }
    return cell_is_patch(lowest);
}

static void grid_map(const struct grid *grid, knight_board board, knight_square from,
                     int32_t *map) {
    /* The rows of an upright board are the grid's columns, so they cannot be copied. */
    const bool upright = board.width < board.height;
    for (int32_t y = 0; y < board.height; y++, map += board.width) {
        if (!upright && !copy_row(grid_row(grid, abs(y - from.y)), from.x, board.width, map))
            continue;
        for (int32_t x = 0; x < board.width; x++)
            if (upright || cell_is_patch(map[x]))
                map[x] = grid_distance(grid, (knight_query){board, from, {x, y}});
    }
}

knight_status knight_map(const knight_table *table, knight_board board, knight_square from,
                         int32_t *map, size_t capacity) {
    if (!map) return KNIGHT_BAD_ARGUMENT;
    int32_t moves = 0;
    const knight_status status = knight_distance(table, &(knight_query){board, from, from}, &moves);
    if (status != KNIGHT_OK) return status;
    if (capacity < board_area(board)) return KNIGHT_NO_ROOM;
    if (is_maze(table)) return knight_terrain_map(table->maze.terrain, &from, 1, map, capacity);
    grid_map(table_grid(table, board), board, from, map);
    return KNIGHT_OK;
}
