/* The message for a drawing that a step of the grammar refuses. */
#ifndef DRAWING_REFUSAL_H
#define DRAWING_REFUSAL_H

#include "drawing.h"

/* Records the message after the line and column of `at`. Returns false, for a step to return. */
PRINTF_LIKE(3)
bool refuse_drawing(struct drawing *drawing, const char *at, const char *format, ...);
bool refuse_long_side(struct drawing *drawing, const char *at);

/* Refuses an outer row or column with "the first row" or the like, and then the fault. The message
 * quotes a row. */
PRINTF_LIKE(3) bool refuse_side(struct drawing *drawing, enum side side, const char *format, ...);

/* The number of the line that holds `at`, counted from 1. */
size_t line_at(const struct drawing *drawing, const char *at);

/* Each kind of cell with its count, as in '#' (12), '.' (30). A NULL `filter` shows them all. */
struct long_phrase shown_kinds(const struct drawing *drawing, bool (*filter)(const struct kind *));

#endif
