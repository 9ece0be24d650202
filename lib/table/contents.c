/* The public calls that describe an open table: its piece, boards, note, properties and bytes. */
#include "table.h"

knight_status knight_table_leaps(const knight_table *table, knight_leaps *leaps) {
    if (!table || !leaps) return KNIGHT_BAD_ARGUMENT;
    *leaps = public_leaps(&table->piece);
    return KNIGHT_OK;
}

knight_status knight_table_piece(const knight_table *table, knight_piece *piece) {
    if (!table || !piece) return KNIGHT_BAD_ARGUMENT;
    return knight__kind_of_piece(&table->piece, piece) ? KNIGHT_OK : KNIGHT_BAD_PIECE;
}

knight_status knight_table_covers(const knight_table *table, knight_board board) {
    if (table && is_maze(table) && same_board(board, table->maze.board)) return KNIGHT_OK;
    const struct grid *grid = NULL;
    return table_admit(table, &(knight_query){.board = board}, &grid);
}

knight_status knight_table_next_board(const knight_table *table, knight_board *board) {
    if (!table || !board) return KNIGHT_BAD_ARGUMENT;
    if (is_maze(table) && board->height < table->maze.board.height) {
        *board = table->maze.board;
        return KNIGHT_OK;
    }
    int32_t width = min32(board->width, KNIGHT_MAX_SIDE) + 1;
    for (int32_t height = max32(board->height, 1); height <= (int32_t)table->height_count;
         height++, width = 0) {
        const struct height_index index = table_height_index(table, height);
        const int32_t end = index.first_width + index.widths;
        for (width = max32(width, index.first_width); width < end; width++) {
            if (table_grid_number(table, index, width) == NO_GRID) continue;
            *board = (knight_board){width, height};
            return KNIGHT_OK;
        }
    }
    return KNIGHT_NOT_COVERED;
}

knight_status knight_terrain_of_table(const knight_table *table, knight_board board,
                                      knight_terrain **terrain) {
    if (!terrain) return KNIGHT_BAD_ARGUMENT;
    *terrain = NULL;
    const knight_status status = knight_table_covers(table, board);
    if (status != KNIGHT_OK) return status;
    *terrain = is_maze(table) ? knight__copy_terrain(table->maze.terrain)
                              : knight__plain_terrain(&table->piece, board);
    return *terrain ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

static uint64_t count_patches(const knight_table *table) {
    uint64_t patches = 0;
    for (size_t i = 0; i < table->grid_count; i++)
        patches += table->grids[i].head.patch_count;
    return patches;
}

uint64_t knight_table_property(const knight_table *table, knight_property property) {
    if (!table) return 0;
    switch (property) {
    case KNIGHT_FORMAT: return load_u32(table->content.bytes + AT_VERSION);
    case KNIGHT_STORAGE: return table->content.storage;
    case KNIGHT_STORED_BYTES: return table->stored_size;
    case KNIGHT_GRIDS: return table->grid_count;
    case KNIGHT_PATCHES: return count_patches(table);
    case KNIGHT_OPEN_SQUARES: return is_maze(table) ? open_square_count(table->maze.terrain) : 0;
    case KNIGHT_GROUPS: return table->maze.group_count;
    case KNIGHT_ROWS: return table->maze.row_count;
    }
    return 0;
}

const char *knight_table_note(const knight_table *table) {
    return table && is_maze(table) ? table->maze.note : "";
}

knight_status knight_table_bytes(const knight_table *table, const void **bytes, size_t *size) {
    if (!table || !bytes || !size) return KNIGHT_BAD_ARGUMENT;
    *bytes = table->content.bytes;
    *size = table->content.size;
    return KNIGHT_OK;
}
