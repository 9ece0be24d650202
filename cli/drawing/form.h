/* How the rows of a drawing are written. */
#ifndef DRAWING_FORM_H
#define DRAWING_FORM_H

#include "symbols.h"

enum { PACKED = '\0' }; /* in place of a separator: every symbol is a cell */

struct form {
    char opener, closer; /* the brackets or quotes around each row, or 0 if a row is a line */
    char separator;
    bool blank_cells; /* In packed rows, a blank is a cell too. */
    size_t indent;    /* the bytes of white space with which every row begins */
    size_t widest;    /* the most symbols in a row, less blanks at its end */
    size_t shortest;  /* the fewest, with them */
};

/* `rows` begins and ends with a line that is not blank. `blocked` may be NULL. */
struct form find_form(struct text rows, const char *blocked);

/* False at the end. If text is left then, it is something that stands outside the brackets. */
bool take_row(struct text *rows, const struct form *form, struct text *row);

/* Whether it has a symbol that can only be floor: no hole, gap or letter that stands once. */
bool has_floor(struct text rows, const char *blocked);

#endif
