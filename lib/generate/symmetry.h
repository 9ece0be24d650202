/* Searching a board from every start up to symmetry. */
#ifndef GENERATE_SYMMETRY_H
#define GENERATE_SYMMETRY_H

#include "search.h"

/* The board is at least as wide as high. Adds the number of starts searched to `searches`. */
knight_status knight_search_board(struct search *search, knight_board board,
                                  struct board_distances *distances, uint64_t *searches);

#endif
