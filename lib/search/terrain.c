/* Making a terrain, and changing its holes. */
#include "terrain.h"
#include "util/cpu.h"
#include "util/little_endian.h"

#include <stdlib.h>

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

knight_terrain *knight__plain_terrain(const struct piece *piece, knight_board board) {
    const knight_board tiles = {tiles_for(board.width), tiles_for(board.height)};
    /* A leap of a whole number of tiles also reads the strip beyond, and takes nothing from it. */
    const int32_t margin = piece->reach / TILE_SIDE + 1;
    /* The empty tiles below one strip are also those above the next. */
    const size_t stride = (size_t)(tiles.height + margin) * TILE_SIDE,
                 above = (size_t)margin * TILE_SIDE,
                 words = above + (size_t)(tiles.width + 2 * margin) * stride;
    knight_terrain *const terrain = malloc(sizeof *terrain + TILE_BYTES + words * sizeof(uint16_t));
    if (!terrain) return NULL;
    /* On a small board, clearing and copying the whole struct would take as long as a search. */
    terrain->board = board;
    terrain->tiles = tiles;
    terrain->margin = margin;
    terrain->stride = (ptrdiff_t)stride;
    terrain->words = words;
    terrain->origin = above + (size_t)margin * stride;
    terrain->open = aligned_tiles(terrain + 1);
    terrain->hole_count = 0;
    memcpy(&terrain->piece, piece,
           offsetof(struct piece, leaps.by) + leap_count(piece) * sizeof *piece->leaps.by);
    open_the_board(terrain);
    return terrain;
}

knight_terrain *knight__copy_terrain(const knight_terrain *terrain) {
    knight_terrain *const copy = knight__plain_terrain(&terrain->piece, terrain->board);
    if (!copy) return NULL;
    memcpy(copy->open, terrain->open, terrain->words * sizeof *terrain->open);
    copy->hole_count = terrain->hole_count;
    return copy;
}

void knight_terrain_free(knight_terrain *terrain) { free(terrain); }

/* ---- Holes ---- */

/* `bits` are squares of the same word as `square`. */
static inline void block_bits(knight_terrain *terrain, knight_square square, uint32_t bits) {
    uint16_t *const word = &terrain->open[word_of(terrain, square)];
    terrain->hole_count += count_bits(*word & bits);
    *word &= (uint16_t)~bits;
}

/* Gives a bit for each of eight bytes that is not 0. */
static uint32_t nonzero_bytes(const uint8_t *bytes) {
    const uint64_t low_bits = 0x7f7f7f7f7f7f7f7f, all = load_u64(bytes);
    const uint64_t high_bits = (((all & low_bits) + low_bits) | all) & ~low_bits;
    return (uint32_t)(high_bits * 0x0002040810204081 >> 56);
}

void knight__block_row(knight_terrain *terrain, int32_t y, const uint8_t *holes) {
    const int32_t width = terrain->board.width;
    for (int32_t x = 0; x < width; x += TILE_SIDE) {
        const int32_t columns = min32(width - x, TILE_SIDE);
        uint32_t bits = 0;
        int32_t i = 0;
        for (; i + 8 <= columns; i += 8)
            bits |= nonzero_bytes(holes + x + i) << i;
        for (; i < columns; i++)
            bits |= (uint32_t)(holes[x + i] != 0) << i;
        block_bits(terrain, (knight_square){x, y}, bits);
    }
}

knight_status knight_terrain_block(knight_terrain *terrain, const knight_square *squares,
                                   size_t count) {
    const knight_status status = check_squares(terrain, squares, count);
    if (status != KNIGHT_OK) return status;
    /* Holes are often listed row by row, so the bits of one word are gathered first. */
    for (size_t i = 0; i < count;) {
        const knight_square first = squares[i];
        uint32_t bits = 0;
        for (; i < count && squares[i].y == first.y && (squares[i].x ^ first.x) < TILE_SIDE; i++)
            bits |= bit_of(squares[i]);
        block_bits(terrain, first, bits);
    }
    return KNIGHT_OK;
}

knight_status knight_terrain_unblock(knight_terrain *terrain, const knight_square *squares,
                                     size_t count) {
    const knight_status status = check_squares(terrain, squares, count);
    for (size_t i = 0; status == KNIGHT_OK && i < count; i++) {
        terrain->hole_count -= !has_square(terrain, terrain->open, squares[i]);
        terrain->open[word_of(terrain, squares[i])] |= bit_of(squares[i]);
    }
    return status;
}

int knight_terrain_is_open(const knight_terrain *terrain, knight_square square) {
    return terrain && can_stand_on(terrain, square);
}

size_t knight_terrain_hole_count(const knight_terrain *terrain) {
    return terrain ? terrain->hole_count : 0;
}

/* ---- The public ways to make a terrain ---- */

knight_status knight_terrain_new(const knight_rules *rules, knight_board board,
                                 knight_terrain **terrain) {
    if (terrain) *terrain = NULL;
    if (!terrain || !rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    struct piece piece;
    if (knight__piece_of_kind(rules->piece, &piece) != KNIGHT_OK) return KNIGHT_BAD_PIECE;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    knight_terrain *const made = knight__plain_terrain(&piece, board);
    if (!made) return KNIGHT_NO_MEMORY;
    if (knight_terrain_block(made, rules->holes, rules->hole_count) != KNIGHT_OK) {
        knight_terrain_free(made);
        return KNIGHT_BAD_HOLE;
    }
    *terrain = made;
    return KNIGHT_OK;
}

knight_status knight_terrain_of_mask(const knight_leaps *leaps, knight_board board,
                                     const uint8_t *holes, knight_terrain **terrain) {
    if (!terrain) return KNIGHT_BAD_ARGUMENT;
    *terrain = NULL;
    struct piece piece;
    const knight_status status = knight__piece_of_leaps(leaps, &piece);
    if (status != KNIGHT_OK) return status;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    *terrain = knight__plain_terrain(&piece, board);
    if (!*terrain) return KNIGHT_NO_MEMORY;
    for (int32_t y = 0; holes && y < board.height; y++)
        knight__block_row(*terrain, y, holes + square_index(board, (knight_square){0, y}));
    return KNIGHT_OK;
}
