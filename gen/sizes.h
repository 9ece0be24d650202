/* The boards that a table is to hold, each on its side: at least as wide as high. */
#ifndef GEN_SIZES_H
#define GEN_SIZES_H

#include "generate/starts.h"

struct sizes {
    int32_t tallest;
    struct range widths[KNIGHT_MAX_SIDE + 1]; /* by height: from the least to past the greatest */
    uint8_t wanted[KNIGHT_MAX_SIDE + 1][KNIGHT_MAX_SIDE / 8 + 1]; /* a bit by height and width */
};

/* Reads the value of --sizes; a bad one ends the run. The caller frees the result. */
struct sizes *parse_sizes(const char *list);

/* Steps through the boards, tallest first and then widest, so that each comes after all those
 * whose grids could serve it. Begin with {0, 0}. */
bool next_size(const struct sizes *sizes, knight_board *board);

#endif
