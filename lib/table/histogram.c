/* How many pairs of squares lie at each distance. On a plain board this visits each displacement
 * and each zone of its patch, never each pair. A maze's pairs are counted by search. */
#include "table.h"

struct tally {
    uint64_t *pairs; /* the caller's array, which may be too short */
    size_t capacity;
    knight_summary summary;
};

/* Counts `count` pairs at one distance. Returns true if the distance is the greatest so far. */
static inline bool tally_pairs(struct tally *tally, int32_t moves, uint64_t count) {
    if (moves < 0) tally->summary.unreachable += count;
    if (moves >= 0 && (size_t)moves < tally->capacity) tally->pairs[moves] += count;
    if (moves <= tally->summary.diameter) return false;
    tally->summary.diameter = moves;
    return true;
}

static void tally_displacement(struct tally *tally, const struct grid *grid, knight_board board,
                               knight_square displacement) {
    const knight_board places = places_of(board, displacement);
    const struct patch patch = grid_patch(grid, displacement);
    /* A displacement along neither axis stands for its mirror image too. */
    const uint64_t images = displacement.x > 0 && displacement.y > 0 ? 2 : 1;

    for (int32_t y = 0, next_y; y < places.height; y = next_y) {
        next_y = next_zone(y, places.height, patch.margin_y);
        for (int32_t x = 0, next_x; x < places.width; x = next_x) {
            next_x = next_zone(x, places.width, patch.margin_x);
            const knight_square from = {x, y};
            const uint64_t count = images * board_area((knight_board){next_x - x, next_y - y});
            if (!tally_pairs(tally, grid_value(grid, board, displacement, from), count)) continue;
            tally->summary.from = from;
            tally->summary.to = after_move(from, displacement);
        }
    }
}

static void tally_grid(struct tally *tally, const struct grid *grid, knight_board board) {
    const knight_board stored = landscape(board);
    for (int32_t dy = 0; dy < stored.height; dy++)
        for (int32_t dx = dy == 0 ? 1 : 0; dx < stored.width; dx++)
            tally_displacement(tally, grid, stored, (knight_square){dx, dy});
    if (same_board(board, stored)) return;
    tally->summary.from = transposed_square(tally->summary.from);
    tally->summary.to = transposed_square(tally->summary.to);
}

knight_status knight_histogram(const knight_table *table, knight_board board, uint64_t *pairs,
                               size_t capacity, knight_summary *summary) {
    if (!summary || (!pairs && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = knight_table_covers(table, board);
    if (status != KNIGHT_OK) return status;
    if (is_maze(table))
        return knight_terrain_histogram(table->maze.terrain, NULL, pairs, capacity, summary);
    for (size_t i = 0; i < capacity; i++)
        pairs[i] = 0;
    struct tally tally = {.pairs = pairs, .capacity = capacity};
    tally_grid(&tally, table_grid(table, board), board);
    *summary = tally.summary;
    return (size_t)summary->diameter < capacity ? KNIGHT_OK : KNIGHT_NO_ROOM;
}
