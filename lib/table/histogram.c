/* How many pairs of squares lie at each distance. On a plain board this visits each displacement
 * and each zone of its patch, never each pair. */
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

/* ---- Plain boards ---- */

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

/* ---- Mazes ---- */

/* Places of the earlier group that have the same class and offset have the same distances, so only
 * the first is visited, and it counts for them all. */
static void tally_pair(struct tally *tally, const struct maze_table *maze, uint32_t later,
                       uint32_t earlier, struct ends *farthest) {
    const struct pair pair = load_pair(maze_pair(maze, later, earlier));
    const uint8_t *offsets = block_row(maze, pair, BLOCK_OFFSETS),
                  *classes = block_row(maze, pair, BLOCK_CLASSES);
    const uint32_t starts = maze_group(maze, later).size, goals = maze_group(maze, earlier).size;
    bool counted[PLACES] = {false};
    for (uint32_t goal = 0; goal < goals; goal++) {
        if (counted[goal]) continue;
        uint8_t alike = 0;
        for (uint32_t other = 0; other < PLACES && later != earlier; other++) {
            const bool same = (other < goals) & (offsets[other] == offsets[goal]) &
                              (classes[other] == classes[goal]);
            counted[other] |= same;
            alike = (uint8_t)(alike + same);
        }
        const uint8_t *row = block_row(maze, pair, BLOCK_LIST + (size_t)classes[goal] % PLACES);
        const int32_t least = (int32_t)pair.base + offsets[goal];
        for (uint32_t start = later == earlier ? goal + 1 : 0; start < starts; start++)
            if (tally_pairs(tally, least + row[start], later == earlier ? 1 : alike))
                *farthest = (struct ends){later * PLACES + start, earlier * PLACES + goal};
    }
}

static void tally_maze(struct tally *tally, const struct maze_table *maze) {
    struct ends farthest = {0, 0};
    uint64_t in_earlier_parts = 0, in_this_part = 0;
    for (uint32_t later = 0; later < maze->group_count; later++) {
        const struct group group = maze_group(maze, later);
        if (group.first_of_part == later) {
            in_earlier_parts += in_this_part;
            in_this_part = 0;
        }
        in_this_part += group.size;
        tally_pairs(tally, KNIGHT_UNREACHABLE, in_earlier_parts * group.size);
        for (uint32_t earlier = group.first_of_part; earlier <= later; earlier++)
            tally_pair(tally, maze, later, earlier, &farthest);
    }
    for (size_t i = 0; i < board_area(maze->board); i++) {
        const uint32_t square = maze_square(maze, i);
        if (square == farthest.earlier) tally->summary.from = square_at(maze->board, i);
        if (square == farthest.later) tally->summary.to = square_at(maze->board, i);
    }
}

knight_status knight_histogram(const knight_table *table, knight_board board, uint64_t *pairs,
                               size_t capacity, knight_summary *summary) {
    if (!summary || (!pairs && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = knight_table_covers(table, board);
    if (status != KNIGHT_OK) return status;
    for (size_t i = 0; i < capacity; i++)
        pairs[i] = 0;
    struct tally tally = {.pairs = pairs, .capacity = capacity};
    if (is_maze(table))
        tally_maze(&tally, &table->maze);
    else
        tally_grid(&tally, table_grid(table, board), board);
    *summary = tally.summary;
    return (size_t)summary->diameter < capacity ? KNIGHT_OK : KNIGHT_NO_ROOM;
}
