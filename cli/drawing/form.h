/* How the rows of a drawing are written. */
#ifndef DRAWING_FORM_H
#define DRAWING_FORM_H

#include "cell_list.h"

#define OPENERS "[{("
#define CLOSERS "]})"

enum { PACKED = '\0' }; /* in place of a separator: every symbol is a cell */

/* The ways to separate cells. --cells states any from PACKED_FORM to BLANKS_FORM. */
enum cell_form {
    GUESSED_FORM,
    PACKED_FORM,
    COMMAS_FORM,
    SEMICOLONS_FORM,
    TABS_FORM,
    BLANKS_FORM,
    BARS_FORM
};
extern const char *const form_names[];
extern const char form_separators[];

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

static inline enum cell_form kind_of(const struct form *form) {
    enum cell_form kind = PACKED_FORM;
    while (form_separators[kind] != form->separator)
        kind++;
    return kind;
}

/* Returns false after the last row. Any text that is then left stands outside the brackets. */
bool take_row(struct text *rows, const struct form *form, struct text *row);

/* Whether a line is empty. A line of blanks counts as empty if one of MARKS separates cells. */
static inline bool is_empty_line(struct text line, const struct form *form) {
    return (is_one_of(form->separator, MARKS) ? without_margins(line) : line).size == 0;
}

/* Whether the rows have a floor other than blanks, that is, any symbol that is not a hole.
 * Separators, brackets, quotes, and letters that stand only once do not count. */
bool has_floor(struct text rows, const struct cell_list *list);

#endif
