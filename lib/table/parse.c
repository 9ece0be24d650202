/* Checking a table once, when it is opened, so that no lookup has to. The sections lie end to end
 * and none is checked twice, so the time is in proportion to the size, whatever the bytes say. */
#include "table.h"
#include "util/piece.h"

#include <zlib.h>

uint32_t knight__checksum(const uint8_t *bytes, size_t size) {
    uint8_t length[4];
    store_32(length, (uint32_t)size);
    uLong sum = crc32(0, bytes, MAGIC_SIZE);
    sum = crc32(sum, length, sizeof length);
    return (uint32_t)crc32(sum, bytes + AT_VERSION, (uInt)(size - AT_VERSION));
}

/* Checks the magic, and that the envelope is whole. One wrong byte of magic counts as damage. */
knight_status knight__check_envelope(const uint8_t *bytes, size_t size) {
    if (size == 0) return KNIGHT_EMPTY_FILE;
    if (size == 1 && bytes[0] == (uint8_t)*GZIP_MARK) return KNIGHT_CUT_SHORT;
    size_t wrong = 0;
    for (size_t i = 0; i < min_size(size, MAGIC_SIZE); i++)
        wrong += bytes[i] != (uint8_t)FORMAT_MAGIC[i];
    if (wrong == 1 && size >= MAGIC_SIZE) return KNIGHT_DAMAGED;
    if (wrong > 0) return KNIGHT_NOT_A_TABLE;
    return size < ENVELOPE_SIZE ? KNIGHT_CUT_SHORT : KNIGHT_OK;
}

