/* Cutting the rows of a drawing into cells. */
#include "drawing.h"

enum { CELL_SLOTS = 2 * MOST_DISTINCT_CELLS };

struct cell_cutter {
    struct drawing *drawing;
    uint16_t row[KNIGHT_MAX_SIDE]; /* the numbers of the cells of the row that is being cut */
    int32_t count, width;          /* the cells in `row` so far, and how many it may have */
    /* Both tables hold 1 + the number of a distinct cell, or 0. `slots` is a hash table. */
    uint16_t of_byte[UINT8_MAX + 1], slots[CELL_SLOTS];
};

static inline uint16_t *slot_of(struct cell_cutter *cutter, struct text cell) {
    if (cell.size == 1) return &cutter->of_byte[(uint8_t)*cell.at];
    uint32_t hash = 0;
    for (size_t i = 0; i < cell.size; i++)
        hash = (hash + (uint8_t)cell.at[i]) * 0x9e3779b1;
    for (hash >>= 17;; hash++) {
        uint16_t *slot = &cutter->slots[hash % CELL_SLOTS];
        if (*slot == 0 || same_text(cutter->drawing->cells[*slot - 1].text, cell)) return slot;
    }
}

#define NO_HEADER "; leave out any title, header and row names"

static bool add_distinct_cell(struct drawing *drawing, struct text cell, const char *at) {
    if (!drawing->form.stated && cell.size == 0)
        return refuse_drawing(drawing, at, "a cell is empty%s",
                              drawing->cell_count ? "" : NO_HEADER);
    if (drawing->cell_count == MOST_DISTINCT_CELLS)
        return refuse_drawing(drawing, at, "the drawing passes the limit of %d different cells",
                              MOST_DISTINCT_CELLS);
    if (!drawing->form.stated && count_symbols(cell) > 1 && !is_numeric(cell) && !is_name(cell))
        return refuse_drawing(drawing, at,
                              "%s is no cell: each is one character, a number or a word, with the "
                              "same separator throughout",
                              quoted_text(cell).text);
    drawing->cells[drawing->cell_count++] =
        (struct distinct_cell){cell, .byte = (char)(cell.size == 1 ? *cell.at : '\0')};
    return true;
}

static bool refuse_size(struct drawing *drawing, const char *at) {
    return refuse_drawing(drawing, at, "a side passes the limit of %d squares", KNIGHT_MAX_SIDE);
}

static bool refuse_ragged(struct drawing *drawing, const char *at, const char *how) {
    const knight_board board = drawing->board;
    if (board.height == 0) return refuse_size(drawing, at);
    return refuse_drawing(drawing, at, "this row is %s than the first, which has %d cell%s%s%s",
                          how, board.width, plural((uint64_t)board.width),
                          drawing->form.blank_cells ? ", counting all blanks" : "", NO_HEADER);
}

/* `at` is the place for a message. */
static inline bool add_cell(struct cell_cutter *cutter, struct text cell, const char *at) {
    uint16_t *slot = slot_of(cutter, cell);
    if (*slot == 0) {
        if (!add_distinct_cell(cutter->drawing, cell, at)) return false;
        *slot = (uint16_t)cutter->drawing->cell_count;
    }
    if (cutter->count == cutter->width) return refuse_ragged(cutter->drawing, at, "longer");
    cutter->drawing->cells[*slot - 1].count++;
    cutter->row[cutter->count++] = *slot - 1;
    return true;
}

static bool cut_packed_row(struct cell_cutter *cutter, struct text row) {
    const struct form form = cutter->drawing->form;
    if (!form.blank_cells) row = without_margins(row);
    /* Blanks past the width of the other rows are no cells. */
    const size_t columns = form.blank_cells ? max_size(form.shortest, form.widest) : SIZE_MAX;
    for (size_t column = 0; column < columns; column++) {
        if (row.size == 0 && (!form.filled || cutter->count == KNIGHT_MAX_SIDE)) break;
        const char *at = row.at;
        const struct text symbol = row.size > 0 ? take_symbol(&row) : text_of(" ");
        if (form.spaced && column % 2 != form.indent % 2) continue;
        if (!add_cell(cutter, symbol, at)) return false;
    }
    return true;
}

