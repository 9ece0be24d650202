#include "table_writer.h"
#include "share.h"

#include <string.h>

static size_t shelf_offset(int32_t height) {
    return HEADER_SIZE + (size_t)(height - 1) * SHELF_SIZE;
}

enum outcome table_writer_begin(struct table_writer *writer, knight_piece piece,
                                const struct sizes *sizes) {
    uint32_t slots = 0;
    for (int32_t height = 1; height <= sizes->tallest; height++)
        slots += (uint32_t)range_size(sizes->widths[height]);
    *writer = (struct table_writer){.first_grid = shelf_offset(sizes->tallest + 1) +
                                                  (size_t)slots * SLOT_SIZE};
    uint8_t *bytes = buffer_extend(&writer->bytes, writer->first_grid);
    if (!bytes) return NO_MEMORY;

    memset(bytes, 0, writer->first_grid);
    memcpy(bytes, FORMAT_MAGIC, MAGIC_SIZE);
    store_32(bytes + AT_VERSION, FORMAT_VERSION);
    store_16(bytes + AT_SHORT_LEG, piece.a);
    store_16(bytes + AT_LONG_LEG, piece.b);
    store_32(bytes + AT_SHELF_COUNT, (uint32_t)sizes->tallest);
    store_32(bytes + AT_SLOT_COUNT, slots);
    uint32_t first_slot = 0;
    for (int32_t height = 1; height <= sizes->tallest; height++) {
        const struct range widths = sizes->widths[height];
        store_shelf(bytes + shelf_offset(height),
                    (struct shelf){widths.begin, range_size(widths), first_slot});
        first_slot += (uint32_t)range_size(widths);
    }
    return DONE;
}

static void fill_slot(struct table_writer *writer, knight_board board, uint32_t grid_number) {
    uint8_t *bytes = writer->bytes.data;
    uint8_t *slots = bytes + shelf_offset((int32_t)load_u32(bytes + AT_SHELF_COUNT) + 1);
    store_32(slots + slot_offset(load_shelf(bytes + shelf_offset(board.height)), board.width),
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
    fill_slot(writer, own.head.size, number);
    return DONE;
}

void table_writer_seal(struct table_writer *writer) {
    uint8_t *bytes = writer->bytes.data;
    store_32(bytes + AT_GRID_COUNT, writer->grid_count);
    store_32(bytes + AT_LENGTH, (uint32_t)writer->bytes.size);
    store_32(bytes + AT_CHECKSUM, knight_checksum(bytes, writer->bytes.size));
}
