/* Checking a maze's table, and working out its terrain and its index. */
#include "parse.h"

struct maze_counts {
    uint32_t groups, pairs, entries, rows;
};

/* ---- Formats 2 and 3 ---- */

static bool paired_groups_are_sound(const struct group_pairs *table, struct maze_counts counts) {
    uint64_t pairs = 0;
    for (uint32_t number = 0, part = 0; number < counts.groups; number++) {
        const struct group group = load_group(table->groups + (size_t)number * GROUP_SIZE);
        if (group.first_of_part == number) part = number;
        if (group.first_of_part != part || group.first_pair != pairs) return false;
        pairs += number - part + 1;
    }
    return pairs == counts.pairs;
}

/* The row numbers end with padding, so that LONGEST_BLOCK numbers can be read from any block. */
static bool paired_blocks_are_sound(const struct group_pairs *table, struct maze_counts counts) {
    bool sound = true;
    for (size_t i = 0; i < counts.pairs; i++) {
        const struct pair pair = load_pair(table->pairs + i * PAIR_SIZE);
        sound &= (uint64_t)pair.block + LONGEST_BLOCK <= counts.entries &&
                 pair.base < MOST_PAIRED_SQUARES;
    }
    for (size_t i = 0; i < counts.entries; i++)
        sound &= load_u24(table->row_numbers + i * ROW_NUMBER_SIZE) < counts.rows;
    return sound;
}

static bool parse_group_pairs(struct group_pairs *table, struct maze_counts counts,
                              struct unparsed rest) {
    table->pairs = take_section(&rest, (uint64_t)counts.pairs * PAIR_SIZE);
    table->row_numbers = take_section(&rest, (uint64_t)counts.entries * ROW_NUMBER_SIZE);
    table->rows = take_section(&rest, (uint64_t)counts.rows * PLACES);
    return table->pairs && table->row_numbers && table->rows && rest.size == 0 &&
           paired_groups_are_sound(table, counts) && paired_blocks_are_sound(table, counts);
}

/* ---- Format 4 ---- */

static struct hub_group hub_group_at(const uint8_t *groups, uint32_t number) {
    return load_hub_group(groups + (size_t)number * HUB_GROUP_SIZE);
}

static bool hub_groups_are_sound(const uint8_t *groups, struct maze_counts counts) {
    uint64_t pairs = 0;
    uint32_t shared = 0; /* with the group before */
    for (uint32_t number = 0; number < counts.groups; number++) {
        const struct hub_group group = hub_group_at(groups, number);
        if (group.gates == 0 || group.gates < shared || group.gates < group.shared) return false;
        pairs += group.gates;
        shared = group.shared;
    }
    return pairs == counts.pairs && shared == 0;
}

static bool hub_entries_are_sound(const struct hubs *hubs, struct maze_counts counts) {
    uint32_t greatest = 0;
    for (size_t i = 0; i < counts.entries; i++) {
        const uint32_t entry = load_u32(hubs->entries + i * HUB_ENTRY_SIZE);
        greatest = entry > greatest ? entry : greatest;
    }
    return counts.entries == 0 || row_of_entry(greatest) < counts.rows;
}

/* Checks the pairs, and sets first_pair, the floors, and the first two levels of `shared`. */
static bool index_hub_pairs(const struct hubs *hubs, const uint8_t *groups,
                            struct maze_counts counts) {
    bool sound = true;
    for (uint32_t number = 0, next = 0; number < counts.groups; number++) {
        const struct hub_group group = hub_group_at(groups, number);
        hubs->first_pair[number] = next;
        hubs->shared[number] = (uint16_t)group.gates;
        hubs->shared[counts.groups + number] = (uint16_t)group.shared;
        for (const uint32_t end = next + group.gates; next < end; next++) {
            const struct hub_pair pair = load_hub_pair(hubs->pairs + (size_t)next * HUB_PAIR_SIZE);
            sound &= pair.base <= FAR_BASE && (uint64_t)pair.block + group.size <= counts.entries;
            hubs->floors[next] = (uint16_t)(pair.base < INT16_MAX ? pair.base : INT16_MAX);
        }
    }
    return sound;
}

static void index_shared_gates(const struct hubs *hubs) {
    uint16_t *level = hubs->shared + hubs->group_count;
    for (uint32_t span = 1; 2 * span < hubs->group_count; span *= 2, level += hubs->group_count)
        for (uint32_t group = 0; group + 2 * span < hubs->group_count; group++)
            level[hubs->group_count + group] = (uint16_t)min32(level[group], level[group + span]);
}

