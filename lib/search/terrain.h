/* A board as bits, for the search by bits.
 *
 * A bitboard is stored in strips of 16 columns, with a 16-bit word for each row of a strip. So 16
 * consecutive words are a tile of 16 x 16 squares, which fits one vector, and a leap up or down is
 * a load at another address. Empty tiles surround the board, as deep as a leap can reach. */
#ifndef SEARCH_TERRAIN_H
#define SEARCH_TERRAIN_H

#include "util/piece.h"

enum { TILE_SIDE = 16, TILE_BYTES = TILE_SIDE * sizeof(uint16_t) };

static const uint16_t NO_SQUARES[TILE_SIDE] = {0}; /* an empty tile */

struct knight_terrain {
    struct piece piece;
    knight_board board;
    knight_board tiles; /* how many tiles cover the board */
    int32_t margin;     /* how many empty tiles lie beyond each edge */
    ptrdiff_t stride;   /* the words from one strip to the next */
    size_t words;       /* the words of a bitboard, with its margins */
    size_t origin;      /* the word of square (0, 0) */
    uint16_t *open;     /* a bitboard of the squares that are no holes */
    void *memory;
};

static inline size_t word_of(const knight_terrain *terrain, knight_square square) {
    return terrain->origin + (size_t)square.x / TILE_SIDE * (size_t)terrain->stride +
           (size_t)square.y;
}

static inline uint16_t bit_of(knight_square square) {
    return (uint16_t)(1U << (uint32_t)square.x % TILE_SIDE);
}

static inline bool has_square(const knight_terrain *terrain, const uint16_t *bits,
                              knight_square square) {
    return bits[word_of(terrain, square)] & bit_of(square);
}

/* Gives the first place for a tile in memory that has TILE_BYTES to spare. */
static inline uint16_t *aligned_tiles(void *memory) {
    return (void *)((char *)memory + -(uintptr_t)memory % TILE_BYTES);
}

/* The piece and the board must be valid. After a success, the caller frees terrain->memory. */
knight_status knight__lay_out_terrain(knight_terrain *terrain, const knight_rules *rules,
                                      knight_board board);

#endif
