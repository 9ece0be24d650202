/* The lines of numbers that a judge's input has above and below its rows. */
#ifndef DRAWING_JUDGE_H
#define DRAWING_JUDGE_H

#include "drawing.h"

/* Whether a line holds only a few whole numbers, as "3 4" and "10,12,," do. */
bool is_line_of_numbers(struct text line);

/* Whether a side is among the numbers above the rows. */
bool is_stated_side(const struct stated_size *size, size_t side);

#endif
