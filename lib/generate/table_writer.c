#include "table_writer.h"
#include "share.h"

#include <string.h>

static size_t height_index_offset(int32_t height) {
    return HEADER_SIZE + (size_t)(height - 1) * HEIGHT_INDEX_SIZE;
}

enum outcome table_writer_begin(struct table_writer *writer, knight_piece piece,
                                const struct sizes *sizes) {
    uint32_t numbers = 0;
    for (int32_t height = 1; height <= sizes->tallest; height++)
        numbers += (uint32_t)range_size(sizes->widths[height]);
    *writer = (struct table_writer){.first_grid = height_index_offset(sizes->tallest + 1) +
                                                  (size_t)numbers * GRID_NUMBER_SIZE};
    uint8_t *bytes = buffer_extend(&writer->bytes, writer->first_grid);
    if (!bytes) return NO_MEMORY;

    memset(bytes, 0, writer->first_grid);
    memcpy(bytes, FORMAT_MAGIC, MAGIC_SIZE);
    store_32(bytes + AT_VERSION, FORMAT_VERSION);
    store_16(bytes + AT_SHORT_LEG, piece.a);
    store_16(bytes + AT_LONG_LEG, piece.b);
    store_32(bytes + AT_HEIGHT_COUNT, (uint32_t)sizes->tallest);
    store_32(bytes + AT_NUMBER_COUNT, numbers);
    uint32_t first_number = 0;
    for (int32_t height = 1; height <= sizes->tallest; height++) {
        const struct range widths = sizes->widths[height];
        store_height_index(bytes + height_index_offset(height),
                           (struct height_index){widths.begin, range_size(widths), first_number});
        first_number += (uint32_t)range_size(widths);
    }
    return DONE;
}

static void set_grid_number(struct table_writer *writer, knight_board board, uint32_t grid_number) {
    uint8_t *bytes = writer->bytes.data;
    uint8_t *numbers = bytes + height_index_offset((int32_t)load_u32(bytes + AT_HEIGHT_COUNT) + 1);
    store_32(numbers +
                 grid_number_offset(load_height_index(bytes + height_index_offset(board.height)),
                                    board.width),
             grid_number);
}

enum outcome table_writer_add(struct table_writer *writer, const struct buffer *own_grid) {
    const struct grid own = grid_at(own_grid->data);
    const uint8_t *at = (const uint8_t *)writer->bytes.data + writer->first_grid;
    uint32_t number = 1;
    for (; number <= writer->grid_count; number++) {
        const struct grid other = grid_at(at);
        if (grid_serves(&other, &own)) break;
        at += grid_offsets(other.head).end;
    }
    if (number > writer->grid_count) {
        if (writer->bytes.size + own_grid->size > MAX_TABLE_SIZE) return TOO_LARGE;
        if (!buffer_append(&writer->bytes, own_grid->data, own_grid->size)) return NO_MEMORY;
        writer->grid_count++;
    }
    set_grid_number(writer, own.head.size, number);
    return DONE;
}

void table_writer_seal(struct table_writer *writer) {
    uint8_t *bytes = writer->bytes.data;
    store_32(bytes + AT_GRID_COUNT, writer->grid_count);
    store_32(bytes + AT_LENGTH, (uint32_t)writer->bytes.size);
    store_32(bytes + AT_CHECKSUM, knight_checksum(bytes, writer->bytes.size));
}
