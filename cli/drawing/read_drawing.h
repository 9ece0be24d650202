/* Reading a drawing of a maze, in three steps with no way back:
 *
 *  1. rows.c finds which lines are rows, and form.c finds how the rows are written.
 *  2. cells.c cuts each row into cells.
 *  3. read_drawing.c makes each distinct cell open or a hole.
 *
 * Where the text has two likely readings, a step takes one and warns of the other. */
#ifndef DRAWING_READ_DRAWING_H
#define DRAWING_READ_DRAWING_H

#include "drawing.h"

/* The caller frees the maze, even after a failure. */
bool read_drawing(struct drawing *drawing, struct maze *maze);

#endif
