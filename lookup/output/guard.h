/* A spreadsheet runs a cell that begins like a formula, such as =1+1. To guard a cell is to put a '
 * in front, so that the cell stays text. */
#ifndef OUTPUT_GUARD_H
#define OUTPUT_GUARD_H

#include "cli/os/text.h"

/* A cell that begins with any other byte is never a formula. */
static inline bool may_start_formula(char c) { return is_one_of(c, "=+-@\t\r\n\xef"); }

/* Both functions copy the text, which at most doubles in size, and add the number of guarded cells
 * to *guarded. put_guarded_lines is for titles and comments, whose separator is not known. */
char *put_guarded_row(char *out, struct text row, char separator, uint64_t *guarded);
char *put_guarded_lines(char *out, struct text lines, uint64_t *guarded);

#endif
