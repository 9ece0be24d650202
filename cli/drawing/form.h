/* How the rows of a drawing are written. */
#ifndef DRAWING_FORM_H
#define DRAWING_FORM_H

#include "cell_list.h"

#define OPENERS "[{("
#define CLOSERS "]})"

enum { PACKED = '\0' }; /* in place of a separator: every symbol is a cell */

/* The name of each form, by its separator. --cells can state any but the bars. */
extern const char *const form_names['|' + 1];

struct form {
    char opener, closer; /* the brackets or quotes around each row, or 0 if a row is a line */
    char separator;      /* one of MARKS, a tab, BLANKS or PACKED */
    bool stated; /* --cells gave the separator, so every line is a row and any text is a cell. */
    bool blank_cells; /* In packed rows, a blank is a cell too. */
    bool filled;      /* With blank cells, a short row is filled with blanks. */
    bool spaced;      /* With blank cells, only every second symbol is a cell. */
    size_t indent;    /* the bytes of white space with which every row begins */
    size_t widest;    /* the most symbols in a row, not counting blanks at the row's end */
    size_t shortest;  /* the fewest symbols in a row, counting blanks at the row's end */
};

/* `rows` begins and ends with a line that is not blank. */
struct form find_form(struct text rows, const struct cell_list *list);

/* Returns false after the last row. Any text that is then left stands outside the brackets. */
bool take_row(struct text *rows, const struct form *form, struct text *row);

/* Whether the rows have a floor other than blanks, that is, any symbol that is not a hole.
 * Separators, brackets, quotes, and letters that stand only once do not count. */
bool has_floor(struct text rows, const struct cell_list *list);

#endif
