#include "table_writer.h"
#include "table/grid.h"

#include <string.h>

static size_t height_index_offset(const struct table_writer *writer, int32_t height) {
    return writer->first_index + (size_t)(height - 1) * HEIGHT_INDEX_SIZE;
}

/* A single leaper keeps format 1, so that every release can read its table. */
static void store_piece(uint8_t *header, const struct piece *piece) {
    store_32(header + AT_VERSION, is_leaper(piece) ? PLAIN_FORMAT : JOINED_FORMAT);
    if (is_leaper(piece)) {
        store_16(header + AT_SHORT_LEG, piece->leaps.by[0].y);
        store_16(header + AT_LONG_LEG, piece->leaps.by[0].x);
    } else {
        store_leaps(header, header + HEADER_SIZE, piece);
    }
}

/* Takes the boards of one height off the end of the list, and gives their widths. */
static struct height_index take_height(struct board_list *list, int32_t height,
                                       uint32_t first_number) {
    struct height_index index = {.first_number = first_number};
    for (; list->count > 0 && list->boards[list->count - 1].height == height; list->count--) {
        const int32_t width = list->boards[list->count - 1].width;
        if (index.widths == 0) index.first_width = width;
        index.widths = width - index.first_width + 1;
    }
    return index;
}

knight_status knight__table_writer_begin(struct table_writer *writer, const struct piece *piece,
                                         struct board_list list) {
    const int32_t tallest = list.boards[0].height;
    *writer = (struct table_writer){.first_index =
                                        HEADER_SIZE + (is_leaper(piece) ? 0 : leaps_size(piece))};
    uint8_t *bytes = buffer_extend(&writer->bytes, height_index_offset(writer, tallest + 1));
    if (!bytes) return KNIGHT_NO_MEMORY;

    uint32_t numbers = 0;
    for (int32_t height = 1; height <= tallest; height++) {
        const struct height_index index = take_height(&list, height, numbers);
        store_height_index(bytes + height_index_offset(writer, height), index);
        numbers += (uint32_t)index.widths;
    }
    store_piece(bytes, piece);
    store_32(bytes + AT_HEIGHT_COUNT, (uint32_t)tallest);
    store_32(bytes + AT_NUMBER_COUNT, numbers);

    uint8_t *grid_numbers = buffer_extend(&writer->bytes, (size_t)numbers * GRID_NUMBER_SIZE);
    if (!grid_numbers) return KNIGHT_NO_MEMORY;
    memset(grid_numbers, NO_GRID, (size_t)numbers * GRID_NUMBER_SIZE);
    writer->first_grid = writer->bytes.size;
    return KNIGHT_OK;
}

/* Within a zone of the wider margins both grids are constant, so one place per zone is enough. */
static bool same_displacement(const struct grid *other, const struct grid *own,
                              knight_square displacement) {
    const knight_board board = own->head.size, places = places_of(board, displacement);
    const struct patch a = grid_patch(other, displacement), b = grid_patch(own, displacement);
    const int32_t margin_x = max32(a.margin_x, b.margin_x);
    const int32_t margin_y = max32(a.margin_y, b.margin_y);
    for (knight_square at = {0, 0}; at.y < places.height;
         at.y = next_zone(at.y, places.height, margin_y))
        for (at.x = 0; at.x < places.width; at.x = next_zone(at.x, places.width, margin_x))
            if (grid_value(other, board, displacement, at) !=
                grid_value(own, board, displacement, at))
                return false;
    return true;
}

static bool row_has_patch(const struct grid *grid, int32_t dy) {
    const bool last = dy == grid->head.size.height - 1;
    return grid_first_patch(grid, dy) <
           (last ? grid->head.patch_count : grid_first_patch(grid, dy + 1));
}

/* Whether `other`, read for the board that `own` was made for, gives every pair its distance. */
static bool grid_serves(const struct grid *other, const struct grid *own) {
    const knight_board board = own->head.size;
    if (!grid_spans(other, board)) return false;
    for (int32_t dy = 0; dy < board.height; dy++) {
        if (!row_has_patch(own, dy) &&
            memcmp(grid_row(other, dy), grid_row(own, dy), (size_t)board.width * CELL_SIZE) == 0)
            continue;
        for (int32_t dx = 0; dx < board.width; dx++)
            if (!same_displacement(other, own, (knight_square){dx, dy})) return false;
    }
    return true;
}

static void set_grid_number(struct table_writer *writer, knight_board board, uint32_t grid_number) {
    uint8_t *bytes = writer->bytes.data;
    uint8_t *numbers =
        bytes + height_index_offset(writer, (int32_t)load_u32(bytes + AT_HEIGHT_COUNT) + 1);
    const struct height_index index =
        load_height_index(bytes + height_index_offset(writer, board.height));
    store_32(numbers + grid_number_offset(index, board.width), grid_number);
}

/* Appends the grid. The smaller buffer is copied into the larger, to touch less new memory. */
static bool add_to_end(struct buffer *table, struct buffer *grid) {
    if (grid->size <= table->size) return buffer_append(table, grid->data, grid->size);
    if (!buffer_extend_front(grid, table->size)) return false;
    memcpy(grid->data, table->data, table->size);
    buffer_swap(table, grid);
    return true;
}

knight_status knight__table_writer_add(struct table_writer *writer, struct buffer *own_grid) {
    const struct grid own = grid_at(own_grid->data);
    const uint8_t *at = (const uint8_t *)writer->bytes.data + writer->first_grid;
    uint32_t number = 1;
    for (; number <= writer->grid_count; number++) {
        const struct grid other = grid_at(at);
        if (grid_serves(&other, &own)) break;
        at += grid_offsets(other.head).end;
    }
    set_grid_number(writer, own.head.size, number);
    if (number > writer->grid_count) {
        if (writer->bytes.size + own_grid->size > MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
        if (!add_to_end(&writer->bytes, own_grid)) return KNIGHT_NO_MEMORY;
        store_32((uint8_t *)writer->bytes.data + AT_GRID_COUNT, ++writer->grid_count);
    }
    return KNIGHT_OK;
}
