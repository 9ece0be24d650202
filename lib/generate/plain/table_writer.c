#include "table_writer.h"
#include "share.h"

#include <string.h>

static size_t height_index_offset(int32_t height) {
    return HEADER_SIZE + (size_t)(height - 1) * HEIGHT_INDEX_SIZE;
}

/* The widths of the boards of one height, which lie at the end of the list, and are taken off it.
 */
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

knight_status knight__table_writer_begin(struct table_writer *writer, knight_piece piece,
                                         struct board_list list) {
    const int32_t tallest = list.boards[0].height;
    *writer = (struct table_writer){0};
    uint8_t *bytes = buffer_extend(&writer->bytes, height_index_offset(tallest + 1));
    if (!bytes) return KNIGHT_NO_MEMORY;

    uint32_t numbers = 0;
    for (int32_t height = 1; height <= tallest; height++) {
        const struct height_index index = take_height(&list, height, numbers);
        store_height_index(bytes + height_index_offset(height), index);
        numbers += (uint32_t)index.widths;
    }
    store_32(bytes + AT_VERSION, PLAIN_FORMAT);
    store_piece(bytes, piece);
    store_32(bytes + AT_HEIGHT_COUNT, (uint32_t)tallest);
    store_32(bytes + AT_NUMBER_COUNT, numbers);

    uint8_t *grid_numbers = buffer_extend(&writer->bytes, (size_t)numbers * GRID_NUMBER_SIZE);
    if (!grid_numbers) return KNIGHT_NO_MEMORY;
    memset(grid_numbers, NO_GRID, (size_t)numbers * GRID_NUMBER_SIZE);
    writer->first_grid = writer->bytes.size;
    return KNIGHT_OK;
}

static void set_grid_number(struct table_writer *writer, knight_board board, uint32_t grid_number) {
    uint8_t *bytes = writer->bytes.data;
    uint8_t *numbers = bytes + height_index_offset((int32_t)load_u32(bytes + AT_HEIGHT_COUNT) + 1);
    store_32(numbers +
                 grid_number_offset(load_height_index(bytes + height_index_offset(board.height)),
                                    board.width),
             grid_number);
}

/* The smaller of the two is copied to the larger, which touches less new memory. */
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
        if (knight__grid_serves(&other, &own)) break;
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
