#include "cells.h"
#include "cli/fields/record.h"

enum { CELL_SLOTS = 2 * MOST_DISTINCT_CELLS };

struct cell_cutter {
    struct drawing *drawing;
    const struct form *form;
    struct cells *cells;
    knight_square next;
    struct record record;
    uint16_t slots[CELL_SLOTS]; /* a hash table of 1 + the number of each distinct cell */
};

static uint16_t *slot_of(struct cell_cutter *cutter, struct text cell) {
    const struct distinct_cell *distinct = cutter->cells->distinct.data;
    uint32_t hash = 0;
    for (size_t i = 0; i < cell.size; i++)
        hash = (hash + (uint8_t)cell.at[i]) * 0x9e3779b1;
    for (hash >>= 17;; hash++) {
        uint16_t *slot = &cutter->slots[hash % CELL_SLOTS];
        if (*slot == 0 || same_text(distinct[*slot - 1].text, cell)) return slot;
    }
}

static bool check_new_cell(struct cell_cutter *cutter, struct text cell) {
    const struct phrase shown = quoted_bytes(cell.at, cell.size);
    if (cutter->cells->distinct.size == MOST_DISTINCT_CELLS * sizeof(struct distinct_cell))
        return refuse_drawing(
            cutter->drawing, cell.at,
            phrase("the drawing passes the limit of %d different cells", MOST_DISTINCT_CELLS));
    const bool torn = cutter->form->opener && cutter->form->separator == BLANKS && *cell.at == '\'';
    if (!torn && (count_symbols(cell) == 1 || is_numeric(cell) || is_name(cell))) return true;
    return refuse_drawing(cutter->drawing, cell.at,
                          phrase("%s is no cell: each is one character, a number or a word, with "
                                 "the same separator throughout",
                                 shown.text));
}

static bool refuse_ragged(const struct cell_cutter *cutter, const char *at, bool longer) {
    const int32_t width = cutter->cells->board.width;
    return refuse_drawing(
        cutter->drawing, at,
        phrase("this row is %s than the first, which has %d cell%s%s",
               longer ? "longer" : "shorter", width, plural((uint64_t)width),
               cutter->form->blank_cells       ? "; blanks count, at the ends of rows too"
               : longer && cutter->next.y == 1 ? "; leave out any title, header and row names"
                                               : ""));
}

static bool add_cell(struct cell_cutter *cutter, struct text cell) {
    struct cells *cells = cutter->cells;
    if (cell.size == 0)
        return refuse_drawing(
            cutter->drawing, cell.at,
            phrase("a cell is empty; write . for an open square%s",
                   cells->grid.size == 0 ? ", and leave out any header and row names" : ""));
    uint16_t *slot = slot_of(cutter, cell);
    if (*slot == 0) {
        if (!check_new_cell(cutter, cell)) return false;
        append(&cells->distinct, &(struct distinct_cell){.text = cell},
               sizeof(struct distinct_cell));
        *slot = (uint16_t)(cells->distinct.size / sizeof(struct distinct_cell));
    }
    if (cutter->next.y > 0 && cutter->next.x == cells->board.width)
        return refuse_ragged(cutter, cell.at, true);
    if (max32(cutter->next.x++, cutter->next.y) == KNIGHT_MAX_SIDE)
        return refuse_drawing(
            cutter->drawing, cell.at,
            phrase("the drawing passes the limit of %d squares a side", KNIGHT_MAX_SIDE));
    const uint16_t number = *slot - 1;
    ((struct distinct_cell *)cells->distinct.data)[number].count++;
    append(&cells->grid, &number, sizeof number);
    return true;
}

static bool cut_packed_row(struct cell_cutter *cutter, struct text row) {
    const struct form *form = cutter->form;
    size_t most = SIZE_MAX; /* Blanks past the width of the other rows are no cells. */
    if (form->blank_cells)
        most = form->shortest > form->widest ? form->shortest : form->widest;
    else
        row = without_margins(row);
    for (; row.size > 0 && most > 0; most--)
        if (!add_cell(cutter, take_symbol(&row))) return false;
    return true;
}

static bool cut_separated_line(struct cell_cutter *cutter, struct text line) {
    const struct form *form = cutter->form;
    struct record *record = &cutter->record;
    const struct text content = without_margins(line);
    if (content.size == 0) return true;
    /* A tab before the first cell is a separator, unless every row is indented by it. */
    const bool tabs = form->separator == '\t' && line.at + form->indent < content.at;
    line = text_between(tabs ? line.at + form->indent : content.at, content.at + content.size);
    if (form->separator == '|') take_char(&line, '|');

    cut_line(line, (char)(memchr(line.at, form->separator, line.size) ? form->separator : BLANKS),
             record);
    for (int32_t i = 0; i < max32(record->count, record->cells - 1); i++) {
        struct text cell = record->fields[i];
        if (is_in_quotes(cell)) cell = (struct text){cell.at + 1, cell.size - 2};
        if (!add_cell(cutter, cell)) return false;
    }
    return true;
}

/* A row in brackets may run over several lines. */
static bool cut_row(struct cell_cutter *cutter, struct text row) {
    knight_board *board = &cutter->cells->board;
    cutter->next = (knight_square){0, board->height++};
    if (cutter->form->separator == PACKED && !cut_packed_row(cutter, row)) return false;
    for (struct text rest = row; cutter->form->separator != PACKED && rest.size > 0;)
        if (!cut_separated_line(cutter, take_line(&rest))) return false;
    if (cutter->next.y == 0) board->width = cutter->next.x;
    if (cutter->next.x == 0)
        return refuse_drawing(
            cutter->drawing, row.at,
            phrase("this row has no cells; leave out empty lines between the rows"));
    return cutter->next.x == board->width || refuse_ragged(cutter, row.at + row.size, false);
}

bool cut_cells(struct drawing *drawing, const struct rows *rows, struct cells *cells) {
    struct cell_cutter *cutter = allocate(1, sizeof *cutter);
    cutter->drawing = drawing;
    cutter->form = &rows->form;
    cutter->cells = cells;
    struct text rest = rows->text;
    bool good = true;
    for (struct text row; good && take_row(&rest, &rows->form, &row);)
        good = cut_row(cutter, row);
    buffer_free(&cutter->record.memory);
    free(cutter);
    if (!good || (rest.size == 0 && cells->board.height > 0)) return good;
    const struct text stray = take_line(&rest);
    return refuse_drawing(drawing, stray.at,
                          phrase("%s is not within the %c and %c of a row",
                                 quoted_bytes(stray.at, stray.size).text, rows->form.opener,
                                 rows->form.closer));
}
