/* The loops over a tile are written so that compilers vectorise them. They are inlined into one
 * function for any CPU, and into one for AVX2. */
#include "wave.h"
#include "util/cpu.h"

#include <stdlib.h>
#include <string.h>
#if HAVE_AVX2
#include <immintrin.h>
#endif

/* Even on open ground, the first levels are too small to repay their cost. */
enum { FIRST_CREDIT = 1500 };

bool knight__begin_wave(struct wave *wave, const knight_terrain *terrain, enum wave_kind kind) {
    const size_t set_stride = ((size_t)terrain->tiles.height - 1) / TILES_PER_SET_WORD + 1,
                 set_margin = (size_t)terrain->margin * set_stride,
                 set_words = (size_t)terrain->tiles.width * set_stride + 2 * set_margin,
                 set_bytes = 3 * set_words * sizeof(uint64_t),
                 board_bytes = terrain->words * sizeof(uint16_t);
    const size_t boards = kind == WITH_LEVELS ? 3 + PLANES : 3;
    uint64_t *sets = malloc(set_bytes + TILE_BYTES + boards * board_bytes);
    if (!sets) return false;

    uint16_t *bits = aligned_tiles(sets + 3 * set_words);
    *wave = (struct wave){terrain,
                          .unseen = bits,
                          .frontier = bits + terrain->words,
                          .spare = bits + 2 * terrain->words,
                          .planes = kind == WITH_LEVELS ? bits + 3 * terrain->words : NULL,
                          .set_stride = set_stride,
                          .active = sets + set_margin,
                          .unfinished = sets + set_words + set_margin,
                          .near = sets + 2 * set_words + set_margin,
                          .first_strip = terrain->tiles.width,
                          .last_strip = -1,
                          .credit = FIRST_CREDIT + (int64_t)board_area(terrain->board) / 32,
                          .memory = sets};
    memset(sets, 0, set_bytes);
    memcpy(wave->unseen, terrain->open, board_bytes);
    memset(wave->frontier, 0, 2 * board_bytes);
    const uint64_t last_word = UINT64_MAX >> -(uint32_t)terrain->tiles.height % TILES_PER_SET_WORD;
    for (uint64_t *word = wave->unfinished; word < wave->unfinished + set_words - 2 * set_margin;) {
        for (size_t i = 1; i < set_stride; i++)
            *word++ = UINT64_MAX;
        *word++ = last_word;
    }
    return true;
}

void knight__add_origin(struct wave *wave, knight_square origin) {
    const size_t word = word_of(wave->terrain, origin), tile = (size_t)origin.y / TILE;
    const int32_t strip = origin.x / TILE;
    wave->frontier[word] |= bit_of(origin);
    wave->unseen[word] &= (uint16_t)~bit_of(origin);
    wave->active[(size_t)strip * wave->set_stride + tile / TILES_PER_SET_WORD] |=
        (uint64_t)1 << tile % TILES_PER_SET_WORD;
    wave->first_strip = min32(wave->first_strip, strip);
    wave->last_strip = max32(wave->last_strip, strip);
    wave->active_count++;
}

/* ---- One tile ---- */

/* A shift of a row to the right on the board. The product of a word and `factor` has in its low
 * half what stays in a strip, and in its high half what crosses to the next. */
struct shift {
    ptrdiff_t back; /* the words from the strip that is read to the strip that is written */
    uint16_t factor;
};

static inline struct shift shift_by(int32_t columns, ptrdiff_t stride) {
    const int32_t within = (columns % TILE + TILE) % TILE;
    return (struct shift){(columns - within) / TILE * stride, (uint16_t)(1U << within)};
}

/* The rows `rise` above and `rise` below `row`, joined and shifted. */
ALWAYS_INLINE static inline uint16_t leap_row(const uint16_t *row, ptrdiff_t stride,
                                              struct shift shift, ptrdiff_t rise) {
    const uint16_t *own = row - shift.back, *before = own - stride;
    const uint16_t stays = own[-rise] | own[rise], crosses = before[-rise] | before[rise];
    return (uint16_t)((uint16_t)((uint32_t)stays * shift.factor) |
                      (uint16_t)((uint32_t)crosses * shift.factor >> TILE));
}

