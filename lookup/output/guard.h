/* Keeping a user's text as text. A spreadsheet runs a cell that begins like a formula, unless a '
 * stands in front of it. */
#ifndef OUTPUT_GUARD_H
#define OUTPUT_GUARD_H

#include "cli/os/text.h"

/* Whether a cell that begins with this byte needs a closer look. */
static inline bool may_start_formula(char c) { return is_one_of(c, "=+-@\t\r\n\xef"); }

/* These copy the text, which at most doubles, and add the cells that they guard to *guarded. */
char *put_guarded_row(char *out, struct text row, char separator, uint64_t *guarded);

/* For titles and comments, whose separator is not known. */
char *put_guarded_lines(char *out, struct text lines, uint64_t *guarded);

#endif
