#include "draft.h"
#include "share.h"

#include <string.h>

static size_t shelf_offset(int32_t height) {
    return HEADER_SIZE + (size_t)(height - 1) * SHELF_SIZE;
}

enum outcome draft_begin(struct draft *draft, knight_piece piece, const struct sizes *sizes) {
    uint32_t slots = 0;
    for (int32_t height = 1; height <= sizes->tallest; height++)
        slots += (uint32_t)range_size(sizes->widths[height]);
    *draft =
        (struct draft){.first_grid = shelf_offset(sizes->tallest + 1) + (size_t)slots * SLOT_SIZE};
    uint8_t *bytes = buffer_extend(&draft->bytes, draft->first_grid);
    if (!bytes) return NO_MEMORY;

    memset(bytes, 0, draft->first_grid);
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

static void fill_slot(struct draft *draft, knight_board board, uint32_t grid_number) {
    uint8_t *bytes = draft->bytes.data;
    uint8_t *slots = bytes + shelf_offset((int32_t)load_u32(bytes + AT_SHELF_COUNT) + 1);
    store_32(slots + slot_offset(load_shelf(bytes + shelf_offset(board.height)), board.width),
             grid_number);
}

enum outcome draft_add(struct draft *draft, const struct buffer *own_grid) {
    const struct grid own = grid_at(own_grid->data);
    const uint8_t *at = (const uint8_t *)draft->bytes.data + draft->first_grid;
    uint32_t number = 1;
    for (; number <= draft->grid_count; number++) {
        const struct grid other = grid_at(at);
        if (grid_serves(&other, &own)) break;
        at += grid_offsets(other.head).end;
    }
    if (number > draft->grid_count) {
        if (draft->bytes.size + own_grid->size > MAX_TABLE_SIZE) return TOO_LARGE;
        if (!buffer_append(&draft->bytes, own_grid->data, own_grid->size)) return NO_MEMORY;
        draft->grid_count++;
    }
    fill_slot(draft, own.head.size, number);
    return DONE;
}

void draft_seal(struct draft *draft) {
    uint8_t *bytes = draft->bytes.data;
    store_32(bytes + AT_GRID_COUNT, draft->grid_count);
    store_32(bytes + AT_LENGTH, (uint32_t)draft->bytes.size);
    store_32(bytes + AT_CHECKSUM, knight_checksum(bytes, draft->bytes.size));
}