struct stepper {
    knight_kind kind;
    bool is_wazir;
    ptrdiff_t stride, a, b;
    struct shift right_a, left_a, right_b, left_b;
};

ALWAYS_INLINE static inline uint16_t leaper_row(const struct stepper *by, const uint16_t *from) {
    return leap_row(from, by->stride, by->right_a, by->b) |
           leap_row(from, by->stride, by->left_a, by->b) |
           leap_row(from, by->stride, by->right_b, by->a) |
           leap_row(from, by->stride, by->left_b, by->a);
}

ALWAYS_INLINE static inline uint16_t from_left(const uint16_t *row, ptrdiff_t stride) {
    return (uint16_t)(row[0] << 1 | row[-stride] >> (TILE - 1));
}

ALWAYS_INLINE static inline uint16_t from_right(const uint16_t *row, ptrdiff_t stride) {
    return (uint16_t)(row[0] >> 1 | row[stride] << (TILE - 1));
}

ALWAYS_INLINE static inline uint16_t wazir_row(ptrdiff_t stride, const uint16_t *from) {
    return from[-1] | from[1] | from_left(from, stride) | from_right(from, stride);
}

/* Where a diagonal step may pass between two squares, given where each of them is open. */
ALWAYS_INLINE static inline uint16_t passable(knight_kind kind, uint16_t one, uint16_t other) {
    return kind == KNIGHT_GRID8         ? one & other
           : kind == KNIGHT_GRID8_LOOSE ? one | other
                                        : UINT16_MAX;
}

ALWAYS_INLINE static inline uint16_t king_row(knight_kind kind, ptrdiff_t stride,
                                              const uint16_t *from, const uint16_t *open) {
    const uint16_t left = from_left(open, stride), right = from_right(open, stride);
    return (uint16_t)(wazir_row(stride, from) |
                      (from_left(from - 1, stride) & passable(kind, left, open[-1])) |
                      (from_right(from - 1, stride) & passable(kind, right, open[-1])) |
                      (from_left(from + 1, stride) & passable(kind, left, open[1])) |
                      (from_right(from + 1, stride) & passable(kind, right, open[1])));
}

ALWAYS_INLINE static inline void advance_tile(const struct stepper *by,
                                              const uint16_t *restrict frontier,
                                              const uint16_t *restrict open,
                                              uint16_t *restrict unseen, uint16_t *restrict next) {
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE; y++) {
        const uint16_t reached = by->kind != KNIGHT_LEAPER
                                     ? king_row(by->kind, by->stride, frontier + y, open + y)
                                 : by->is_wazir ? wazir_row(by->stride, frontier + y)
                                                : leaper_row(by, frontier + y);
        next[y] = reached & unseen[y];
        unseen[y] &= (uint16_t)~reached;
    }
}

/* Whether `tile` has a square that `except` lacks. */
typedef bool tile_test(const uint16_t *tile, const uint16_t *except);

static const uint16_t NO_SQUARES[TILE] = {0};

ALWAYS_INLINE static inline bool has_any(const uint16_t *tile, const uint16_t *except) {
    uint64_t words[TILE_BYTES / sizeof(uint64_t)], excepted[COUNT_OF(words)], any = 0;
    memcpy(words, tile, sizeof words);
    memcpy(excepted, except, sizeof excepted);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        any |= words[i] & ~excepted[i];
    return any != 0;
}

ALWAYS_INLINE static inline void add_tile(uint16_t *restrict to, const uint16_t *restrict tile) {
#pragma GCC unroll 1
    for (size_t y = 0; y < TILE; y++)
        to[y] |= tile[y];
}

ALWAYS_INLINE static inline uint32_t count_squares(const uint16_t *tile) {
    uint64_t words[TILE_BYTES / sizeof(uint64_t)];
    memcpy(words, tile, sizeof words);
    return count_bits(words[0]) + count_bits(words[1]) + count_bits(words[2]) +
           count_bits(words[3]);
}

/* ---- One level ---- */

