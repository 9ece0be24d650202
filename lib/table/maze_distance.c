/* Distances from a maze's table. */
#include "maze.h"

knight_status knight__maze_distance(const struct maze_table *maze, const knight_query *query,
                                    int32_t *moves) {
    struct ends ends;
    const knight_status status = maze_admit(maze, query, &ends);
    if (status == KNIGHT_OK) *moves = distance_between(maze, ends, 0);
    return status;
}

size_t knight__maze_distances(const struct maze_table *maze, const knight_query *queries,
                              size_t count, int32_t *moves) {
    const struct maze_table copy = *maze; /* Compilers know that no write changes this copy. */
    size_t done = 0;
    for (size_t good = LOOKUPS_AT_ONCE; good == LOOKUPS_AT_ONCE && done < count; done += good) {
        struct ends ends[LOOKUPS_AT_ONCE];
        const size_t most = min_size(count - done, LOOKUPS_AT_ONCE);
        good = 0;
        while (good < most && maze_admit(&copy, &queries[done + good], &ends[good]) == KNIGHT_OK)
            good++;
        memset(moves + done, 0, good * sizeof *moves);
        distances_between(maze, ends, good, moves + done);
    }
    return done;
}
