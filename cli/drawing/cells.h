/* The rows of a drawing, cut into cells. */
#ifndef DRAWING_CELLS_H
#define DRAWING_CELLS_H

#include "rows.h"

enum { MOST_DISTINCT_CELLS = 1 << 14 };

struct distinct_cell {
    struct text text; /* where it first stands, without quotes */
    size_t count;
    bool hole; /* which the last step sets */
};

struct cells {
    knight_board board;
    struct buffer grid;     /* uint16_t for each square: which distinct cell it is */
    struct buffer distinct; /* struct distinct_cell, in reading order */
};

/* The caller frees both buffers, even after a failure. */
bool cut_cells(struct drawing *drawing, const struct rows *rows, struct cells *cells);

#endif
