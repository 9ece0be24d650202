/* Checking a table of plain boards, and finding its grids. */
#include "parse.h"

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

knight_status knight__parse_plain(knight_table *table, struct unparsed rest) {
    const uint8_t *header = table->content.bytes;
    table->height_count = load_u32(header + AT_HEIGHT_COUNT);
    table->number_count = load_u32(header + AT_NUMBER_COUNT);
    table->grid_count = load_u32(header + AT_GRID_COUNT);
    table->height_indexes = take_section(&rest, (uint64_t)table->height_count * HEIGHT_INDEX_SIZE);
    table->grid_numbers = take_section(&rest, (uint64_t)table->number_count * GRID_NUMBER_SIZE);
    if (table->piece.symmetry != SYMMETRIC || !table->height_indexes || !table->grid_numbers ||
        table->height_count > KNIGHT_MAX_SIDE || table->grid_count == 0 ||
        table->grid_count > table->number_count || table->grid_count > rest.size / GRID_HEAD_SIZE)
        return KNIGHT_DAMAGED;

    table->grids = calloc(table->grid_count, sizeof *table->grids);
    if (!table->grids) return KNIGHT_NO_MEMORY;
    if (!parse_grids(table, rest) || !indexes_are_sound(table)) return KNIGHT_DAMAGED;
    table->main_run = longest_run(table);
    return KNIGHT_OK;
}
