/* Taking one cell from a row whose cells stand between separators. */
#ifndef DRAWING_CELLS_H
#define DRAWING_CELLS_H

#include "symbols.h"

/* Takes a cell, and leaves `row` at the separator after it. The separator ' ' stands for any white
 * space. The cell comes without margins and quotes. Apostrophes can hide a separator only if
 * `in_code`, since they are cells in "' . '" but quotes in "['#' ' ']". */
struct text take_cell(struct text *row, char separator, bool in_code);

#endif
