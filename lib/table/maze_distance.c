/* Distances from a maze's table. */
#include "maze.h"
#include "util/cpu.h"

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves) {
    struct ends ends;
    const knight_status status = maze_admit(maze, query, &ends);
    if (status == KNIGHT_OK) *moves = distance_between(maze, ends);
    return status;
}

/* A lookup that is under way. */
struct lookup {
    struct ends ends;
    int32_t *moves;
    struct pair pair;
    const uint8_t *offset; /* the earlier square's byte in the row of offsets */
    const uint8_t *next;   /* the address that the lookup's next step will read */
};

/* Returns the next free lookup. An unreachable goal is answered here, and leaves `lookup` free. */
static inline struct lookup *begin_lookup(const struct maze_table *maze, struct lookup *lookup,
                                          struct ends ends, int32_t *moves) {
    *moves = KNIGHT_UNREACHABLE;
    lookup->ends = ends;
    lookup->moves = moves;
    lookup->next = pair_of(maze, ends);
    PREFETCH(lookup->next);
    return lookup + (lookup->next != NULL);
}

/* Each load of a lookup waits for the load before it, and most miss the cache. So all the lookups
 * take one step before any takes its next step, and their misses overlap. */
static void finish_lookups(const struct maze_table *maze, struct lookup *first,
                           const struct lookup *end) {
    for (struct lookup *at = first; at < end; at++) {
        at->pair = load_pair(at->next);
        PREFETCH(maze->row_numbers + (size_t)at->pair.block * ROW_NUMBER_SIZE);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->next = block_row(maze, at->pair, BLOCK_CLASSES) + at->ends.earlier % PLACES;
        PREFETCH(at->next);
        at->offset = block_row(maze, at->pair, BLOCK_OFFSETS) + at->ends.earlier % PLACES;
        PREFETCH(at->offset);
    }
    for (struct lookup *at = first; at < end; at++) {
        at->next = block_row(maze, at->pair, BLOCK_LIST + (size_t)*at->next % PLACES) +
                   at->ends.later % PLACES;
        PREFETCH(at->next);
    }
    for (const struct lookup *at = first; at < end; at++)
        *at->moves = (int32_t)at->pair.base + *at->offset + *at->next;
}

void knight__distances_between(const struct maze_table *maze, const struct ends *ends, size_t count,
                               int32_t *moves) {
    const struct maze_table copy = *maze; /* Compilers know that no write changes this copy. */
    struct lookup lookups[LOOKUPS_AT_ONCE], *next = lookups;
    for (size_t i = 0; i < count; i++)
        next = begin_lookup(&copy, next, ends[i], &moves[i]);
    finish_lookups(&copy, lookups, next);
}

size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves) {
    size_t done = 0;
    for (size_t good = LOOKUPS_AT_ONCE; good == LOOKUPS_AT_ONCE && done < count; done += good) {
        struct ends ends[LOOKUPS_AT_ONCE];
        const size_t most = min_size(count - done, LOOKUPS_AT_ONCE);
        good = 0;
        while (good < most && maze_admit(maze, &queries[done + good], &ends[good]) == KNIGHT_OK)
            good++;
        knight__distances_between(maze, ends, good, moves + done);
    }
    return done;
}
