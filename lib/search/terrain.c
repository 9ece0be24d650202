#include "terrain.h"

#include <stdlib.h>
#include <string.h>

static int32_t tiles_for(int32_t squares) { return (squares + TILE_SIDE - 1) / TILE_SIDE; }

static void open_the_board(knight_terrain *terrain) {
    const knight_board board = terrain->board;
    memset(terrain->open, 0, terrain->words * sizeof *terrain->open);
    for (int32_t x = 0; x < board.width; x += TILE_SIDE) {
        uint16_t *strip = terrain->open + word_of(terrain, (knight_square){x, 0});
        const uint16_t columns = (uint16_t)((1U << min32(board.width - x, TILE_SIDE)) - 1);
        for (int32_t y = 0; y < board.height; y++)
            strip[y] = columns;
    }
}

/* Holes are often listed row by row, so the bits of one word are gathered before it is written. */
static void close_holes(knight_terrain *terrain, const knight_rules *rules) {
    const knight_square *hole = rules->holes, *const end = hole + rules->hole_count;
    while (hole < end) {
        const knight_square first = *hole;
        uint32_t bits = 0;
        for (; hole < end && hole->y == first.y && (hole->x ^ first.x) < TILE_SIDE; hole++)
            bits |= bit_of(*hole);
        terrain->open[word_of(terrain, first)] &= (uint16_t)~bits;
    }
}

knight_status knight__lay_out_terrain(knight_terrain *terrain, const knight_rules *rules,
                                      knight_board board) {
    if (!all_on_board(board, rules->holes, rules->hole_count)) return KNIGHT_BAD_HOLE;
    const struct piece piece = piece_of_kind(rules->piece);
    const knight_board tiles = {tiles_for(board.width), tiles_for(board.height)};
    /* A leap of a whole number of tiles also reads the strip beyond, and takes nothing from it. */
    const int32_t margin = piece.reach / TILE_SIDE + 1;
    /* The empty tiles below one strip are also those above the next. */
    const size_t stride = (size_t)(tiles.height + margin) * TILE_SIDE,
                 above = (size_t)margin * TILE_SIDE;
    *terrain = (knight_terrain){piece,
                                board,
                                tiles,
                                margin,
                                (ptrdiff_t)stride,
                                .words = above + (size_t)(tiles.width + 2 * margin) * stride,
                                .origin = above + (size_t)margin * stride};
    terrain->memory = malloc(terrain->words * sizeof *terrain->open + TILE_BYTES);
    if (!terrain->memory) return KNIGHT_NO_MEMORY;
    terrain->open = aligned_tiles(terrain->memory);
    open_the_board(terrain);

    close_holes(terrain, rules);
    return KNIGHT_OK;
}
