/* The value of --sizes. */
#ifndef BOARD_SIZES_H
#define BOARD_SIZES_H

#include "knight.h"

struct sizes {
    knight_board *boards; /* the caller frees them */
    size_t count;
};

/* Parses a list such as 4-300,3x4-100. A bad list ends the run. */
struct sizes parse_sizes(const char *list);

/* Returns a new list that has each of the boards once, by area and then by width. */
struct sizes distinct_boards(struct sizes sizes);

#endif
