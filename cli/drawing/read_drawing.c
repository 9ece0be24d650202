/* The last step of reading a drawing: deciding which cells are holes, and filling the maze. */
#include "cells.h"

static const struct distinct_cell *cell_at(const struct cells *cells, knight_square square) {
    const uint16_t *numbers = cells->numbers.data;
    return &cells->distinct[numbers[square_index(cells->board, square)]];
}

/* The cell's byte if the cell is one byte long, and otherwise 0. */
static char byte_of(const struct distinct_cell *cell) {
    return (char)(cell->text.size == 1 ? *cell->text.at : '\0');
}

/* ---- Holes by --blocked or --open ---- */

static void mark_named(struct cells *cells, const struct list_item *item) {
    for (size_t i = 0; i < cells->distinct_count; i++)
        cells->distinct[i].listed |= item_names(item, cells->distinct[i].text);
}

/* Whether an item is read as a set of characters. `wall` is a set unless `wall` is a cell. 48 is a
 * set unless some cell is a number past 9. -1 and 1-3 are sets only if - is a cell and no cell is a
 * number past 9. */
static bool is_set_of_characters(const struct cells *cells, const struct list_item *item) {
    bool is_cell[UINT8_MAX + 1] = {false}, past_9 = false;
    for (size_t i = 0; i < cells->distinct_count; i++) {
        const struct distinct_cell *cell = &cells->distinct[i];
        const int64_t number = parse_number(cell->text).value;
        if (cell->text.size > 1 && item_names(item, cell->text)) return false;
        is_cell[(uint8_t)byte_of(cell)] = true;
        past_9 |= number > 9 || number != without_flips(number);
    }
    const char *const text = item->text.at;
    for (size_t i = 0; i < item->text.size; i++) {
        if (past_9 && is_digit(text[i]) && (item->kind != WORD || is_digit(text[i + 1])))
            return false;
        if (item->kind != WORD && !is_digit(text[i]) && !is_cell[(uint8_t)text[i]]) return false;
    }
    return true;
}

static bool apply_item(struct drawing *drawing, struct cells *cells, const struct list_item *item) {
    const struct phrase shown = quoted_text(item->text);
    if (!is_set_of_characters(cells, item)) {
        mark_named(cells, item);
        drawing->list_at_fault = item->kind == BAD_RANGE;
        return !drawing->list_at_fault ||
               refuse_drawing(drawing, drawing->text.at,
                              "%s in %s is no range: write the least whole number and then the "
                              "greatest, as in 54-83",
                              shown.text, list_option(drawing->list->kind));
    }
    if (item->kind == RANGE)
        warn_of_drawing(drawing, cells->distinct->text.at,
                        "'-' is a cell, so %s is read as a set of characters; for the range, list "
                        "its numbers with commas",
                        shown.text);
    for (struct text rest = item->text; rest.size > 0;)
        mark_named(cells, &(struct list_item){WORD, take_symbol(&rest), 1, 0});
    return true;
}

static bool apply_list(struct drawing *drawing, const struct rows *rows, struct cells *cells) {
    const struct cell_list *list = drawing->list;
    const struct list_item *items = list->items.data;
    for (size_t i = 0; i < list->items.size / sizeof *items; i++)
        if ((items[i].kind != INNER_GAP || rows->form.separator == PACKED) &&
            !apply_item(drawing, cells, &items[i]))
            return false;
    bool any = false;
    for (size_t i = 0; i < cells->distinct_count; i++) {
        struct distinct_cell *cell = &cells->distinct[i];
        any |= cell->listed;
        cell->hole = cell->listed == (list->kind == BLOCKED_LIST);
        if (!cell->listed && (uint8_t)*cell->text.at < ' ')
            return refuse_drawing(drawing, cell->text.at, "%s is a control character, and no cell",
                                  quoted_text((struct text){cell->text.at, 1}).text);
    }
    if (!any)
        warn_of_drawing(drawing, rows->text.at, "no cell is %s, so %s makes no %s",
                        quoted(list->text).text, list_option(list->kind),
                        list->kind == OPEN_LIST ? "open square" : "hole");
    return true;
}

/* ---- Holes without a list ---- */

#define LIST_ADVICE "say which cells are holes with --blocked"

static bool apply_usual_holes(struct drawing *drawing, bool moving_ai, struct cells *cells) {
    for (size_t i = 0; i < cells->distinct_count; i++) {
        struct distinct_cell *cell = &cells->distinct[i];
        const char c = byte_of(cell), *at = cell->text.at;
        cell->hole = is_one_of(c, moving_ai ? "@OTWotw" : "#*@Xx");
        if (!cell->hole && c != '.' && !(moving_ai ? is_one_of(c, "GSEgse") : is_letter(c)))
            return refuse_drawing(drawing, at,
                                  "%s is neither open nor a hole here; " LIST_ADVICE
                                  ", or which are open with --open",
                                  quoted_text(cell->text).text);
        if (!moving_ai && is_one_of(c, "WTO") && cell->count > 1)
            warn_of_drawing(
                drawing, at,
                "'%c' stands %zu times and is read as floor; if it is a wall, " LIST_ADVICE, c,
                cell->count);
        if (!moving_ai && is_one_of(c, "*@Xx") && cell->count == 1)
            warn_of_drawing(drawing, at,
                            "'%c' stands once and is read as a hole; if it is open, " LIST_ADVICE,
                            c);
    }
    return true;
}

