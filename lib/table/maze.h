/* What the formats of mazes share. docs/format.md describes them.
 *
 *     header | leaps | note | squares | the sections of hubs.h or of group_pairs.h
 *
 * The open squares are divided into groups of up to 64 that lie near each other. */
#ifndef TABLE_MAZE_H
#define TABLE_MAZE_H

#include "group_pairs.h"
#include "search/terrain.h"

enum {
    AT_MAZE_WIDTH = 24,
    AT_MAZE_HEIGHT = 26,
    AT_NOTE_SIZE = 28,
    AT_GROUP_COUNT = 32,
    AT_PAIR_COUNT = 36,
    AT_ENTRY_COUNT = 40, /* Formats 2 and 3 count their row numbers here. */
    AT_ROW_COUNT = 44,
    MAZE_HEADER_SIZE = 48,
};

enum { MAZE_SQUARE_SIZE = 4 };

#define HOLE_SQUARE UINT32_MAX

/* A maze's open table. The inline functions below check nothing, as parse_maze.c has done that. */
struct maze_table {
    knight_board board;
    const char *note;
    const uint8_t *squares;
    knight_terrain *terrain; /* the table's piece and holes, which the table owns */
    uint32_t group_count, row_count;
    bool by_hubs; /* whether `hubs` is set, or else `pairs` */
    struct hubs hubs;
    struct group_pairs pairs;
};

static inline uint32_t maze_square(const struct maze_table *maze, size_t index) {
    return load_u32(maze->squares + index * MAZE_SQUARE_SIZE);
}

/* Checks a query, and finds its ends. */
static inline knight_status maze_admit(const struct maze_table *maze, const knight_query *query,
                                       struct ends *ends) {
    if (!query || !same_board(query->board, maze->board) || !on_board(maze->board, query->from) ||
        !on_board(maze->board, query->to)) {
        const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
        return status == KNIGHT_OK ? KNIGHT_NOT_COVERED : status;
    }
    *ends = ends_of(maze_square(maze, square_index(maze->board, query->from)),
                    maze_square(maze, square_index(maze->board, query->to)));
    return ends->later == HOLE_SQUARE ? KNIGHT_BAD_HOLE : KNIGHT_OK;
}

/* The arguments of these two functions are as in hubs.h. */
static inline int32_t distance_between(const struct maze_table *maze, struct ends ends,
                                       int32_t least) {
    return maze->by_hubs ? knight__hub_distance(&maze->hubs, ends, least)
                         : paired_distance(&maze->pairs, ends);
}

static inline void distances_between(const struct maze_table *maze, const struct ends *ends,
                                     size_t count, int32_t *moves) {
    if (maze->by_hubs)
        knight__hub_distances(&maze->hubs, ends, count, moves);
    else
        for (size_t i = 0; i < count; i++)
            moves[i] = paired_distance(&maze->pairs, ends[i]);
}

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves);

/* Answers the queries before the first bad one, and returns how many it answered. */
size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves);

#endif
