/* Distances from a maze's table. */
#include "maze.h"
#include "util/cpu.h"

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves) {
    struct ends ends;
    const knight_status status = maze_admit(maze, query, &ends);
    if (status != KNIGHT_OK) return status;
    const uint8_t *stored = pair_of(maze, ends);
    *moves = KNIGHT_UNREACHABLE;
    if (!stored) return KNIGHT_OK;
    const struct pair pair = load_pair(stored);
    const size_t class = block_row(maze, pair, BLOCK_CLASSES)[ends.earlier % PLACES] % PLACES;
    *moves = (int32_t)pair.base + block_row(maze, pair, BLOCK_OFFSETS)[ends.earlier % PLACES] +
             block_row(maze, pair, BLOCK_LIST + class)[ends.later % PLACES];
    return KNIGHT_OK;
}

enum { AT_ONCE = 64 };

/* A lookup that is under way. */
struct lookup {
    struct ends ends;
    int32_t *moves;
    struct pair pair;
    const uint8_t *address; /* what the lookup's next step will read */
};

/* Each load of a lookup waits for the load before it, and most miss the cache. So all the lookups
 * take one step before any takes its next step, and their misses overlap. */
static void finish_lookups(const struct maze_table *maze, struct lookup *first,
                           const struct lookup *end) {
    for (struct lookup *at = first; at < end; at++) {
        at->pair = load_pair(at->address);
        PREFETCH(maze->row_numbers + (size_t)at->pair.block * ROW_NUMBER_SIZE);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->address = block_row(maze, at->pair, BLOCK_CLASSES) + at->ends.earlier % PLACES;
        PREFETCH(at->address);
        PREFETCH(block_row(maze, at->pair, BLOCK_OFFSETS) + at->ends.earlier % PLACES);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->address = block_row(maze, at->pair, BLOCK_LIST + (size_t)*at->address % PLACES) +
                      at->ends.later % PLACES;
        PREFETCH(at->address);
    }
    for (const struct lookup *at = first; at < end; at++)
        *at->moves = (int32_t)at->pair.base +
                     block_row(maze, at->pair, BLOCK_OFFSETS)[at->ends.earlier % PLACES] +
                     *at->address;
}

size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves) {
    struct lookup lookups[AT_ONCE], *next = lookups;
    size_t done = 0;
    for (; done < count && maze_admit(maze, &queries[done], &next->ends) == KNIGHT_OK; done++) {
        moves[done] = KNIGHT_UNREACHABLE;
        next->moves = &moves[done];
        next->address = pair_of(maze, next->ends);
        PREFETCH(next->address);
        next += next->address != NULL; /* An unreachable goal needs no further step. */
        if (next < lookups + AT_ONCE) continue;
        finish_lookups(maze, lookups, next);
        next = lookups;
    }
    finish_lookups(maze, lookups, next);
    return done;
}
