/* Formats 1 and 5, for plain boards, as the reader and the writer share them. docs/format.md
 * describes them. Only format 5 has the section of leaps.
 *
 *     header | leaps | height indexes | grid numbers | grids
 *
 * A board's height picks a height index, and its width then picks the number of its grid. Every
 * field is little-endian and is read a byte at a time, so nothing needs aligning. */
#ifndef TABLE_FORMAT_H
#define TABLE_FORMAT_H

#include "util/envelope.h"
#include "util/little_endian.h"
#include "util/piece.h"

enum { MAX_TABLE_SIZE = 1 << 30 };

/* The offsets of the header's fields, which follow the envelope. */
enum {
    AT_SHORT_LEG = 20,
    AT_LONG_LEG = 22,
    AT_LEAP_COUNT = 20, /* A format that lists its leaps has these two in place of the legs. */
    AT_OPEN_SIDES = 22,
    AT_HEIGHT_COUNT = 24,
    AT_NUMBER_COUNT = 28,
    AT_GRID_COUNT = 32,
    HEADER_SIZE = 36,
};

enum {
    LEAP_SIZE = 2,
    HEIGHT_INDEX_SIZE = 8,
    GRID_NUMBER_SIZE = 4,
    GRID_HEAD_SIZE = 12,
    ROW_SIZE = 4,
    PATCH_SIZE = 8,
    CELL_SIZE = 2, /* A patch's value has this size too. */
};

enum { NO_GRID = 0 }; /* Grids are numbered from 1. */

static inline size_t leaps_size(const struct piece *piece) { return leap_count(piece) * LEAP_SIZE; }

/* Writes the piece's two fields of the header, and its section of leaps. */
static inline void store_leaps(uint8_t *header, uint8_t *section, const struct piece *piece) {
    store_16(header + AT_LEAP_COUNT, piece->leaps.count);
    store_16(header + AT_OPEN_SIDES, piece->leaps.open_sides);
    for (uint32_t leap = 0; leap < leap_count(piece); leap++) {
        *section++ = (uint8_t)piece->leaps.by[leap].x;
        *section++ = (uint8_t)piece->leaps.by[leap].y;
    }
}

/* The boards of one height: `widths` grid numbers, for the widths from `first_width` up. */
struct height_index {
    int32_t first_width, widths;
    uint32_t first_number;
};

static inline struct height_index load_height_index(const uint8_t *at) {
    return (struct height_index){load_u16(at), load_u16(at + 2), load_u32(at + 4)};
}

static inline void store_height_index(uint8_t *at, struct height_index index) {
    store_16(at, index.first_width);
    store_16(at + 2, index.widths);
    store_32(at + 4, index.first_number);
}

/* The offset in bytes of a width's grid number, from the start of the grid numbers. */
static inline size_t grid_number_offset(struct height_index index, int32_t width) {
    return (index.first_number + (size_t)(width - index.first_width)) * GRID_NUMBER_SIZE;
}

/* A grid is: head | rows | patches | cells | values. */
struct grid_head {
    knight_board size;
    uint32_t patch_count, value_count;
};

static inline struct grid_head load_grid_head(const uint8_t *at) {
    return (struct grid_head){{load_u16(at), load_u16(at + 2)}, load_u32(at + 4), load_u32(at + 8)};
}

static inline void store_grid_head(uint8_t *at, struct grid_head head) {
    store_16(at, head.size.width);
    store_16(at + 2, head.size.height);
    store_32(at + 4, head.patch_count);
    store_32(at + 8, head.value_count);
}

/* Where a grid's sections begin, and where the grid ends, in bytes from its head. */
struct grid_offsets {
    uint64_t rows, patches, cells, values, end;
};

static inline struct grid_offsets grid_offsets(struct grid_head head) {
    struct grid_offsets at = {.rows = GRID_HEAD_SIZE};
    at.patches = at.rows + (uint64_t)head.size.height * ROW_SIZE;
    at.cells = at.patches + (uint64_t)head.patch_count * PATCH_SIZE;
    at.values = at.cells + (uint64_t)board_area(head.size) * CELL_SIZE;
    at.end = at.values + (uint64_t)head.value_count * CELL_SIZE;
    return at;
}

/* A cell is a distance, or -1 for no route. Cells -2, -3... name patches 0, 1... of their row. */
static inline bool cell_is_patch(int32_t cell) { return cell < KNIGHT_UNREACHABLE; }
static inline uint32_t patch_of_cell(int32_t cell) { return (uint32_t)(-2 - cell); }
static inline int16_t cell_of_patch(uint32_t patch) { return (int16_t)(-2 - (int32_t)patch); }

/* The distances of one displacement, by how near the pair stands to the edges. */
struct patch {
    int32_t margin_x, margin_y;
    uint32_t first_value;
};

static inline struct patch load_patch(const uint8_t *at) {
    return (struct patch){load_u16(at), load_u16(at + 2), load_u32(at + 4)};
}

static inline void store_patch(uint8_t *at, struct patch patch) {
    store_16(at, patch.margin_x);
    store_16(at + 2, patch.margin_y);
    store_32(at + 4, patch.first_value);
}

/* A patch has a column, and a row, for each zone: see zone_of. */
static inline knight_board patch_zones(struct patch patch) {
    return (knight_board){2 * patch.margin_x + 1, 2 * patch.margin_y + 1};
}

/* Along one axis, a pair of squares can stand in `places` places. Each place within `margin` of
 * either end is a zone of its own, and all the other places share the middle zone. */
static inline int32_t zone_of(int32_t place, int32_t places, int32_t margin) {
    const int32_t ahead = places - 1 - place;
    return place < margin ? place : ahead < margin ? 2 * margin - ahead : margin;
}

/* The first place after `place` that lies in another zone. */
static inline int32_t next_zone(int32_t place, int32_t places, int32_t margin) {
    return place == margin ? max32(place + 1, places - margin) : place + 1;
}

/* The CRC-32 of a table of `size` bytes, less its checksum field. The sum takes `size` in place of
 * the length field, so a table with only the length damaged is not reported as cut short. */
uint32_t knight__checksum(const uint8_t *bytes, size_t size);

#endif
