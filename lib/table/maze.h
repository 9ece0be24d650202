/* Formats 2 and 3, which hold one maze. docs/format.md describes them.
 *
 *     header | note | squares | groups | pairs | row numbers | rows
 *
 * The open squares are divided into groups of up to 64 that lie near each other. Seen from any
 * other square, a group's distances, less the least of them, make one of a few patterns. Each
 * pattern is stored once, as a row. */
#ifndef TABLE_MAZE_H
#define TABLE_MAZE_H

#include "format.h"
#include "search/terrain.h"

enum {
    AT_MAZE_WIDTH = 24,
    AT_MAZE_HEIGHT = 26,
    AT_NOTE_SIZE = 28,
    AT_GROUP_COUNT = 32,
    AT_PAIR_COUNT = 36,
    AT_ROW_NUMBER_COUNT = 40,
    AT_ROW_COUNT = 44,
    MAZE_HEADER_SIZE = 48,
};

enum { MAZE_SQUARE_SIZE = 4, GROUP_SIZE = 9, PAIR_SIZE = 7, ROW_NUMBER_SIZE = 3 };

/* A place is a square's number within its group. A row has a byte for each place. */
enum { PLACES = 64 };

/* An open square is stored as its group times PLACES plus its place, and a hole as HOLE_SQUARE. */
#define HOLE_SQUARE UINT32_MAX

/* A block lists the rows for two groups, an earlier and a later. The first row gives each earlier
 * square an offset, and the second a class. A row for each class follows. A distance is the pair's
 * base + the earlier square's offset + the later square's byte in the row of that class. */
enum { BLOCK_OFFSETS, BLOCK_CLASSES, BLOCK_LIST, LONGEST_BLOCK = BLOCK_LIST + PLACES };

/* A part is all the squares that can reach each other. Its groups are numbered consecutively. */
struct group {
    uint32_t first_of_part;
    uint32_t first_pair; /* A group has a pair with each group from first_of_part to itself. */
    uint32_t size;
};

static inline struct group load_group(const uint8_t *at) {
    return (struct group){load_u32(at), load_u32(at + 4), at[8]};
}

static inline void store_group(uint8_t *at, struct group group) {
    store_32(at, group.first_of_part);
    store_32(at + 4, group.first_pair);
    at[8] = (uint8_t)group.size;
}

struct pair {
    uint32_t base;  /* the least distance between the two groups */
    uint32_t block; /* where the pair's block begins among the row numbers */
};

static inline struct pair load_pair(const uint8_t *at) {
    return (struct pair){load_u24(at), load_u32(at + 3)};
}

static inline void store_pair(uint8_t *at, struct pair pair) {
    store_24(at, pair.base);
    store_32(at + 3, pair.block);
}

/* A maze's open table. The inline functions below check nothing, as parse.c has checked it all. */
struct maze_table {
    knight_board board;
    const char *note;
    knight_terrain *terrain; /* the table's piece and holes, which the table owns */
    const uint8_t *squares, *groups, *pairs, *row_numbers, *rows;
    uint32_t group_count, row_count, open_squares;
};

static inline uint32_t maze_square(const struct maze_table *maze, size_t index) {
    return load_u32(maze->squares + index * MAZE_SQUARE_SIZE);
}

static inline struct group maze_group(const struct maze_table *maze, size_t number) {
    return load_group(maze->groups + number * GROUP_SIZE);
}

/* The stored pair of two groups, or NULL if the groups lie in different parts. */
static inline const uint8_t *maze_pair(const struct maze_table *maze, uint32_t later,
                                       uint32_t earlier) {
    const struct group group = maze_group(maze, later);
    if (earlier < group.first_of_part) return NULL;
    return maze->pairs + (size_t)(group.first_pair + earlier - group.first_of_part) * PAIR_SIZE;
}

static inline const uint8_t *block_row(const struct maze_table *maze, struct pair pair,
                                       size_t entry) {
    const size_t number = load_u24(maze->row_numbers + (pair.block + entry) * ROW_NUMBER_SIZE);
    return maze->rows + number * PLACES;
}

/* Two squares as the table stores them, greater first. Distance is the same both ways. */
struct ends {
    uint32_t later, earlier;
};

static inline struct ends ends_of(uint32_t a, uint32_t b) {
    return (struct ends){a > b ? a : b, a > b ? b : a};
}

/* Checks a query, and finds its ends. */
static inline knight_status maze_admit(const struct maze_table *maze, const knight_query *query,
                                       struct ends *ends) {
    const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    if (!same_board(query->board, maze->board)) return KNIGHT_NOT_COVERED;
    *ends = ends_of(maze_square(maze, square_index(maze->board, query->from)),
                    maze_square(maze, square_index(maze->board, query->to)));
    return ends->later == HOLE_SQUARE ? KNIGHT_BAD_HOLE : KNIGHT_OK;
}

static inline const uint8_t *pair_of(const struct maze_table *maze, struct ends ends) {
    return maze_pair(maze, ends.later / PLACES, ends.earlier / PLACES);
}

static inline int32_t distance_between(const struct maze_table *maze, struct ends ends) {
    const uint8_t *stored = pair_of(maze, ends);
    if (!stored) return KNIGHT_UNREACHABLE;
    const struct pair pair = load_pair(stored);
    const size_t class = block_row(maze, pair, BLOCK_CLASSES)[ends.earlier % PLACES] % PLACES;
    return (int32_t)pair.base + block_row(maze, pair, BLOCK_OFFSETS)[ends.earlier % PLACES] +
           block_row(maze, pair, BLOCK_LIST + class)[ends.later % PLACES];
}

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves);

enum { LOOKUPS_AT_ONCE = 64 };

/* Does as distance_between does for up to LOOKUPS_AT_ONCE ends, at a fraction of the cost. */
void knight__distances_between(const struct maze_table *maze, const struct ends *ends, size_t count,
                               int32_t *moves);

/* Answers the queries before the first bad one, and returns how many it answered. */
size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves);

#endif
