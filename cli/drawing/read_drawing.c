/* The last step of reading a drawing: deciding which cells are holes, and filling the maze. */
#include "note.h"

/* ---- Holes by --blocked or --open ---- */

static void mark_named(struct cells *cells, const struct list_item *item) {
    for (size_t i = 0; i < cells->distinct_count; i++)
        cells->distinct[i].listed |= item_names(item, cells->distinct[i].text);
}

/* Whether an item is read as a set of characters. `wall` is a set unless `wall` is a cell. 48 is a
 * set unless some cell is a number past 9. -1 and 1-3 are sets only if - is a cell and no cell is a
 * number past 9. */
static bool is_set_of_characters(const struct cells *cells, const struct form *form,
                                 const struct list_item *item) {
    if (form->stated) return form->separator == PACKED && item->kind != RANGE;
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

static bool apply_item(struct drawing *drawing, const struct form *form, struct cells *cells,
                       const struct list_item *item) {
    if (!is_set_of_characters(cells, form, item)) {
        mark_named(cells, item);
        drawing->list_at_fault = item->kind == BAD_RANGE;
        return !drawing->list_at_fault ||
               refuse_drawing(drawing, drawing->text.at,
                              "%s in %s is no range: write the least whole number and then the "
                              "greatest, as in 54-83",
                              quoted_text(item->text).text, list_option(drawing->list->kind));
    }
    for (struct text rest = item->text; rest.size > 0;)
        mark_named(cells, &(struct list_item){WORD, take_symbol(&rest), 1, 0});
    return true;
}

static bool apply_list(struct drawing *drawing, const struct rows *rows, struct cells *cells) {
    const struct cell_list *list = drawing->list;
    const struct list_item *items = list->items.data;
    for (size_t i = 0; i < list->items.size / sizeof *items; i++)
        if ((items[i].kind != INNER_GAP || rows->form.separator == PACKED) &&
            !apply_item(drawing, &rows->form, cells, &items[i]))
            return false;
    bool any = false;
    for (size_t i = 0; i < cells->distinct_count; i++) {
        struct distinct_cell *cell = &cells->distinct[i];
        any |= cell->listed;
        cell->hole = cell->listed == (list->kind == BLOCKED_LIST);
        if (!cell->listed && cell->text.size > 0 && (uint8_t)*cell->text.at < ' ')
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

static bool apply_usual_holes(struct drawing *drawing, bool moving_ai, struct cells *cells) {
    for (size_t i = 0; i < cells->distinct_count; i++) {
        struct distinct_cell *cell = &cells->distinct[i];
        const char c = byte_of(cell);
        cell->hole = is_one_of(c, moving_ai ? "@OTWotw" : "#*@Xx");
        const bool blank = drawing->stated != GUESSED_FORM && (c == ' ' || cell->text.size == 0);
        if (!cell->hole && c != '.' && !blank &&
            !(moving_ai ? is_one_of(c, "GSEgse") : is_letter(c)))
            return refuse_drawing(drawing, cell->text.at,
                                  "%s is neither open nor a hole here; say which cells are holes "
                                  "with --blocked, or which are open with --open",
                                  quoted_text(cell->text).text);
    }
    return true;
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
        note_reading(drawing, &rows, cells);
        fill_maze(maze, cells);
    }
    buffer_free(&cells->numbers);
    free(cells);
    return read;
}
