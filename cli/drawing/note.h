/* The note says how a drawing was read. It only reports what the reading decided, and looks for no
 * mistake, since no list of the ways to misread a drawing could be complete. */
#ifndef DRAWING_NOTE_H
#define DRAWING_NOTE_H

#include "cells.h"

/* Sets drawing->note, unless --cells stated the form or nothing can have been mistaken. */
void note_reading(struct drawing *drawing, const struct rows *rows, const struct cells *cells);

#endif
