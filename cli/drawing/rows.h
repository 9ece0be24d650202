/* The list of a drawing's rows. */
#ifndef DRAWING_ROWS_H
#define DRAWING_ROWS_H

#include "drawing.h"

/* Takes a line and its LF, and returns the line. On a long line, take_line is much slower. */
struct text take_long_line(struct text *text);

/* These two refuse the drawing, and return false, if it has too many rows. */
bool add_row(struct drawing *drawing, struct text text);
bool take_lines_as_rows(struct drawing *drawing);

/* Keeps `count` rows, from the index `first` on. */
void keep_rows(struct drawing *drawing, int32_t first, int32_t count);

#endif
