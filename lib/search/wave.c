#include "wave.h"

#if HAVE_AVX2
#include <immintrin.h>
#endif

/* Even on open ground, the first levels are too small to repay their cost. So a wave begins with a
 * fixed credit, and on a large board with a nanosecond more for each so many squares. */
enum { FIRST_CREDIT = 1500, SQUARES_PER_CREDIT = 32 };

/* `shifts` has room for one more than the piece's leaps. */
static void list_shifts(const knight_terrain *terrain, enum direction direction,
                        struct shift *shifts) {
    const struct piece *const piece = &terrain->piece;
    for (uint32_t leap = 0; leap < leap_count(piece); leap++)
        *shifts++ = shift_by(leap_in(direction, piece->leaps.by[leap]), terrain->stride);
    *shifts = (struct shift){0, 0};
}

bool knight__begin_wave(struct wave *wave, const knight_terrain *terrain, enum direction direction,
                        enum wave_kind kind) {
    const size_t set_stride = ((size_t)terrain->tiles.height - 1) / TILES_PER_SET_WORD + 1,
                 set_margin = (size_t)terrain->margin * set_stride,
                 set_words = (size_t)terrain->tiles.width * set_stride + 2 * set_margin,
                 set_bytes = 3 * set_words * sizeof(uint64_t),
                 board_bytes = terrain->words * sizeof(uint16_t);
    const size_t boards = kind == WITH_LEVELS ? 3 + PLANES : 3;
    const struct piece *const piece = &terrain->piece;
    const enum form form = form_of(piece);
    const size_t shift_count = form == ANY_PIECE ? leap_count(piece) + 1 : 0;
    struct shift *const shifts =
        malloc(shift_count * sizeof *shifts + set_bytes + TILE_BYTES + boards * board_bytes);
    if (!shifts) return false;

    uint64_t *const sets = (void *)(shifts + shift_count);
    uint16_t *bits = aligned_tiles(sets + 3 * set_words);
    *wave = (struct wave){terrain,
                          direction,
                          kind,
                          {form, terrain->stride, piece->leaps.by[0], leap_count(piece), shifts},
                          .level = 0,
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
                          .active_count = 0,
                          .level_squares = 0,
                          .counted_squares = 0,
                          .credit = FIRST_CREDIT +
                                    (int64_t)board_area(terrain->board) / SQUARES_PER_CREDIT,
                          .memory = shifts};
    if (form == ANY_PIECE) list_shifts(terrain, direction, shifts);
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
    const size_t word = word_of(wave->terrain, origin), tile = (size_t)origin.y / TILE_SIDE;
    const int32_t strip = origin.x / TILE_SIDE;
    wave->frontier[word] |= bit_of(origin);
    wave->unseen[word] &= (uint16_t)~bit_of(origin);
    wave->active[(size_t)strip * wave->set_stride + tile / TILES_PER_SET_WORD] |=
        (uint64_t)1 << tile % TILES_PER_SET_WORD;
    wave->first_strip = min32(wave->first_strip, strip);
    wave->last_strip = max32(wave->last_strip, strip);
    wave->active_count++;
}

/* ---- One level ---- */

