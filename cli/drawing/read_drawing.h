/* Reading a drawing of a maze, in three steps with no way back:
 *
 *  1. rows.c finds which lines are rows, and form.c how they are cut, from the text alone.
 *  2. cells.c cuts each row into cells.
 *  3. read_drawing.c gives each distinct cell its meaning. */
#ifndef DRAWING_READ_DRAWING_H
#define DRAWING_READ_DRAWING_H

#include "drawing.h"

/* The caller frees the maze, even after a failure. */
bool read_drawing(struct drawing *drawing, struct maze *maze);

#endif
