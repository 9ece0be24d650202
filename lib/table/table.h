/* An open table, as the library and the programs built with it see it. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "grid.h"
#include "util/cpu.h"
#include "util/signatures.h"

enum storage { STORAGE_BORROWED, STORAGE_MAPPED, STORAGE_READ, STORAGE_INFLATED };

struct image {
    const uint8_t *bytes;
    size_t size;
    enum storage storage;
    void *owned; /* `bytes` again, unless borrowed */
};

/* Square boards from `first` to `last` that all share one grid. */
struct side_run {
    int32_t first, last;
    const struct grid *grid; /* NULL if the table has no square board */
};

struct knight_table {
    struct image image;
    size_t stored_size; /* before inflating */
    knight_piece piece;
    const uint8_t *shelves, *slots;
    struct grid *grids;
    uint32_t shelf_count, slot_count, grid_count;
    struct side_run main_run; /* the longest, which the vector code serves */
    bool avx2;
};

static inline struct shelf table_shelf(const knight_table *table, int32_t height) {
    return load_shelf(table->shelves + (size_t)(height - 1) * SHELF_SIZE);
}

static inline uint32_t table_slot(const knight_table *table, struct shelf shelf, int32_t width) {
    return load_u32(table->slots + slot_offset(shelf, width));
}

/* The grid of a valid board, or NULL if the table does not hold it. */
static inline const struct grid *table_grid(const knight_table *table, knight_board board) {
    board = landscape(board);
    if ((uint32_t)board.height > table->shelf_count) return NULL;
    const struct shelf shelf = table_shelf(table, board.height);
    if ((uint32_t)(board.width - shelf.first_width) >= (uint32_t)shelf.widths) return NULL;
    const uint32_t slot = table_slot(table, shelf, board.width);
    return slot == EMPTY_SLOT ? NULL : &table->grids[slot - 1];
}

/* Checks a query and finds its grid. */
static inline knight_status table_admit(const knight_table *table, const knight_query *query,
                                        const struct grid **grid) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    *grid = table_grid(table, query->board);
    return *grid ? KNIGHT_OK : KNIGHT_NOT_COVERED;
}

/* Steps through the table's boards, each on its side, by height and then width. Begin with {0, 0}.
 */
bool knight_next_board(const knight_table *table, knight_board *board);

/* The steps of opening. */
knight_status knight_inflate(const struct image *packed, struct image *plain);
knight_status knight_check_envelope(const uint8_t *bytes, size_t size);
knight_status knight_parse(knight_table *table);

#if HAVE_AVX2
/* Answers queries eight at a time, and returns how many; it leaves a bad one to the caller. */
size_t knight_distances_avx2(const knight_table *table, const knight_query *queries, size_t count,
                             int32_t *moves);
#endif

#endif
