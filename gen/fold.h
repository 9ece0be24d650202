/* Folding a survey into a grid and its patches. */
#ifndef GEN_FOLD_H
#define GEN_FOLD_H

#include "survey.h"

/* Replaces the contents of `grid` with the board's grid, as a table stores it. The bytes depend on
 * the distances alone, not on how they were found. The survey is used up. */
enum outcome fold(struct survey *survey, struct buffer *grid);

#endif
