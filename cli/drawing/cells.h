/* The rows of a drawing, cut into cells. */
#ifndef DRAWING_CELLS_H
#define DRAWING_CELLS_H

#include "rows.h"

enum { MOST_DISTINCT_CELLS = 1 << 14 };

struct distinct_cell {
    struct text text; /* where the cell first stands, without quotes */
    size_t count;
    bool listed, hole; /* whether the list names the cell, and whether the cell is a hole */
};

/* The cell's byte if the cell is one byte long, and otherwise 0. */
static inline char byte_of(const struct distinct_cell *cell) {
    return (char)(cell->text.size == 1 ? *cell->text.at : '\0');
}

struct cells {
    struct text text; /* from the first row to the last */
    knight_board board;
    struct buffer numbers; /* a uint16_t for each square: its cell's index in `distinct` */
    size_t distinct_count;
    struct distinct_cell distinct[MOST_DISTINCT_CELLS]; /* in reading order */
};

/* `cells` begins as all zero. The caller frees its buffer, even after a failure. */
bool cut_cells(struct drawing *drawing, const struct rows *rows, struct cells *cells);

#endif