/* Sets `near` to the tiles that are within a leap above or below an active tile. */
ALWAYS_INLINE static inline void spread_up_and_down(struct wave *wave, int32_t margin) {
    const size_t end = (size_t)(wave->last_strip + 1) * wave->set_stride;
    for (size_t i = (size_t)wave->first_strip * wave->set_stride; i < end; i++) {
        const uint64_t *active = &wave->active[i];
        uint64_t near = *active;
        for (int32_t tiles = 1; tiles <= margin; tiles++)
            near |= *active << tiles | active[-1] >> (TILES_PER_SET_WORD - tiles) |
                    *active >> tiles | active[1] << (TILES_PER_SET_WORD - tiles);
        wave->near[i] = near;
    }
}

/* What a level has found, and what it has cost. */
struct tally {
    bool met;
    uint32_t tiles_tried, tiles_reached, squares;
};

enum { LEVELS_PER_COUNT = 8 }; /* Only one level in this many counts its squares. */

/* Deals with the tiles that a level has reached, of which the first may be at `first`. */
ALWAYS_INLINE static inline void note_tiles(const struct wave *wave, const struct wave *other,
                                            size_t first, uint64_t tiles, tile_test *any,
                                            struct tally *tally) {
    for (; tiles; tiles &= tiles - 1) {
        const size_t at = first + lowest_bit(tiles) * TILE;
        tally->tiles_reached++;
        if (other) tally->met |= any(wave->spare + at, other->unseen + at);
        for (uint32_t bits = wave->planes ? (uint32_t)wave->level : 0; bits; bits &= bits - 1)
            add_tile(plane_of(wave, (int32_t)lowest_bit(bits)) + at, wave->spare + at);
        if (wave->level % LEVELS_PER_COUNT == 0) tally->squares += count_squares(wave->spare + at);
    }
}

ALWAYS_INLINE static inline struct tally advance_tiles(struct wave *shared,
                                                       const struct wave *other, knight_piece piece,
                                                       bool is_wazir, tile_test *any) {
    const struct wave copy = *shared, *const wave = &copy;
    const knight_terrain *terrain = wave->terrain;
    const ptrdiff_t stride = terrain->stride;
    const int32_t margin = piece.b / TILE + 1;
    const struct stepper by = {(knight_kind)piece.kind,
                               is_wazir,
                               stride,
                               piece.a,
                               piece.b,
                               shift_by(piece.a, stride),
                               shift_by(-piece.a, stride),
                               shift_by(piece.b, stride),
                               shift_by(-piece.b, stride)};
    struct tally tally = {0};
    spread_up_and_down(shared, margin);
    const int32_t first_strip = shared->first_strip = max32(wave->first_strip - margin, 0),
                  last_strip = shared->last_strip =
                      min32(wave->last_strip + margin, terrain->tiles.width - 1);
    for (int32_t strip = first_strip; strip <= last_strip; strip++) {
        for (size_t word = 0; word < wave->set_stride; word++) {
            const size_t i = (size_t)strip * wave->set_stride + word;
            uint64_t tiles = 0, reached = 0, finished = 0;
            for (ptrdiff_t beside = -margin; beside <= margin; beside++)
                tiles |= wave->near[(ptrdiff_t)i + beside * (ptrdiff_t)wave->set_stride];
            const size_t first = word_of(terrain, corner_of_set_word(strip, word));
            for (tiles &= wave->unfinished[i]; tiles; tiles &= tiles - 1) {
                const uint32_t tile = lowest_bit(tiles);
                const size_t at = first + tile * TILE;
                advance_tile(&by, wave->frontier + at, terrain->open + at, wave->unseen + at,
                             wave->spare + at);
                reached |= (uint64_t)any(wave->spare + at, NO_SQUARES) << tile;
                finished |= (uint64_t)!any(wave->unseen + at, NO_SQUARES) << tile;
                tally.tiles_tried++;
            }
            wave->active[i] = reached;
            wave->unfinished[i] &= ~finished;
            note_tiles(wave, other, first, reached, any, &tally);
        }
    }
    return tally;
}