/* `offset` is where `rest` begins in the table. */
static knight_status parse_hubs(struct hubs *hubs, const uint8_t *groups, struct maze_counts counts,
                                struct unparsed rest, size_t offset) {
    const size_t size = offset + rest.size;
    hubs->group_count = counts.groups;
    hubs->pairs = take_section(&rest, (uint64_t)counts.pairs * HUB_PAIR_SIZE);
    hubs->entries = take_section(&rest, (uint64_t)counts.entries * HUB_ENTRY_SIZE);
    const uint8_t *const padding = take_section(&rest, row_padding(size - rest.size));
    hubs->rows = take_section(&rest, (uint64_t)counts.rows * GATE_HUBS);
    if (!hubs->pairs || !hubs->entries || !padding || !hubs->rows || rest.size > 0 ||
        !hub_groups_are_sound(groups, counts) || !hub_entries_are_sound(hubs, counts))
        return KNIGHT_DAMAGED;

    const size_t floor_count = (size_t)counts.pairs + GATES_AT_ONCE;
    const size_t levels = highest_bit(2 * counts.groups + 1) + 1;
    const size_t bytes = counts.groups * sizeof *hubs->first_pair +
                         floor_count * sizeof *hubs->floors +
                         levels * counts.groups * sizeof *hubs->shared;
    hubs->first_pair = calloc(bytes, 1);
    if (!hubs->first_pair) return KNIGHT_NO_MEMORY;
    hubs->floors = (uint16_t *)(hubs->first_pair + counts.groups);
    hubs->shared = hubs->floors + floor_count;
    if (!index_hub_pairs(hubs, groups, counts)) return KNIGHT_DAMAGED;
    index_shared_gates(hubs);
    return KNIGHT_OK;
}

/* ---- Every format ---- */

static uint32_t size_of_group(const struct maze_table *maze, const uint8_t *groups,
                              uint32_t number) {
    return maze->by_hubs ? hub_group_at(groups, number).size
                         : load_group(groups + (size_t)number * GROUP_SIZE).size;
}

/* Checks the squares, and blocks the holes in the terrain. */
static bool squares_are_sound(const struct maze_table *maze, const uint8_t *groups) {
    uint64_t places = 0;
    for (uint32_t number = 0; number < maze->group_count; number++) {
        const uint32_t size = size_of_group(maze, groups, number);
        if (size < 1 || size > PLACES) return false;
        places += size;
    }
    for (knight_square at = {0, 0}; at.y < maze->board.height; at.y++) {
        uint8_t holes[KNIGHT_MAX_SIDE];
        for (at.x = 0; at.x < maze->board.width; at.x++) {
            const uint32_t square = maze_square(maze, square_index(maze->board, at));
            holes[at.x] = square == HOLE_SQUARE;
            if (square != HOLE_SQUARE &&
                (square / PLACES >= maze->group_count ||
                 square % PLACES >= size_of_group(maze, groups, square / PLACES)))
                return false;
        }
        knight__block_row(maze->terrain, at.y, holes);
    }
    return places == open_square_count(maze->terrain) &&
           places <= (maze->by_hubs ? KNIGHT_MAX_OPEN_SQUARES : MOST_PAIRED_SQUARES);
}

knight_status knight__parse_maze(knight_table *table, struct unparsed rest) {
    struct maze_table *const maze = &table->maze;
    const uint8_t *const header = table->content.bytes;
    const struct maze_counts counts = {
        load_u32(header + AT_GROUP_COUNT), load_u32(header + AT_PAIR_COUNT),
        load_u32(header + AT_ENTRY_COUNT), load_u32(header + AT_ROW_COUNT)};
    const uint32_t note_size = load_u32(header + AT_NOTE_SIZE);
    maze->board =
        (knight_board){load_u16(header + AT_MAZE_WIDTH), load_u16(header + AT_MAZE_HEIGHT)};
    maze->by_hubs = load_u32(header + AT_VERSION) == HUB_FORMAT;
    maze->group_count = counts.groups;
    maze->row_count = counts.rows;
    if (!board_is_valid(maze->board, KNIGHT_MAX_SIDE) || table->piece.symmetry == ONE_WAY)
        return KNIGHT_DAMAGED;

    maze->note = (const char *)take_section(&rest, note_size);
    maze->squares = take_section(&rest, (uint64_t)board_area(maze->board) * MAZE_SQUARE_SIZE);
    const uint8_t *const groups = take_section(
        &rest, (uint64_t)counts.groups * (maze->by_hubs ? HUB_GROUP_SIZE : GROUP_SIZE));
    if (!maze->note || !maze->squares || !groups || note_size == 0 ||
        maze->note[note_size - 1] != '\0')
        return KNIGHT_DAMAGED;
    maze->terrain = knight__plain_terrain(&table->piece, maze->board);
    if (!maze->terrain) return KNIGHT_NO_MEMORY;
    if (!squares_are_sound(maze, groups)) return KNIGHT_DAMAGED;

    if (maze->by_hubs)
        return parse_hubs(&maze->hubs, groups, counts, rest, (size_t)(rest.at - header));
    maze->pairs.groups = groups;
    return parse_group_pairs(&maze->pairs, counts, rest) ? KNIGHT_OK : KNIGHT_DAMAGED;
}
