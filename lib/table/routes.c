/* Many routes from a table. They are measured first, so that each has its place before any is
 * walked. */
#include "routes.h"

/* Sets the offsets of the routes before the first bad query, and *measured to their number. */
static knight_status measure_routes(const knight_table *table, const knight_query *queries,
                                    size_t count, size_t *offsets, size_t *measured) {
    enum { AT_ONCE = 256 };
    knight_status status = KNIGHT_OK;
    size_t total = offsets[0] = 0, done = 0;
    while (status == KNIGHT_OK && done < count) {
        int32_t moves[AT_ONCE];
        size_t good = 0;
        status =
            knight_distances(table, queries + done, min_size(count - done, AT_ONCE), moves, &good);
        for (size_t i = 0; i < good; i++) {
            const size_t length = (size_t)max32(moves[i] + 1, 0);
            if (length > board_area(queries[done].board) || length > SIZE_MAX - total) {
                status = length > SIZE_MAX - total ? KNIGHT_NO_MEMORY : KNIGHT_DAMAGED;
                break;
            }
            offsets[++done] = total += length;
        }
    }
    *measured = done;
    return status;
}

knight_status knight_routes(const knight_table *table, const knight_query *queries, size_t count,
                            knight_square *squares, size_t capacity, size_t *offsets,
                            size_t *answered) {
    if (answered) *answered = 0;
    if (!table || !offsets || (!queries && count > 0) || (!squares && capacity > 0))
        return KNIGHT_BAD_ARGUMENT;

    struct route_job job = {table, queries, .capacity = capacity, .offsets = offsets};
    job.squares = squares;
    const knight_status status = measure_routes(table, queries, count, offsets, &job.count);
    if (answered) *answered = job.count;
    if (offsets[job.count] > capacity) return KNIGHT_NO_ROOM;
    if (offsets[job.count] == 0) return status;

    const size_t walked =
        is_maze(table) ? knight__walk_maze_routes(&job) : knight__walk_grid_routes(&job);
    if (answered) *answered = walked;
    return walked < job.count ? KNIGHT_DAMAGED : status;
}
