/* The last part of step 5: cutting the rows into cells, and counting the cells of each kind. */
#include "cells.h"
#include "cli/fields/number.h"
#include "refusal.h"

enum { KIND_SLOTS = 2 * MOST_KINDS };

/* A cutter is too large for a small stack. */
struct cutter {
    struct drawing *drawing;
    uint16_t row[MOST_UNCUT_SIDE]; /* the kinds of the cells of the row that is being cut */
    int32_t count;
    /* Both tables hold 1 + the index of a kind, or 0. `slots` is a hash table. */
    uint16_t of_byte[UINT8_MAX + 1], slots[KIND_SLOTS];
};

/* ---- Kinds of cell ---- */

/* Finds the slot of a cell whose size is not 1. */
static uint16_t *slot_of(struct cutter *cutter, struct text cell) {
    if (cell.size == 0 || space_size(cell) == cell.size) return &cutter->of_byte[' '];
    uint32_t hash = 0;
    for (size_t i = 0; i < cell.size; i++)
        hash = (hash + (uint8_t)cell.at[i]) * 0x9e3779b1;
    for (hash >>= 17;; hash++) {
        uint16_t *const slot = &cutter->slots[hash % KIND_SLOTS];
        if (*slot == 0 || same_text(cutter->drawing->kinds[*slot - 1].text, cell)) return slot;
    }
}

static bool is_in_ruler(char c) { return c == '.' || c == '-' || c == ':'; }
static bool is_no_letter(char c) { return (int8_t)c >= 0 && !is_letter(c); }

static bool consists_of(struct text text, bool (*test)(char)) {
    return take_while(&text, test).size > 0 && text.size == 0;
}

/* Refuses a cell of several characters that shows the rows to have been cut wrongly. */
static bool check_long_cell(struct drawing *drawing, struct text cell) {
    if (cell.size > 2 && consists_of(cell, is_in_ruler))
        return refuse_drawing(drawing, cell.at,
                              "%s is no cell; remove a table's ruler, or replace a shortened print "
                              "with what numpy.savetxt writes",
                              quoted_text(cell).text);
    const bool is_numbers = has_digit(cell) && consists_of(cell, is_no_letter) && !is_numeric(cell);
    if (!is_numbers && !has_byte(cell, ';') && !has_byte(cell, '\t')) return true;
    return refuse_drawing(
        drawing, cell.at,
        "%s looks like several cells between two %s; use one separator throughout",
        quoted_text(cell).text, row_forms[drawing->form].name);
}

static bool add_kind(struct drawing *drawing, struct text cell) {
    if (drawing->kind_count == MOST_KINDS)
        return refuse_drawing(drawing, cell.at,
                              "the drawing passes the limit of %d different cells", MOST_KINDS);
    if (!is_stated(drawing) && !is_one_symbol(cell) && !check_long_cell(drawing, cell))
        return false;
    drawing->kinds[drawing->kind_count++] = (struct kind){.text = cell};
    return true;
}

static inline bool add_cell(struct cutter *cutter, struct text cell) {
    struct drawing *const drawing = cutter->drawing;
    if (cell.size > 3) cell = without_style(cell);
    uint16_t *const slot =
        cell.size == 1 ? &cutter->of_byte[(uint8_t)*cell.at] : slot_of(cutter, cell);
    if (*slot == 0) {
        if (!add_kind(drawing, cell)) return false;
        *slot = (uint16_t)drawing->kind_count;
    }
    if (cutter->count == MOST_UNCUT_SIDE) return refuse_long_side(drawing, cell.at);
    cutter->row[cutter->count++] = *slot - 1;
    drawing->kinds[*slot - 1].count++;
    return true;
}

/* ---- Rows of each form ---- */

static bool cut_packed_row(struct cutter *cutter, struct text row) {
    while (row.size > 0)
        if (!add_cell(cutter, take_symbol(&row))) return false;
    return true;
}

static bool cut_spaced_row(struct cutter *cutter, struct text row) {
    while (row.size > 0) {
        if (!add_cell(cutter, take_symbol(&row))) return false;
        if (row.size == 0) break;
        const struct text gap = take_symbol(&row);
        if (space_size(gap) == 0)
            return refuse_drawing(cutter->drawing, gap.at,
                                  "%s stands in a gap, but with --cells spaced every second column "
                                  "must be blank",
                                  quoted_text(gap).text);
    }
    return true;
}