/* The checksum is checked before the version, so that damage is not taken for a newer format. */
static knight_status check_whole(const uint8_t *bytes, size_t size) {
    const knight_status status = knight__check_envelope(bytes, size);
    if (status != KNIGHT_OK) return status;
    if (size > MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
    const size_t length = load_u32(bytes + AT_LENGTH);
    if (load_u32(bytes + AT_CHECKSUM) != knight__checksum(bytes, size))
        return size < length ? KNIGHT_CUT_SHORT : KNIGHT_DAMAGED;
    const uint32_t version = load_u32(bytes + AT_VERSION);
    if (length != size || version == 0) return KNIGHT_DAMAGED;
    return version > NEWEST_FORMAT ? KNIGHT_NEWER_FORMAT : KNIGHT_OK;
}

/* The bytes of a table that the parser has not yet accounted for. */
struct unparsed {
    const uint8_t *at;
    size_t size;
};

/* Gives the next `size` bytes, or NULL if there are fewer. */
static inline const uint8_t *take_section(struct unparsed *rest, uint64_t size) {
    if (size > rest->size) return NULL;
    const uint8_t *taken = rest->at;
    rest->at += size;
    rest->size -= (size_t)size;
    return taken;
}

/* ---- Plain boards ---- */

static int32_t least_cell(const uint8_t *cells, size_t count) {
    int16_t least = 0;
    for (size_t i = 0; i < count; i++) {
        const int16_t cell = load_i16(cells + i * CELL_SIZE);
        if (cell < least) least = cell;
    }
    return least;
}

static bool grid_is_sound(const struct grid *grid) {
    const struct grid_head head = grid->head;
    for (int32_t dy = 0; dy < head.size.height; dy++) {
        const int32_t cell = least_cell(grid_row(grid, dy), (size_t)head.size.width);
        if (cell_is_patch(cell) &&
            (uint64_t)grid_first_patch(grid, dy) + patch_of_cell(cell) >= head.patch_count)
            return false;
    }
    for (size_t i = 0; i < head.patch_count; i++) {
        const struct patch patch = load_patch(grid->patches + i * PATCH_SIZE);
        if (max32(patch.margin_x, patch.margin_y) > KNIGHT_MAX_SIDE / 2 ||
            (uint64_t)patch.first_value + board_area(patch_zones(patch)) > head.value_count)
            return false;
    }
    return !cell_is_patch(least_cell(grid->values, head.value_count));
}

static bool parse_grids(knight_table *table, struct unparsed rest) {
    for (uint32_t i = 0; i < table->grid_count; i++) {
        if (rest.size < GRID_HEAD_SIZE) return false;
        const struct grid_head head = load_grid_head(rest.at);
        if (!board_is_valid(head.size, KNIGHT_MAX_SIDE)) return false;
        const uint8_t *bytes = take_section(&rest, grid_offsets(head).end);
        if (!bytes) return false;
        table->grids[i] = grid_at(bytes);
        if (!grid_is_sound(&table->grids[i])) return false;
    }
    return rest.size == 0;
}

static bool indexes_are_sound(const knight_table *table) {
    uint32_t numbers = 0;
    bool any_board = false;
    for (int32_t height = 1; height <= (int32_t)table->height_count; height++) {
        const struct height_index index = table_height_index(table, height);
        const int32_t end = index.first_width + index.widths;
        if (index.first_number != numbers || (uint32_t)index.widths > table->number_count - numbers)
            return false;
        numbers += (uint32_t)index.widths;
        for (int32_t width = index.first_width; width < end; width++) {
            const uint32_t number = table_grid_number(table, index, width);
            if (number == NO_GRID) continue;
            if (width < height || number > table->grid_count ||
                !grid_spans(&table->grids[number - 1], (knight_board){width, height}))
                return false;
            any_board = true;
        }
    }
    return any_board && numbers == table->number_count;
}

static struct side_run longest_run(const knight_table *table) {
    struct side_run best = {0}, run = {0};
    for (int32_t side = 1; side <= (int32_t)table->height_count; side++) {
        const struct grid *grid = table_grid(table, (knight_board){side, side});
        run = (struct side_run){grid == run.grid ? run.first : side, side, grid};
        if (grid && run.last - run.first >= best.last - best.first) best = run;
    }
    return best;
}

static knight_status parse_plain(knight_table *table, struct unparsed rest) {
    const uint8_t *header = take_section(&rest, HEADER_SIZE);
    table->height_count = load_u32(header + AT_HEIGHT_COUNT);
    table->number_count = load_u32(header + AT_NUMBER_COUNT);
    table->grid_count = load_u32(header + AT_GRID_COUNT);
    table->height_indexes = take_section(&rest, (uint64_t)table->height_count * HEIGHT_INDEX_SIZE);
    table->grid_numbers = take_section(&rest, (uint64_t)table->number_count * GRID_NUMBER_SIZE);
    if (!is_leaper(&table->piece) || !table->height_indexes || !table->grid_numbers ||
        table->height_count > KNIGHT_MAX_SIDE || table->grid_count == 0 ||
        table->grid_count > table->number_count || table->grid_count > rest.size / GRID_HEAD_SIZE)
        return KNIGHT_DAMAGED;

    table->grids = calloc(table->grid_count, sizeof *table->grids);
    if (!table->grids) return KNIGHT_NO_MEMORY;
    if (!parse_grids(table, rest) || !indexes_are_sound(table)) return KNIGHT_DAMAGED;
    table->main_run = longest_run(table);
    return KNIGHT_OK;
}

/* ---- Mazes ---- */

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

/* Checks the squares and counts the open ones, which must equal the sum of the groups' sizes. */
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

/* The row numbers end with padding, so that LONGEST_BLOCK numbers can be read from any block. */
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

static bool parse_maze(struct maze_table *maze, struct unparsed rest) {
    const uint8_t *header = take_section(&rest, MAZE_HEADER_SIZE);
    if (!header) return false;
    maze->board =
        (knight_board){load_u16(header + AT_MAZE_WIDTH), load_u16(header + AT_MAZE_HEIGHT)};
    if (!board_is_valid(maze->board, KNIGHT_MAX_SIDE)) return false;
    const uint32_t note_size = load_u32(header + AT_NOTE_SIZE);
    const uint32_t pair_count = load_u32(header + AT_PAIR_COUNT);
    const uint32_t row_number_count = load_u32(header + AT_ROW_NUMBER_COUNT);
    maze->group_count = load_u32(header + AT_GROUP_COUNT);
    maze->row_count = load_u32(header + AT_ROW_COUNT);

    maze->note = (const char *)take_section(&rest, note_size);
    maze->squares = take_section(&rest, (uint64_t)board_area(maze->board) * MAZE_SQUARE_SIZE);
    maze->groups = take_section(&rest, (uint64_t)maze->group_count * GROUP_SIZE);
    maze->pairs = take_section(&rest, (uint64_t)pair_count * PAIR_SIZE);
    maze->row_numbers = take_section(&rest, (uint64_t)row_number_count * ROW_NUMBER_SIZE);
    maze->rows = take_section(&rest, (uint64_t)maze->row_count * PLACES);
    if (!maze->note || !maze->squares || !maze->groups || !maze->pairs || !maze->row_numbers ||
        !maze->rows || rest.size > 0)
        return false;

    return note_size > 0 && maze->note[note_size - 1] == '\0' &&
           groups_are_sound(maze, pair_count) && squares_are_sound(maze) &&
           blocks_are_sound(maze, pair_count, row_number_count);
}

/* Returns false if memory runs out. */
static bool lay_out_holes(struct maze_table *maze, const struct piece *piece) {
    maze->terrain = knight__plain_terrain(piece, maze->board);
    for (knight_square at = {0, 0}; maze->terrain && at.y < maze->board.height; at.y++) {
        uint8_t holes[KNIGHT_MAX_SIDE];
        for (at.x = 0; at.x < maze->board.width; at.x++)
            holes[at.x] = maze_square(maze, square_index(maze->board, at)) == HOLE_SQUARE;
        knight__block_row(maze->terrain, at.y, holes);
    }
    return maze->terrain != NULL;
}

/* Checks table->content, and sets the table's members that point into it or describe it. */
knight_status knight__parse(knight_table *table) {
    const struct unparsed whole = {table->content.bytes, table->content.size};
    /* A table that this process made needs no second pass for its checksum. */
    const knight_status status =
        table->content.storage == KNIGHT_MADE ? KNIGHT_OK : check_whole(whole.at, whole.size);
    if (status != KNIGHT_OK) return status;
    if (whole.size < HEADER_SIZE) return KNIGHT_DAMAGED;
    const knight_piece kind = load_piece(whole.at);
    knight_piece normal;
    if (knight__piece_of_kind(kind, &table->piece) != KNIGHT_OK ||
        !knight__kind_of_piece(&table->piece, &normal) || !same_piece(kind, normal))
        return KNIGHT_DAMAGED;
    const uint32_t format = load_u32(whole.at + AT_VERSION);
    if (format == PLAIN_FORMAT) return parse_plain(table, whole);
    if (format != maze_format_for(kind)) return KNIGHT_DAMAGED;
    if (!parse_maze(&table->maze, whole)) return KNIGHT_DAMAGED;
    return lay_out_holes(&table->maze, &table->piece) ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}
