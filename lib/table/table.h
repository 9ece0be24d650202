/* An open table, as the library sees it. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "grid.h"
#include "maze.h"
#include "run_store.h"
#include "util/buffer.h"
#include "util/cpu.h"

struct table_bytes {
    const uint8_t *bytes;
    size_t size;
    knight_storage storage;
    void *owned; /* the memory to free or unmap, or NULL if the bytes are borrowed */
};

/* The square boards with sides from `first` to `last`, which all share one grid. */
struct side_run {
    int32_t first, last;
    const struct grid *grid; /* NULL if the table has no square board */
};

struct knight_table {
    struct table_bytes content;
    size_t stored_size; /* the size in bytes before any inflating */
    struct piece piece;
    struct run_store *runs; /* one slot for a maze, or two for each grid */

    /* A maze's table sets only `maze`. A table of plain boards sets only the members after it. */
    struct maze_table maze;
    const uint8_t *height_indexes, *grid_numbers;
    struct grid *grids;
    uint32_t height_count, number_count, grid_count;
    struct side_run main_run; /* the longest run, which knight_distances answers fastest */
};

static inline bool is_maze(const knight_table *table) { return table->maze.squares != NULL; }

static inline struct height_index table_height_index(const knight_table *table, int32_t height) {
    return load_height_index(table->height_indexes + (size_t)(height - 1) * HEIGHT_INDEX_SIZE);
}

static inline uint32_t table_grid_number(const knight_table *table, struct height_index index,
                                         int32_t width) {
    return load_u32(table->grid_numbers + grid_number_offset(index, width));
}

/* The grid of a valid board, or NULL if the table does not hold it. */
static inline const struct grid *table_grid(const knight_table *table, knight_board board) {
    board = landscape(board);
    if ((uint32_t)board.height > table->height_count) return NULL;
    const struct height_index index = table_height_index(table, board.height);
    if ((uint32_t)(board.width - index.first_width) >= (uint32_t)index.widths) return NULL;
    const uint32_t number = table_grid_number(table, index, board.width);
    return number == NO_GRID ? NULL : &table->grids[number - 1];
}

/* Checks a query and finds its grid. A maze's table has no grid, so gives KNIGHT_NOT_COVERED. */
static inline knight_status table_admit(const knight_table *table, const knight_query *query,
                                        const struct grid **grid) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    *grid = table_grid(table, query->board);
    return *grid ? KNIGHT_OK : KNIGHT_NOT_COVERED;
}

/* Fills in the magic, length and checksum of a newly made table, and opens the table. The table
 * takes over the buffer's memory, and `made` is left empty. */
knight_status knight__open_made(struct buffer *made, knight_table **table);

/* open.c opens a table by these steps, which gzip.c and parse.c define and describe. */
knight_status knight__inflate(const struct table_bytes *packed, struct table_bytes *inflated);
knight_status knight__check_envelope(const uint8_t *bytes, size_t size);
knight_status knight__parse(knight_table *table);

#if HAVE_AVX2
/* Answers queries eight at a time up to the first bad one, and returns how many it answered. */
size_t knight__distances_avx2(const knight_table *table, const knight_query *queries, size_t count,
                              int32_t *moves);
#endif

#endif
