/* Putting grids together as the bytes of a table. */
#ifndef GENERATE_TABLE_WRITER_H
#define GENERATE_TABLE_WRITER_H

#include "util/buffer.h"
#include "util/geometry.h"

/* Each board stands once, on its side. They run tallest first and then widest, so that each comes
 * after all those whose grids could serve it. */
struct board_list {
    knight_board *boards;
    size_t count;
};

struct table_writer {
    struct buffer bytes; /* the file */
    size_t first_grid;   /* where the grids begin */
    uint32_t grid_count;
};

/* Lays out the header, the height indexes, and grid numbers that name no grid yet. */
knight_status knight__table_writer_begin(struct table_writer *writer, knight_piece piece,
                                         struct board_list list);

/* Gives a board the first grid that serves it, which may be its own. That is used up. */
knight_status knight__table_writer_add(struct table_writer *writer, struct buffer *own_grid);

#endif
