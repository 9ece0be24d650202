/* The second part of step 5: the labels that pandas writes above the rows and on their left. */
#include "cells.h"
#include "rows.h"

/* Takes a cell and the separator after it. */
static struct text take_next_cell(struct text *row, char separator) {
    if (separator == ' ') skip_space(row);
    const struct text cell = take_cell(row, separator, false);
    if (separator == ' ')
        skip_space(row);
    else
        take_char(row, separator);
    return cell;
}

static bool take_label(struct text *row, char separator, int32_t label) {
    return is_text_of(take_next_cell(row, separator), phrase("%d", label).text);
}

/* Returns how many labels 0, 1, 2 and so on follow an empty corner, or 0 for any other line.
 * Between blanks, the corner is only an indent. */
static int32_t count_column_labels(struct text line, char separator) {
    const bool has_corner =
        separator == ' ' ? take_char(&line, ' ') : take_next_cell(&line, separator).size == 0;
    int32_t count = 0;
    while (has_corner && line.size > 0)
        if (!take_label(&line, separator, count++)) return 0;
    return count;
}

static int32_t count_cells(struct text row, char separator) {
    const bool ends_in_empty_cell = separator != ' ' && row.at[row.size - 1] == separator;
    int32_t count = ends_in_empty_cell;
    for (; row.size > 0; count++)
        take_next_cell(&row, separator);
    return count;
}

static bool has_row_labels(const struct drawing *drawing, char separator) {
    for (int32_t y = 1; y < drawing->row_count; y++) {
        struct text row = drawing->rows[y].text;
        if (!take_label(&row, separator, y - 1)) return false;
    }
    return true;
}

void drop_pandas_labels(struct drawing *drawing) {
    const char separator = separator_of(drawing);
    if (drawing->layout != PLAIN_LINES || separator == '\0' || drawing->size.at ||
        drawing->row_count < 2)
        return;
    const int32_t width = count_column_labels(drawing->rows[0].text, separator);
    if (width == 0 || !has_row_labels(drawing, separator) ||
        count_cells(drawing->rows[1].text, separator) != 1 + width)
        return;
    drawing->layout = LABELLED_ROWS;
    keep_rows(drawing, 1, drawing->row_count - 1);
    for (int32_t y = 0; y < drawing->row_count; y++)
        take_next_cell(&drawing->rows[y].text, separator);
}