/* Sets `near` to the tiles that are within a leap above or below an active tile. */
ALWAYS_INLINE static inline void spread_up_and_down(const struct wave *wave, int32_t margin) {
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
struct level_tally {
    bool met;
    uint32_t tiles_tried, tiles_reached, squares;
};

enum { LEVELS_PER_COUNT = 8 }; /* To judge its cost, a wave counts one level in this many. */

/* The tiles of one word of a set. */
struct tile_column {
    size_t first; /* where the word's first tile is in a bitboard */
    uint64_t tiles;
};

/* Finds the level's squares in these tiles, and returns the tiles that have any. */
ALWAYS_INLINE static inline uint64_t try_tiles(const struct wave *wave, const struct stepper *by,
                                               struct tile_column column, tile_test *any) {
    const uint16_t *const frontier = wave->frontier + column.first;
    const uint16_t *const open = wave->terrain->open + column.first;
    uint16_t *const unseen = wave->unseen + column.first;
    uint16_t *const next = wave->spare + column.first;
    uint64_t reached = 0;
    for (uint64_t tiles = column.tiles; tiles; tiles &= tiles - 1) {
        const size_t tile = lowest_bit(tiles), at = tile * TILE_SIDE;
        advance_tile(by, frontier + at, open + at, unseen + at, next + at);
        reached |= (uint64_t)any(next + at, NO_SQUARES) << tile;
    }
    return reached;
}

/* Records the squares that try_tiles has found, and returns the tiles that have no more. */
ALWAYS_INLINE static inline uint64_t note_tiles(const struct wave *wave,
                                                const uint16_t *other_unseen,
                                                struct tile_column column, tile_test *any,
                                                struct level_tally *tally) {
    uint64_t finished = 0;
    for (uint64_t tiles = column.tiles; tiles; tiles &= tiles - 1) {
        const size_t tile = lowest_bit(tiles), at = column.first + tile * TILE_SIDE;
        const uint16_t *found = wave->spare + at;
        finished |= (uint64_t)!any(wave->unseen + at, NO_SQUARES) << tile;
        if (other_unseen) tally->met |= any(found, other_unseen + at);
        for (uint32_t bits = wave->planes ? (uint32_t)wave->level : 0; bits; bits &= bits - 1)
            add_tile(plane_of(wave, (int32_t)lowest_bit(bits)) + at, found);
        if (wave->level % LEVELS_PER_COUNT == 0 || wave->kind == WITH_COUNTS)
            tally->squares += count_squares(found);
    }
    return finished;
}

ALWAYS_INLINE static inline struct level_tally
advance_tiles(const struct wave *shared, const struct wave *other, enum form form, tile_test *any) {
    /* Compilers know that no write to a tile changes these copies. */
    const knight_terrain terrain = *shared->terrain;
    struct wave wave = *shared;
    wave.terrain = &terrain;
    struct stepper by = wave.stepper;
    by.form = form;
    const uint16_t *const other_unseen = other ? other->unseen : NULL;
    const int32_t margin = form == ANY_PIECE ? terrain.margin : 1;

    struct level_tally tally = {0};
    spread_up_and_down(&wave, margin);
    for (size_t word = 0; word < wave.set_stride; word++) {
        size_t i = (size_t)wave.first_strip * wave.set_stride + word;
        struct tile_column column = {
            .first = word_of(&terrain, corner_of_set_word(wave.first_strip, word))};
        for (int32_t strip = wave.first_strip; strip <= wave.last_strip; strip++) {
            column.tiles = 0;
            for (ptrdiff_t beside = -margin; beside <= margin; beside++)
                column.tiles |= wave.near[(ptrdiff_t)i + beside * (ptrdiff_t)wave.set_stride];
            column.tiles &= wave.unfinished[i];
            tally.tiles_tried += count_bits(column.tiles);
            wave.active[i] = column.tiles = try_tiles(&wave, &by, column, any);
            tally.tiles_reached += count_bits(column.tiles);
            wave.unfinished[i] &= ~note_tiles(&wave, other_unseen, column, any, &tally);
            i += wave.set_stride;
            column.first += (size_t)terrain.stride;
        }
    }
    return tally;
}

ALWAYS_INLINE static inline struct level_tally
advance_piece(const struct wave *wave, const struct wave *other, tile_test *any) {
    switch (wave->stepper.form) {
    case WAZIR: return advance_tiles(wave, other, WAZIR, any);
    case KNIGHT: return advance_tiles(wave, other, KNIGHT, any);
    case SHORT_LEAPER: return advance_tiles(wave, other, SHORT_LEAPER, any);
    case KING: return advance_tiles(wave, other, KING, any);
    case GRID8: return advance_tiles(wave, other, GRID8, any);
    case GRID8_LOOSE: return advance_tiles(wave, other, GRID8_LOOSE, any);
    case ANY_PIECE: break;
    }
    return advance_tiles(wave, other, ANY_PIECE, any);
}

#if HAVE_AVX2
TARGET_AVX2 ALWAYS_INLINE static inline bool has_any_avx2(const uint16_t *tile,
                                                          const uint16_t *except) {
    return !_mm256_testc_si256(_mm256_loadu_si256((const void *)except),
                               _mm256_loadu_si256((const void *)tile));
}

TARGET_AVX2 static struct level_tally advance_avx2(const struct wave *wave,
                                                   const struct wave *other) {
    return advance_piece(wave, other, has_any_avx2);
}
#endif

static struct level_tally advance_on_this_cpu(const struct wave *wave, const struct wave *other) {
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) return advance_avx2(wave, other);
#endif
    return advance_piece(wave, other, has_any);
}

/* A queue's time follows the squares that a level finds, and a wave's the tiles that it tries. All
 * costs are rough times in nanoseconds. */
struct costs {
    int64_t square, tile;
};

static struct costs costs_of(const struct stepper *stepper) {
    static const struct costs BY_FORM[ANY_PIECE] = {
        [WAZIR] = {3, 5}, [KNIGHT] = {5, 6},      [SHORT_LEAPER] = {5, 7},
        [KING] = {5, 6},  [GRID8_LOOSE] = {9, 7}, [GRID8] = {9, 7}};
    if (stepper->form != ANY_PIECE) return BY_FORM[stepper->form];
    return (struct costs){1 + stepper->count / 2, 6 + stepper->count};
}

static void settle_credit(struct wave *wave, struct level_tally tally) {
    enum { LEVEL_COST = 25, SET_WORD_COST = 3, PLANES_COST = 8 };
    const struct costs costs = costs_of(&wave->stepper);
    const int64_t words = (wave->last_strip - wave->first_strip + 1) * (int64_t)wave->set_stride;
    const int64_t cost = LEVEL_COST + SET_WORD_COST * words + costs.tile * tally.tiles_tried +
                         (wave->planes ? PLANES_COST * (int64_t)tally.tiles_reached : 0);
    wave->credit += LEVELS_PER_COUNT * (costs.square * tally.squares - cost);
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
    wave->first_strip = max32(wave->first_strip - wave->terrain->margin, 0);
    wave->last_strip =
        min32(wave->last_strip + wave->terrain->margin, wave->terrain->tiles.width - 1);
    const struct level_tally tally = advance_on_this_cpu(wave, other);
    uint16_t *const found = wave->spare;
    wave->spare = wave->frontier;
    wave->frontier = found;
    wave->active_count = tally.tiles_reached;
    wave->level_squares = tally.squares;
    if (level % LEVELS_PER_COUNT == 0) settle_credit(wave, tally);
    return tally.met;
}
