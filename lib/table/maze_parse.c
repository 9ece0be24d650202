/* Checking a maze's table, in one pass over each part, so that no lookup can leave it. */
#include "maze.h"

static bool groups_are_sound(const struct maze_table *maze, uint32_t pair_count) {
    uint64_t pairs = 0;
    for (uint32_t number = 0, part = 0; number < maze->group_count; number++) {
        const struct group group = maze_group(maze, number);
        if (group.first_of_part == number) part = number;
        if (group.first_of_part != part || group.first_pair != pairs || group.size < 1 ||
            group.size > PLACES)
            return false;
        pairs += number - part + 1;
    }
    return pairs == pair_count;
}

/* This also counts the open squares, which must be as many as the groups have places. */
static bool squares_are_sound(struct maze_table *maze) {
    uint64_t places = 0;
    for (uint32_t number = 0; number < maze->group_count; number++)
        places += maze_group(maze, number).size;
    for (size_t i = 0; i < board_area(maze->board); i++) {
        const uint32_t square = maze_square(maze, i);
        if (square == HOLE_SQUARE) continue;
        if (square / PLACES >= maze->group_count ||
            square % PLACES >= maze_group(maze, square / PLACES).size)
            return false;
        maze->open_squares++;
    }
    return maze->open_squares == places && places <= KNIGHT_MAX_OPEN_SQUARES;
}

/* The row numbers end with padding, so that any block may be read as far as the longest. */
static bool blocks_are_sound(const struct maze_table *maze, size_t pair_count,
                             size_t row_number_count) {
    bool sound = true;
    for (size_t i = 0; i < pair_count; i++) {
        const struct pair pair = load_pair(maze->pairs + i * PAIR_SIZE);
        sound &= (uint64_t)pair.block + LONGEST_BLOCK <= row_number_count &&
                 pair.base < KNIGHT_MAX_OPEN_SQUARES;
    }
    for (size_t i = 0; i < row_number_count; i++)
        sound &= load_u24(maze->row_numbers + i * ROW_NUMBER_SIZE) < maze->row_count;
    return sound;
}

bool knight__maze_parse(struct maze_table *maze, struct unparsed rest) {
    const uint8_t *header = take_part(&rest, MAZE_HEADER_SIZE);
    if (!header) return false;
    maze->board =
        (knight_board){load_u16(header + AT_MAZE_WIDTH), load_u16(header + AT_MAZE_HEIGHT)};
    if (!board_is_valid(maze->board, KNIGHT_MAX_SIDE)) return false;
    const uint32_t note_size = load_u32(header + AT_NOTE_SIZE);
    const uint32_t pair_count = load_u32(header + AT_PAIR_COUNT);
    const uint32_t row_number_count = load_u32(header + AT_ROW_NUMBER_COUNT);
    maze->group_count = load_u32(header + AT_GROUP_COUNT);
    maze->row_count = load_u32(header + AT_ROW_COUNT);

    maze->note = (const char *)take_part(&rest, note_size);
    maze->squares = take_part(&rest, (uint64_t)board_area(maze->board) * MAZE_SQUARE_SIZE);
    maze->groups = take_part(&rest, (uint64_t)maze->group_count * GROUP_SIZE);
    maze->pairs = take_part(&rest, (uint64_t)pair_count * PAIR_SIZE);
    maze->row_numbers = take_part(&rest, (uint64_t)row_number_count * ROW_NUMBER_SIZE);
    maze->rows = take_part(&rest, (uint64_t)maze->row_count * PLACES);
    if (!maze->note || !maze->squares || !maze->groups || !maze->pairs || !maze->row_numbers ||
        !maze->rows || rest.size > 0)
        return false;

    return note_size > 0 && maze->note[note_size - 1] == '\0' &&
           groups_are_sound(maze, pair_count) && squares_are_sound(maze) &&
           blocks_are_sound(maze, pair_count, row_number_count);
}
