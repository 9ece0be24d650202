/* Turning a wave's bitboards into a map, a tile at a time. A row of a tile has a word in each of 16
 * planes. Those words are a square matrix of bits, whose transpose is the row's 16 entries. The
 * loops are written so that compilers vectorise them, and so take all the rows of a tile at once.
 */
#include "util/cpu.h"
#include "wave.h"

/* words[p][y] is row y of plane p. Once transposed, words[x][y] is the entry of square (x, y). */
struct tile_matrix {
    _Alignas(TILE_BYTES) uint16_t words[TILE_SIDE][TILE_SIDE];
};

_Static_assert(KNIGHT_UNREACHABLE == -1 && KNIGHT_HOLE == -2 && (int)PLANES < TILE_SIDE,
               "an unseen square has every bit, and a hole all but the lowest");

ALWAYS_INLINE static inline void gather_planes(const struct wave *wave, int32_t planes, size_t at,
                                               struct tile_matrix *restrict matrix) {
    const uint16_t *unseen = wave->unseen + at, *open = wave->terrain->open + at;
#pragma GCC unroll 16
    for (int32_t plane = 0; plane < TILE_SIDE; plane++) {
        const uint16_t *levels = plane < planes ? plane_of(wave, plane) + at : NO_SQUARES;
#pragma GCC unroll 1
        for (size_t y = 0; y < TILE_SIDE; y++)
            matrix->words[plane][y] =
                (uint16_t)(levels[y] | unseen[y] | (plane > 0 ? ~open[y] : 0));
    }
}

/* Swaps the two blocks off the diagonal, in each block of the matrix whose side is twice `half`. */
ALWAYS_INLINE static inline void swap_blocks(struct tile_matrix *matrix, size_t half,
                                             uint16_t low_columns) {
#pragma GCC unroll 16
    for (size_t plane = 0; plane < TILE_SIDE; plane++) {
        if (plane & half) continue;
        uint16_t *upper = matrix->words[plane], *lower = matrix->words[plane + half];
#pragma GCC unroll 1
        for (size_t y = 0; y < TILE_SIDE; y++) {
            const uint16_t change = (uint16_t)(upper[y] >> half ^ lower[y]) & low_columns;
            upper[y] ^= (uint16_t)(change << half);
            lower[y] ^= change;
        }
    }
}

ALWAYS_INLINE static inline void write_tile(const struct wave *wave, int32_t planes,
                                            knight_square corner, int32_t *map, size_t stride) {
    struct tile_matrix matrix;
    gather_planes(wave, planes, word_of(wave->terrain, corner), &matrix);
    swap_blocks(&matrix, 8, 0x00ff);
    swap_blocks(&matrix, 4, 0x0f0f);
    swap_blocks(&matrix, 2, 0x3333);
    swap_blocks(&matrix, 1, 0x5555);
    int16_t rows[TILE_SIDE][TILE_SIDE];
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE_SIDE; y++)
#pragma GCC unroll 16
        for (size_t x = 0; x < TILE_SIDE; x++)
            rows[y][x] = (int16_t)matrix.words[x][y];

    const knight_board board = wave->terrain->board;
    const int32_t width = min32(board.width - corner.x, TILE_SIDE),
                  height = min32(board.height - corner.y, TILE_SIDE);
    int32_t *out = map + (size_t)corner.y * stride + corner.x;
    for (int32_t y = 0; y < height; y++, out += stride) {
        if (width == TILE_SIDE)
#pragma GCC unroll 1
            for (int32_t x = 0; x < TILE_SIDE; x++)
                out[x] = rows[y][x];
        else
            for (int32_t x = 0; x < width; x++)
                out[x] = rows[y][x];
    }
}

ALWAYS_INLINE static inline void write_tiles(const struct wave *wave, int32_t *map, size_t stride) {
    const knight_board board = wave->terrain->board;
    const int32_t planes = planes_in_use(wave);
    for (knight_square corner = {0, 0}; corner.y < board.height; corner.y += TILE_SIDE)
        for (corner.x = 0; corner.x < board.width; corner.x += TILE_SIDE)
            write_tile(wave, planes, corner, map, stride);
}

#if HAVE_AVX2
TARGET_AVX2 static void write_tiles_avx2(const struct wave *wave, int32_t *map, size_t stride) {
    write_tiles(wave, map, stride);
}
#endif

void knight__write_wave(const struct wave *wave, int32_t *map, size_t stride) {
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) {
        write_tiles_avx2(wave, map, stride);
        return;
    }
#endif
    write_tiles(wave, map, stride);
}
