/* What a table holds: its piece and its boards. */
#include "table.h"

knight_status knight_table_piece(const knight_table *table, knight_piece *piece) {
    if (!table || !piece) return KNIGHT_BAD_ARGUMENT;
    *piece = table->piece;
    return KNIGHT_OK;
}

bool knight_next_board(const knight_table *table, knight_board *board) {
    int32_t width = board->width + 1;
    for (int32_t height = max32(board->height, 1); height <= (int32_t)table->height_count;
         height++, width = 0) {
        const struct height_index index = table_height_index(table, height);
        const int32_t end = index.first_width + index.widths;
        for (width = max32(width, index.first_width); width < end; width++) {
            if (table_grid_number(table, index, width) == NO_GRID) continue;
            *board = (knight_board){width, height};
            return true;
        }
    }
    return false;
}
