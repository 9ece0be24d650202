/* A wave is one breadth-first search by bits. Its frontier is a bitboard, and a level is a few
 * shifts, ORs and an AND for each tile near the frontier. */
#ifndef SEARCH_WAVE_H
#define SEARCH_WAVE_H

#include "tile.h"

#include <stdlib.h>

enum { PLANES = 15, LAST_LEVEL = (1 << PLANES) - 1, TILES_PER_SET_WORD = 64 };

/* What a wave keeps beyond its frontier: nothing, each square's level, or each level's size. */
enum wave_kind { WITHOUT_LEVELS, WITH_LEVELS, WITH_COUNTS };

struct wave {
    const knight_terrain *terrain;
    enum direction direction;
    enum wave_kind kind;
    struct stepper stepper;
    int32_t level;
    uint16_t *unseen; /* the open squares that the wave has not reached */
    /* In the tiles of `active`, `frontier` has just the squares of the last level. Other tiles may
     * keep squares of older levels, which do no harm since all their neighbours have been seen. */
    uint16_t *frontier, *spare;
    /* NULL, or a bitboard for each bit of the level: plane p has bit p of each square's level. */
    uint16_t *planes;

    /* A set of tiles has a bit for each tile, in `set_stride` words for each strip. */
    size_t set_stride;
    uint64_t *active;                /* the tiles that the last level reached */
    uint64_t *unfinished;            /* the tiles that may have unseen squares */
    uint64_t *near;                  /* working memory */
    int32_t first_strip, last_strip; /* No other strip has an active tile. */
    size_t active_count;
    uint32_t level_squares; /* how many squares the last level has, in a wave WITH_COUNTS */

    int64_t credit;           /* roughly how many more nanoseconds the wave may lose to a queue */
    uint32_t counted_squares; /* of the last level that was counted */
    void *memory;
};

/* Returns false if memory runs out. Otherwise the caller ends the wave. */
bool knight__begin_wave(struct wave *wave, const knight_terrain *terrain, enum direction direction,
                        enum wave_kind kind);

static inline void end_wave(struct wave *wave) { free(wave->memory); }

/* Adds an open square to level 0. */
void knight__add_origin(struct wave *wave, knight_square origin);

/* Finds the next level. Returns whether that level has a square that `other` has seen, unless
 * `other` is NULL. */
bool knight__advance_wave(struct wave *wave, const struct wave *other);

/* Whether a queue would now be quicker, or the planes can hold no further level. */
static inline bool is_spent(const struct wave *wave) {
    return wave->credit < 0 || wave->level == LAST_LEVEL;
}

static inline int32_t planes_in_use(const struct wave *wave) {
    int32_t count = 0;
    while (wave->planes && wave->level >> count > 0)
        count++;
    return count;
}

static inline uint16_t *plane_of(const struct wave *wave, int32_t plane) {
    return wave->planes + (size_t)plane * wave->terrain->words;
}

/* The first square of the first tile in a word of a set. */
static inline knight_square corner_of_set_word(int32_t strip, size_t word) {
    return (knight_square){strip * TILE_SIDE, (int32_t)word * TILES_PER_SET_WORD * TILE_SIDE};
}

/* Writes the map of what the wave has seen, in rows that lie `stride` entries apart. A wave without
 * levels gives 0 for each square that it has seen. */
void knight__write_wave(const struct wave *wave, int32_t *map, size_t stride);

#endif
