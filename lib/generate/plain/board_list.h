/* The boards that a table is to hold. */
#ifndef GENERATE_BOARD_LIST_H
#define GENERATE_BOARD_LIST_H

#include "util/geometry.h"

/* Each board stands once, on its side. They run tallest first and then widest, so that each comes
 * after all those whose grids could serve it. */
struct board_list {
    knight_board *boards;
    size_t count;
};

/* Checks and copies a caller's boards. If that succeeds, the caller frees list->boards. */
knight_status knight__list_boards(const knight_board *boards, size_t count,
                                  struct board_list *list);

#endif
