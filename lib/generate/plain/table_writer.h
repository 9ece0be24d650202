/* Putting grids together as the bytes of a table. */
#ifndef GENERATE_TABLE_WRITER_H
#define GENERATE_TABLE_WRITER_H

#include "util/buffer.h"
#include "util/piece.h"

/* Each board is listed once, with width >= height. The list runs tallest first and then widest, so
 * a board comes after every board whose grid could serve it. */
struct board_list {
    knight_board *boards;
    size_t count;
};

struct table_writer {
    struct buffer bytes;            /* the table so far */
    size_t first_index, first_grid; /* the offsets of the first height index and the first grid */
    uint32_t grid_count;
};

/* Lays out the header, the height indexes, and grid numbers that name no grid yet. */
knight_status knight__table_writer_begin(struct table_writer *writer, const struct piece *piece,
                                         struct board_list list);

/* Gives a board the first grid that serves the board, or else adds `own_grid`, the board's own
 * grid. The call may overwrite `own_grid`. */
knight_status knight__table_writer_add(struct table_writer *writer, struct buffer *own_grid);

#endif
