/* Giving a row back with one more cell. */
#ifndef OUTPUT_APPEND_H
#define OUTPUT_APPEND_H

#include "cli/text.h"

#include <stddef.h>

struct appended_row {
    struct text text; /* without its line end */
    char separator;
    int32_t missing_cells; /* that the row left off its end */
    bool bordered;         /* Its table has a bar at each end of a row, as in Markdown. */
};

/* The most that put_row writes. */
static inline size_t appended_size(struct appended_row row) {
    return 2 * row.text.size + (size_t)row.missing_cells + 1;
}

/* Copies the row. Unless `guarded` is NULL, a cell that a spreadsheet would run gets a ' in front
 * and is counted there, and missing cells are filled in so that the new one stands in its column.
 */
char *put_row(char *out, struct appended_row row, uint64_t *guarded);

/* Writes the separator and the cell, which is at most 16 bytes. */
char *put_new_cell(char *out, struct appended_row row, struct text cell);

static inline bool may_start_formula(char c) {
    return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
}

#endif
