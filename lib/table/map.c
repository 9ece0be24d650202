/* Maps from a table. A plain board's map is mostly a copy of its grid. In a maze, one pair of
 * groups holds 64 answers, so each pair is decoded once before the squares are filled in. */
#include "table.h"

/* Copies one row of the map straight from the grid, and tells whether it met a patch. */
static bool copy_row(const uint8_t *restrict cells, int32_t from_x, int32_t width,
                     int32_t *restrict row) {
    int32_t lowest = 0;
    for (ptrdiff_t x = 0; x < from_x; x++) {
        row[x] = load_i16(cells + (from_x - x) * CELL_SIZE);
        lowest = min32(lowest, row[x]);
    }
    for (ptrdiff_t x = from_x; x < width; x++) {
        row[x] = load_i16(cells + (x - from_x) * CELL_SIZE);
        lowest = min32(lowest, row[x]);
    }
    return cell_is_patch(lowest);
}

static void grid_map(const struct grid *grid, knight_board board, knight_square from,
                     int32_t *map) {
    /* The rows of an upright board are the grid's columns, so they cannot be copied. */
    const bool upright = board.width < board.height;
    for (int32_t y = 0; y < board.height; y++, map += board.width) {
        if (!upright && !copy_row(grid_row(grid, abs(y - from.y)), from.x, board.width, map))
            continue;
        for (int32_t x = 0; x < board.width; x++)
            if (upright || cell_is_patch(map[x]))
                map[x] = grid_distance(grid, (knight_query){board, from, {x, y}});
    }
}

/* The groups that a start can reach. */
struct part {
    uint32_t first, count;
};

static struct part part_of(const struct maze_table *maze, uint32_t group) {
    const uint32_t first = maze_group(maze, group).first_of_part;
    while (group < maze->group_count && maze_group(maze, group).first_of_part == first)
        group++;
    return (struct part){first, group - first};
}

static inline struct pair pair_with(const struct maze_table *maze, uint32_t start, uint32_t group) {
    return load_pair(pair_of(maze, ends_of(start, group * PLACES)));
}

/* Decodes the start's own group or a later one. The start picks one row for all the places. */
static void decode_later(const struct maze_table *maze, struct pair pair, size_t start_place,
                         int32_t *restrict moves) {
    const int32_t base = (int32_t)pair.base + block_row(maze, pair, BLOCK_OFFSETS)[start_place];
    const size_t class = block_row(maze, pair, BLOCK_CLASSES)[start_place] % PLACES;
    const uint8_t *restrict row = block_row(maze, pair, BLOCK_LIST + class);
    for (size_t place = 0; place < PLACES; place++)
        moves[place] = base + row[place];
}

/* Decodes a group before the start's. Each place picks a row, and the start picks a byte of it. */
static void decode_earlier(const struct maze_table *maze, struct pair pair, size_t start_place,
                           int32_t *restrict moves) {
    const uint8_t *restrict offsets = block_row(maze, pair, BLOCK_OFFSETS);
    const uint8_t *restrict classes = block_row(maze, pair, BLOCK_CLASSES);
    uint8_t last_class = 0, of_class[PLACES];
    for (size_t place = 0; place < PLACES; place++) {
        const uint8_t class = classes[place] % PLACES;
        last_class = class > last_class ? class : last_class;
    }
    for (size_t i = 0; i <= last_class; i++)
        of_class[i] = block_row(maze, pair, BLOCK_LIST + i)[start_place];
    for (size_t place = 0; place < PLACES; place++)
        moves[place] = (int32_t)pair.base + offsets[place] + of_class[classes[place] % PLACES];
}

/* Fills in the distance to each place of each group of the part. */
static void decode_part(const struct maze_table *maze, uint32_t start, struct part part,
                        int32_t *moves) {
    enum { AHEAD = 4 }; /* A group's three prefetches are this many groups apart. */
    const uint32_t end = part.first + part.count, own = start / PLACES;
    for (uint32_t group = part.first; group < end; group++, moves += PLACES) {
        if (group + 3 * AHEAD < end && group + 3 * AHEAD > own)
            PREFETCH(maze_pair(maze, group + 3 * AHEAD, own));
        if (group + 2 * AHEAD < end)
            PREFETCH(maze->row_numbers +
                     (size_t)pair_with(maze, start, group + 2 * AHEAD).block * ROW_NUMBER_SIZE);
        if (group + AHEAD < end) {
            const struct pair coming = pair_with(maze, start, group + AHEAD);
            PREFETCH(block_row(maze, coming, BLOCK_OFFSETS));
            PREFETCH(block_row(maze, coming, BLOCK_CLASSES));
        }
        const struct pair pair = pair_with(maze, start, group);
        if (group < own)
            decode_earlier(maze, pair, start % PLACES, moves);
        else
            decode_later(maze, pair, start % PLACES, moves);
    }
}

static void maze_map(const struct maze_table *maze, knight_square from, int32_t *restrict map) {
    const size_t area = board_area(maze->board);
    const uint32_t start = maze_square(maze, square_index(maze->board, from));
    const struct part part = part_of(maze, start / PLACES);
    const uint32_t places = part.count * PLACES;
    int32_t *const decoded = malloc(((size_t)places + 1) * sizeof *decoded);
    if (!decoded) {
        /* With no memory for decoding, each square is looked up by itself, which is only slower. */
        for (size_t i = 0; i < area; i++) {
            const uint32_t goal = maze_square(maze, i);
            map[i] =
                goal == HOLE_SQUARE ? KNIGHT_HOLE : distance_between(maze, ends_of(start, goal));
        }
        return;
    }
    decode_part(maze, start, part, decoded);
    decoded[places] = KNIGHT_UNREACHABLE;
    _Static_assert(KNIGHT_HOLE == KNIGHT_UNREACHABLE - 1, "the loop below subtracts 1 for a hole");
    for (size_t i = 0; i < area; i++) {
        const uint32_t goal = maze_square(maze, i), place = goal - part.first * PLACES;
        map[i] = decoded[place < places ? place : places] - (goal == HOLE_SQUARE);
    }
    free(decoded);
}

knight_status knight_map(const knight_table *table, knight_board board, knight_square from,
                         int32_t *map, size_t capacity) {
    if (!map) return KNIGHT_BAD_ARGUMENT;
    int32_t moves = 0;
    const knight_status status = knight_distance(table, &(knight_query){board, from, from}, &moves);
    if (status != KNIGHT_OK) return status;
    if (capacity < board_area(board)) return KNIGHT_NO_ROOM;
    if (is_maze(table))
        maze_map(&table->maze, from, map);
    else
        grid_map(table_grid(table, board), board, from, map);
    return KNIGHT_OK;
}