/* Each kind of piece gets code of its own, and so do the wazir and the knight. */
ALWAYS_INLINE static inline struct tally advance_piece(struct wave *wave, const struct wave *other,
                                                       tile_test *any) {
    const knight_piece piece = wave->terrain->piece, wazir = {KNIGHT_LEAPER, 0, 1},
                       knight = {KNIGHT_LEAPER, 1, 2};
    switch ((knight_kind)piece.kind) {
    case KNIGHT_KING:
        return advance_tiles(wave, other, (knight_piece){.kind = KNIGHT_KING}, false, any);
    case KNIGHT_GRID8:
        return advance_tiles(wave, other, (knight_piece){.kind = KNIGHT_GRID8}, false, any);
    case KNIGHT_GRID8_LOOSE:
        return advance_tiles(wave, other, (knight_piece){.kind = KNIGHT_GRID8_LOOSE}, false, any);
    case KNIGHT_LEAPER: break;
    }
    if (same_piece(piece, wazir)) return advance_tiles(wave, other, wazir, true, any);
    if (same_piece(piece, knight)) return advance_tiles(wave, other, knight, false, any);
    return advance_tiles(wave, other, (knight_piece){KNIGHT_LEAPER, piece.a, piece.b}, false, any);
}

#if HAVE_AVX2
TARGET_AVX2 ALWAYS_INLINE static inline bool has_any_avx2(const uint16_t *tile,
                                                          const uint16_t *except) {
    return !_mm256_testc_si256(_mm256_loadu_si256((const void *)except),
                               _mm256_loadu_si256((const void *)tile));
}

TARGET_AVX2 static struct tally advance_avx2(struct wave *wave, const struct wave *other) {
    return advance_piece(wave, other, has_any_avx2);
}
#endif

static struct tally advance_at_best_level(struct wave *wave, const struct wave *other) {
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) return advance_avx2(wave, other);
#endif
    return advance_piece(wave, other, has_any);
}

/* A queue's time follows the squares that a level finds, and a wave's the tiles that it tries. The
 * costs are rough times in nanoseconds. */
static void settle_credit(struct wave *wave, struct tally tally) {
    enum { LEVEL_COST = 25, SET_WORD_COST = 3, PLANES_COST = 8 };
    const knight_piece piece = wave->terrain->piece;
    const struct leaps leaps = leaps_of(piece);
    const int64_t square_cost = leaps.sides > 0                            ? 9
                                : count_bits(leaps.distinct) == LEAP_COUNT ? 5
                                                                           : 3,
                  tile_cost = piece.b == 1 && piece.a == 0 ? 5
                              : piece.b < TILE             ? 7
                                                           : 12,
                  words = (wave->last_strip - wave->first_strip + 1) * (int64_t)wave->set_stride;
    const int64_t cost = LEVEL_COST + SET_WORD_COST * words + tile_cost * tally.tiles_tried +
                         (wave->planes ? PLANES_COST * (int64_t)tally.tiles_reached : 0);
    wave->credit += LEVELS_PER_COUNT * (square_cost * tally.squares - cost);
    /* No more is kept than it costs to hand the search over to the queue. */
    const int64_t most = FIRST_CREDIT + (int64_t)board_area(wave->terrain->board) / 2;
    if (wave->credit > most) wave->credit = most;
    /* The frontier of a long leap is thin at first, but grows fast. */
    if (wave->credit < 0 && tally.squares > 2 * wave->counted_squares) wave->credit = 0;
    wave->counted_squares = tally.squares;
}

bool knight__advance_wave(struct wave *wave, const struct wave *other) {
    const int32_t level = ++wave->level;
    if (wave->planes && (level & (level - 1)) == 0)
        memset(plane_of(wave, planes_in_use(wave) - 1), 0,
               wave->terrain->words * sizeof *wave->planes);
    const struct tally tally = advance_at_best_level(wave, other);
    uint16_t *const found = wave->spare;
    wave->spare = wave->frontier;
    wave->frontier = found;
    wave->active_count = tally.tiles_reached;
    if (level % LEVELS_PER_COUNT == 0) settle_credit(wave, tally);
    return tally.met;
}
