/* Distances from a maze's table. */
#include "maze.h"
#include "util/cpu.h"

/* Two open squares as the table stores them. The distance is the same both ways. */
struct ends {
    uint32_t later, earlier;
};

static inline struct ends ends_of(uint32_t a, uint32_t b) {
    return (struct ends){a > b ? a : b, a > b ? b : a};
}

static inline knight_status find_ends(const struct maze_table *maze, const knight_query *query,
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
    const uint8_t *pair = pair_of(maze, ends);
    if (!pair) return KNIGHT_UNREACHABLE;
    return pair_distance(maze, load_pair(pair), ends.later % PLACES, ends.earlier % PLACES);
}

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves) {
    struct ends ends;
    const knight_status status = find_ends(maze, query, &ends);
    if (status == KNIGHT_OK) *moves = distance_between(maze, ends);
    return status;
}

enum { AT_ONCE = 64 };

/* A lookup that is under way. */
struct lookup {
    struct ends ends;
    int32_t *moves;
    struct pair pair;
    const uint8_t *next; /* what the next step will read */
};

/* Each load of a lookup waits for the one before, and most miss the cache. So this takes one step
 * for every lookup before the next step for any, and the misses overlap. */
static void finish_lookups(const struct maze_table *maze, struct lookup *first,
                           const struct lookup *end) {
    for (struct lookup *at = first; at < end; at++) {
        at->pair = load_pair(at->next);
        PREFETCH(maze->row_numbers + (size_t)at->pair.block * ROW_NUMBER_SIZE);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->next = block_row(maze, at->pair, BLOCK_CLASSES) + at->ends.earlier % PLACES;
        PREFETCH(at->next);
        PREFETCH(block_row(maze, at->pair, BLOCK_OFFSETS) + at->ends.earlier % PLACES);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->next = block_row(maze, at->pair, BLOCK_LIST + (size_t)*at->next % PLACES) +
                   at->ends.later % PLACES;
        PREFETCH(at->next);
    }
    for (const struct lookup *at = first; at < end; at++)
        *at->moves = (int32_t)at->pair.base +
                     block_row(maze, at->pair, BLOCK_OFFSETS)[at->ends.earlier % PLACES] +
                     *at->next;
}

size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves) {
    struct lookup lookups[AT_ONCE], *next = lookups;
    size_t done = 0;
    for (; done < count && find_ends(maze, &queries[done], &next->ends) == KNIGHT_OK; done++) {
        moves[done] = KNIGHT_UNREACHABLE;
        next->moves = &moves[done];
        next->next = pair_of(maze, next->ends);
        PREFETCH(next->next);
        next += next->next != NULL;
        if (next < lookups + AT_ONCE) continue;
        finish_lookups(maze, lookups, next);
        next = lookups;
    }
    finish_lookups(maze, lookups, next);
    return done;
}

void knight__maze_map(const struct maze_table *maze, knight_square from, int32_t *map) {
    const uint32_t start = maze_square(maze, square_index(maze->board, from));
    for (size_t i = 0; i < board_area(maze->board); i++) {
        const uint32_t goal = maze_square(maze, i);
        map[i] = goal == HOLE_SQUARE ? KNIGHT_HOLE : distance_between(maze, ends_of(start, goal));
    }
}
