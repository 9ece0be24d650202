/* A terrain is a piece and a board's holes. The holes are a bitboard, so that the search by bits
 * can read them as they are, and so that one square is read or changed in O(1).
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
    knight_board board;
    knight_board tiles; /* how many tiles cover the board */
    int32_t margin;     /* how many empty tiles lie beyond each edge */
    ptrdiff_t stride;   /* the words from one strip to the next */
    size_t words;       /* the words of a bitboard, with its margins */
    size_t origin;      /* the word of square (0, 0) */
    uint16_t *open;     /* a bitboard of the squares that are no holes; it follows this struct */
    size_t hole_count;
    struct piece piece;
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

/* The square may lie off the board. */
static inline bool can_stand_on(const knight_terrain *terrain, knight_square square) {
    return on_board(terrain->board, square) && has_square(terrain, terrain->open, square);
}

static inline size_t open_square_count(const knight_terrain *terrain) {
    return board_area(terrain->board) - terrain->hole_count;
}

/* The leaps that may be taken from a square, whether or not that square is open itself. */
static inline leap_mask legal_leaps(const knight_terrain *terrain, knight_square from) {
    const struct piece *const piece = &terrain->piece;
    leap_mask open = 0;
    for (uint32_t leap = 0; leap < leap_count(piece); leap++)
        open |= (leap_mask)can_stand_on(terrain, after_move(from, piece->leaps.by[leap])) << leap;
    return legal_steps(piece, open);
}

/* Checks that a query is on the terrain's board, and that both its ends are open. */
static inline knight_status check_ends(const knight_terrain *terrain, const knight_query *query) {
    const knight_status status =
        terrain ? check_query(query, KNIGHT_MAX_SIDE) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    if (!same_board(query->board, terrain->board)) return KNIGHT_NOT_COVERED;
    const bool open = has_square(terrain, terrain->open, query->from) &&
                      has_square(terrain, terrain->open, query->to);
    return open ? KNIGHT_OK : KNIGHT_BAD_HOLE;
}

/* Checks a caller's array of squares, which may be holes. */
static inline knight_status check_squares(const knight_terrain *terrain,
                                          const knight_square *squares, size_t count) {
    if (!terrain || (!squares && count > 0)) return KNIGHT_BAD_ARGUMENT;
    return all_on_board(terrain->board, squares, count) ? KNIGHT_OK : KNIGHT_BAD_SQUARE;
}

/* Gives the first place for a tile in memory that has TILE_BYTES to spare. */
static inline uint16_t *aligned_tiles(void *memory) {
    return (void *)((char *)memory + -(uintptr_t)memory % TILE_BYTES);
}

/* Blocks each square of row `y` whose byte in `holes` is not 0. */
void knight__block_row(knight_terrain *terrain, int32_t y, const uint8_t *holes);

/* These two return NULL if memory runs out. A plain terrain has no holes. */
knight_terrain *knight__plain_terrain(const struct piece *piece, knight_board board);
knight_terrain *knight__copy_terrain(const knight_terrain *terrain);

#endif