/* ---- Rows and columns that may be no part of the maze ---- */

/* Whether the cells from `at` on are numbered like labels: 0,1,2 or 3,2,1 or V1,V2. A blank may
 * stand at either end. Packed rows show only a label's last digit, so 0 may follow 9. */
static bool are_labels(const struct cells *cells, knight_square at, knight_square step,
                       bool packed) {
    int32_t first = 0, last = 0, count = 0;
    bool named = false;
    for (; on_board(cells->board, at); at = after_move(at, step)) {
        struct text cell = cell_at(cells, at)->text;
        if (*cell.at == ' ' && (count == 0 || !on_board(cells->board, after_move(at, step))))
            continue;
        int32_t number = 0;
        named |= take_while(&cell, is_letter).size > 0;
        if (!take_digits(&cell, &number) || cell.size > 0) return false;
        /* A packed label becomes the number nearest to `last` that ends in its digit. */
        if (packed && count > 0) number = last + (number - last % 10 + 25) % 10 - 5;
        if (count == 0) first = number;
        if (abs(number - first) != count++ || (count > 1 && abs(number - last) != 1)) return false;
        last = number;
    }
    return count >= (named ? 2 : 3) && min32(first, last) <= 1;
}

/* Whether the first row looks like distinct column names, and all other cells are numbers. */
static bool names_columns(const struct cells *cells) {
    const size_t width = (size_t)cells->board.width;
    for (size_t i = 0; i < cells->distinct_count; i++) {
        const struct distinct_cell *cell = &cells->distinct[i];
        const bool name =
            cell->count <= 1 && is_letter(*cell->text.at) && !(cell->hole && cell->listed);
        if (i < width ? !name : !is_numeric(cell->text)) return false;
    }
    return width > 2 && cells->distinct_count > width;
}

static void warn_of_labels(struct drawing *drawing, const struct rows *rows,
                           const struct cells *cells) {
    const bool packed = rows->form.separator == PACKED;
    const knight_square corner = {0, 0}, right = {1, 0}, down = {0, 1};
    if (are_labels(cells, corner, right, packed) || (!packed && names_columns(cells)))
        warn_of_drawing(drawing, rows->text.at,
                        "this line is read as a row, but may be a header; if it is one, remove it");
    if (are_labels(cells, corner, down, packed) ||
        (rows->form.blank_cells && are_labels(cells, right, down, packed)))
        warn_of_drawing(
            drawing, rows->text.at,
            "the first column is read as squares, but may be row names; if so, remove it");
}

/* ---- The maze ---- */

/* A letter that stands once names its square even as a hole, so that a message can say so. */
static bool names_its_squares(const struct distinct_cell *cell) {
    if (is_letter(byte_of(cell))) return !cell->hole || cell->count == 1;
    return is_printable(byte_of(cell)) && !cell->hole && cell->count <= MOST_NAMED_SQUARES;
}

static void fill_maze(struct maze *maze, const struct cells *cells) {
    const knight_board board = maze->board = cells->board;
    knight_square holes[KNIGHT_MAX_SIDE];
    bool named[MOST_DISTINCT_CELLS];
    for (size_t i = 0; i < cells->distinct_count; i++)
        named[i] = names_its_squares(&cells->distinct[i]);
    const uint16_t *number = cells->numbers.data;
    for (int32_t y = 0; y < board.height; y++) {
        size_t count = 0;
        for (int32_t x = 0; x < board.width; x++, number++) {
            const struct distinct_cell *cell = &cells->distinct[*number];
            holes[count] = (knight_square){x, y}; /* `count` moves on only for a hole. */
            if (named[*number])
                append(&maze->named[(size_t)*cell->text.at], &holes[count], sizeof *holes);
            count += cell->hole;
        }
        append(&maze->holes, holes, count * sizeof *holes);
    }
}

bool read_drawing(struct drawing *drawing, struct maze *maze) {
    struct rows rows;
    struct cells *cells = allocate(1, sizeof *cells);
    *maze = (struct maze){.drawn = true};
    const bool read = find_rows(drawing, &rows) && cut_cells(drawing, &rows, cells) &&
                      (drawing->list->kind != NO_LIST
                           ? apply_list(drawing, &rows, cells)
                           : apply_usual_holes(drawing, rows.size_kind == MOVING_AI_SIZE, cells)) &&
                      check_size(drawing, &rows, cells->board);
    if (read) {
        warn_of_labels(drawing, &rows, cells);
        fill_maze(maze, cells);
    }
    buffer_free(&cells->numbers);
    free(cells);
    return read;
}