static bool ends_cell(struct text rest, char separator) {
    return rest.size == 0 || (separator == ' ' ? space_size(rest) > 0 : *rest.at == separator);
}

static struct text without_quotes(struct text cell) {
    const bool in_quotes = cell.size >= 2 && (*cell.at == '"' || *cell.at == '\'') &&
                           cell.at[cell.size - 1] == *cell.at;
    return in_quotes ? without_margins((struct text){cell.at + 1, cell.size - 2}) : cell;
}

static struct text take_any_cell(struct text *row, char separator, bool in_code) {
    while (!ends_cell(*row, separator) && space_size(*row) > 0)
        *row = text_after(*row, space_size(*row));
    const char *const begin = row->at, *const end = end_of(*row);
    if (row->size > 0 && (*begin == '"' || (*begin == '\'' && in_code))) {
        const char *const closer = memchr(begin + 1, *begin, row->size - 1);
        if (closer) *row = text_between(closer, end);
    }
    while (!ends_cell(*row, separator))
        *row = text_after(*row, 1);
    return without_quotes(without_margins(text_between(begin, row->at)));
}

struct text take_cell(struct text *row, char separator, bool in_code) {
    /* Most cells are one visible character, other than a quote, just before the separator. */
    if (row->size > 1 && row->at[1] == separator && *row->at != separator &&
        ((int8_t)*row->at > '\'' || *row->at == '#')) {
        *row = text_after(*row, 1);
        return (struct text){row->at - 1, 1};
    }
    return take_any_cell(row, separator, in_code);
}

static bool cut_row_between_blanks(struct cutter *cutter, struct text row, bool in_code) {
    for (skip_space(&row); row.size > 0; skip_space(&row))
        if (!add_cell(cutter, take_cell(&row, ' ', in_code))) return false;
    return true;
}

static bool cut_separated_row(struct cutter *cutter, struct text row, bool in_code) {
    for (const char separator = separator_of(cutter->drawing);; row = text_after(row, 1)) {
        if (!add_cell(cutter, take_cell(&row, separator, in_code))) return false;
        if (row.size == 0) return true;
    }
}

/* Takes off the separators that belong to no cell: the last of "[0, 1,]", and both of "|0|1|". */
static struct text without_outer_separators(const struct drawing *drawing, struct text row) {
    const struct text inner = without_margins(row);
    if (inner.size == 0 || inner.at[inner.size - 1] != separator_of(drawing)) return row;
    if (drawing->layout == BRACKETED_ROWS) return (struct text){inner.at, inner.size - 1};
    if (drawing->form == BARS_FORM && inner.size > 1 && *inner.at == '|')
        return (struct text){inner.at + 1, inner.size - 2};
    return row;
}

static bool cut_row(struct cutter *cutter, struct text row) {
    const struct drawing *const drawing = cutter->drawing;
    const bool in_code = drawing->layout == BRACKETED_ROWS;
    switch (drawing->form) {
    case PACKED_FORM: return cut_packed_row(cutter, row);
    case SPACED_FORM: return cut_spaced_row(cutter, row);
    case BLANKS_FORM: return cut_row_between_blanks(cutter, row, in_code);
    default: return cut_separated_row(cutter, without_outer_separators(drawing, row), in_code);
    }
}

static bool cut_rows(struct cutter *cutter) {
    struct drawing *const drawing = cutter->drawing;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct row *const row = &drawing->rows[y];
        cutter->count = 0;
        if (!cut_row(cutter, row->text)) return false;
        row->first = drawing->cells.size / sizeof *cutter->row;
        row->count = cutter->count;
        append(&drawing->cells, cutter->row, (size_t)cutter->count * sizeof *cutter->row);
    }
    return true;
}

bool cut_cells(struct drawing *drawing) {
    drawing->kinds[BLANK_KIND].text = text_of(" ");
    drawing->kinds[TAB_KIND].text = text_of("\t");
    drawing->kind_count = FIRST_VISIBLE_KIND;
    struct cutter *const cutter = allocate(1, sizeof *cutter);
    cutter->drawing = drawing;
    cutter->of_byte[' '] = 1 + BLANK_KIND;
    cutter->of_byte['\t'] = 1 + TAB_KIND;
    const bool is_cut = cut_rows(cutter);
    free(cutter);
    return is_cut;
}
