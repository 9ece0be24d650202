/* Searching a board from every start up to symmetry. */
#ifndef GENERATE_SYMMETRY_H
#define GENERATE_SYMMETRY_H

#include "search.h"

/* The board is at least as wide as high. Only a narrow one takes long enough to gain from
 * `threads`. */
knight_status knight__search_board(struct search *search, knight_board board,
                                   struct board_distances *distances, size_t threads);

#endif