/* Takes a cell and the separator after it. The cell comes without margins and quotes. */
static inline struct text take_cell(struct text *line, char separator, bool in_brackets) {
    const char *at = line->at, *const begin = at, *const end = end_of(*line);
    /* An apostrophe is a cell in "' . '", but a quote in "['#' ' ']". */
    if (*at == '"' || (*at == '\'' && in_brackets && separator == BLANKS)) {
        const char *closer = memchr(at + 1, *at, line->size - 1);
        if (closer) at = closer;
    }
    while (at < end && (separator == BLANKS ? !blank_size(at, end) : *at != separator))
        at = after_character(at, end);
    *line = text_between(at < end && *at == separator ? at + 1 : at, end);
    struct text cell = text_between(begin, at);
    if (cell.size == 1 && (int8_t)*begin > ' ') return cell;
    cell = without_margins(cell);
    if (!is_in_quotes(cell) && !is_text_of(cell, "\"\"")) return cell;
    cell = (struct text){cell.at + 1, cell.size - 2};
    return cell.size == 1 ? cell : without_margins(cell);
}

static bool cut_separated_line(struct cell_cutter *cutter, struct text line) {
    const struct form *form = &cutter->drawing->form;
    char separator = form->separator;
    if (!form->stated) {
        const struct text content = without_margins(line);
        /* A tab before the first cell is a separator, unless every row is indented by that tab. */
        const bool tabs =
            separator == '\t' && content.size > 0 && line.at + form->indent < content.at;
        line = text_between(tabs ? line.at + form->indent : content.at, end_of(content));
        if (separator == '|') take_char(&line, '|');
        if (!has_byte(line, separator)) separator = BLANKS;
    }
    const char *after_cell = NULL;
    while (line.size > 0) {
        const size_t blank = blank_size(line.at, end_of(line));
        if (blank > 0 && (separator == BLANKS || *line.at != separator)) {
            line = text_after(line, blank);
            continue;
        }
        const struct text cell = take_cell(&line, separator, form->opener != '\0');
        if (!add_cell(cutter, cell, cell.at)) return false;
        after_cell = line.at;
    }
    /* In a stated form, an empty cell follows a last separator. */
    const bool open_end =
        form->stated && separator != BLANKS && (!after_cell || after_cell[-1] == separator);
    return !open_end || add_cell(cutter, line, line.at);
}

static bool cut_row(struct cell_cutter *cutter, struct text row) {
    struct drawing *drawing = cutter->drawing;
    const int32_t height = drawing->board.height;
    if (height == KNIGHT_MAX_SIDE) return refuse_size(drawing, row.at);
    cutter->count = 0;
    if (drawing->form.separator == PACKED && !cut_packed_row(cutter, row)) return false;
    /* A row in brackets may run over several lines. */
    for (struct text rest = row; drawing->form.separator != PACKED;) {
        if (!cut_separated_line(cutter, take_long_line(&rest))) return false;
        if (rest.size == 0) break;
    }
    if (cutter->count == 0)
        return refuse_drawing(drawing, row.at, "this row has no cells; leave out empty lines");
    if (height > 0 && cutter->count < cutter->width)
        return refuse_ragged(drawing, end_of(row), "shorter");
    drawing->rows = text_between(height == 0 ? row.at : drawing->rows.at, end_of(row));
    drawing->board = (knight_board){cutter->width = cutter->count, height + 1};
    append(&drawing->numbers, cutter->row, (size_t)cutter->count * sizeof *cutter->row);
    return true;
}

bool cut_cells(struct drawing *drawing) {
    const struct form *form = &drawing->form;
    struct text rest = drawing->rows;
    if (rest.size == 0) return refuse_drawing(drawing, rest.at, "the drawing has no rows");
    struct cell_cutter cutter = {drawing, .width = KNIGHT_MAX_SIDE};
    const bool skips_empty_lines = form->separator != PACKED && !form->opener && !form->stated;
    for (struct text row; take_row(&rest, form, &row);) {
        const bool empty =
            (is_one_of(form->separator, MARKS) ? without_margins(row) : row).size == 0;
        if (!(empty && skips_empty_lines) && !cut_row(&cutter, row)) return false;
    }
    return (rest.size == 0 && drawing->board.height > 0) ||
           refuse_drawing(drawing, rest.at, "%s is not within the %c and %c of a row",
                          quoted_text(first_line(rest)).text, form->opener, form->closer);
}
