/* Tables made in memory. Any failure aborts. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "cli/board/notation.h"
#include "cli/board/random.h"
#include "cli/board/tables.h"
#include "generate/make.h"
#include "reference.h"
#include "util/cpu.h"
#include "util/piece.h"

#define LEAPER(a, b) ((knight_piece){KNIGHT_LEAPER, a, b})

const char *level_name(enum cpu_level level);

/* Sets KNIGHT_CPU to the level, and returns whether this CPU has the level. */
bool use_level(enum cpu_level level);

/* Runs the statement that follows at each level that this CPU has. The best level stays in use. */
#define FOR_EACH_LEVEL(level)                                                                      \
    for (enum cpu_level level = PORTABLE_LEVEL; (level) <= HIGHEST_LEVEL; (level)++)               \
        if (use_level(level))

/* `sizes` is written as for knight-gen. */
knight_table *make_table(knight_piece piece, const char *sizes);
knight_table *make_table_with(knight_piece piece, const char *sizes, int32_t threads,
                              struct search_limits limits);

knight_table *make_maze(const knight_rules *rules, knight_board board, int32_t threads);

/* Opens a file of tests/, in the folder $SOURCE or else the current one. */
knight_table *open_released(const char *name);

/* Each square is a hole with that chance. */
struct buffer random_holes(struct random *random, knight_board board, int32_t percent);

/* Up to 32 leaps with at least that symmetry, each at most `reach` either way, in any order. */
knight_leaps random_leaps(struct random *random, enum symmetry symmetry, int32_t reach);

/* One of the released pieces in every third round, and otherwise random leaps. */
knight_leaps piece_of_round(struct random *random, int32_t round, enum symmetry least);

/* Each square is a hole with that chance. The caller frees ground.holes. */
struct ground random_ground(struct random *random, knight_leaps leaps, knight_board board,
                            int32_t percent);

/* The ground must have an open square. */
knight_square random_open_square(struct random *random, const struct ground *ground);

knight_terrain *terrain_of_ground(const struct ground *ground);

static inline struct phrase kind_name(knight_piece kind) {
    const struct piece piece = piece_of_kind(kind);
    return piece_name(&piece);
}

static inline knight_rules rules_with(knight_piece piece, const struct buffer *holes) {
    return (knight_rules){piece, holes->data, holes->size / sizeof(knight_square)};
}

/* Closes the table, and returns a copy of its bytes. */
struct buffer into_bytes(knight_table *table);

struct buffer gzip_of(const void *bytes, size_t size);

/* Repairs the length and the checksum, so that damage gets past them. */
void reseal(uint8_t *bytes, size_t size);

/* Asks a table, which may be nonsense, every kind of question. It must merely survive. */
void exercise(const knight_table *table);

#endif
