/* The last step of reading a drawing: deciding which cells are holes, and filling the maze. */
#include "drawing.h"

/* ---- Holes by --blocked or --open ---- */

/* Returns whether the item names any cell. */
static bool mark_named(struct drawing *drawing, const struct list_item *item) {
    bool any = false;
    for (size_t i = 0; i < drawing->cell_count; i++)
        if (item_names(item, drawing->cells[i].text)) any = drawing->cells[i].listed = true;
    return any;
}

/* Whether an item is read as a set of characters. `wall` is a set unless `wall` is a cell. 48 is a
 * set unless the cells are tiles: some cell is a number past 9, or the cells do not touch and the
 * list has several numbers. -1 and 1-3 are sets only if - is a cell too. */
static bool is_set_of_characters(const struct drawing *drawing, const struct list_item *item) {
    const bool packed = drawing->form.separator == PACKED;
    if (drawing->form.stated) return packed && item->kind != RANGE;
    const char *const text = item->text.at;
    bool is_cell[UINT8_MAX + 1] = {['-'] = item->kind == BAD_RANGE};
    bool tiles = drawing->list->numbers > 1 && item->kind != WORD && *text != '0' &&
                 (!packed || drawing->board.width == 1);
    for (size_t i = 0; i < drawing->cell_count; i++) {
        const struct distinct_cell *cell = &drawing->cells[i];
        const int64_t number = parse_number(cell->text).value;
        if (cell->text.size > 1 && item_names(item, cell->text)) return false;
        is_cell[(uint8_t)cell->byte] = true;
        tiles |= number > 9 || number != without_flips(number);
    }
    for (size_t i = 0; i < item->text.size; i++) {
        if (tiles && is_digit(text[i]) && (item->kind != WORD || is_digit(text[i + 1])))
            return false;
        if (item->kind != WORD && !is_digit(text[i]) && !is_cell[(uint8_t)text[i]]) return false;
    }
    return true;
}

/* A number that names no cell gets no warning, since one list may serve several layers. */
static bool apply_item(struct drawing *drawing, const struct list_item *item) {
    const bool is_set = is_set_of_characters(drawing, item);
    const struct phrase shown = quoted_text(item->text);
    drawing->list_at_fault = item->kind == BAD_RANGE && !is_set;
    if (drawing->list_at_fault)
        drawing->fault = long_phrase(
            "%s in %s is no range: write the least whole number and then the greatest, as in 54-83",
            shown.text, list_option(drawing->list->kind));
    bool any = !is_set && mark_named(drawing, item);
    for (struct text rest = item->text; is_set && rest.size > 0;)
        any |= mark_named(drawing, &(struct list_item){WORD, take_symbol(&rest), 1, 0});
    if (!any && item->kind == WORD && count_symbols(item->text) > 1 &&
        item->text.size < strlen(drawing->list->text))
        warn_of_drawing(drawing, drawing->rows.at,
                        phrase("no cell is %s; write a list like wall,1,54-83", shown.text));
    return !drawing->list_at_fault;
}

static bool apply_list(struct drawing *drawing) {
    const struct cell_list *list = drawing->list;
    const struct list_item *items = list->items.data;
    for (size_t i = 0; i < list->items.size / sizeof *items; i++)
        if ((items[i].kind != INNER_GAP || drawing->form.separator == PACKED) &&
            !apply_item(drawing, &items[i]))
            return false;
    bool any = false;
    for (size_t i = 0; i < drawing->cell_count; i++) {
        struct distinct_cell *cell = &drawing->cells[i];
        any |= cell->listed;
        cell->hole = cell->listed == (list->kind == BLOCKED_LIST);
        if (!cell->listed && cell->text.size > 0 && (uint8_t)*cell->text.at < ' ')
            return refuse_drawing(drawing, cell->text.at, "%s is a control character, and no cell",
                                  quoted_text((struct text){cell->text.at, 1}).text);
    }
    if (!any)
        warn_of_drawing(drawing, drawing->rows.at,
                        phrase("no cell is %s, so %s makes no %s", quoted(list->text).text,
                               list_option(list->kind),
                               list->kind == OPEN_LIST ? "open square" : "hole"));
    return true;
}

/* ---- Holes without a list ---- */

static bool apply_usual_holes(struct drawing *drawing) {
    const bool moving_ai = drawing->size_kind == MOVING_AI_SIZE;
    for (size_t i = 0; i < drawing->cell_count; i++) {
        struct distinct_cell *cell = &drawing->cells[i];
        const char c = cell->byte;
        cell->hole = is_one_of(c, moving_ai ? "@OTWotw" : "#*@Xx");
        const bool floor = c == '.' || (drawing->form.stated && trimmed(cell->text).size == 0);
        if (!cell->hole && !floor && !(moving_ai ? is_one_of(c, "GSEgse") : is_letter(c)))
            return refuse_drawing(drawing, cell->text.at,
                                  "%s is neither open nor a hole here; say which cells are holes "
                                  "with --blocked, or which are open with --open",
                                  quoted_text(cell->text).text);
    }
    return true;
}

/* ---- The maze ---- */

/* A letter names its squares even as a hole, for --closest and so that a message can say so. */
static bool names_its_squares(const struct distinct_cell *cell) {
    if (is_letter(cell->byte)) return !cell->hole || cell->count <= MOST_NAMED_SQUARES;
    return is_printable(cell->byte) && !cell->hole && cell->count <= MOST_NAMED_SQUARES;
}

static void fill_maze(struct maze *maze, const struct drawing *drawing) {
    const knight_board board = maze->board = drawing->board;
    knight_square holes[KNIGHT_MAX_SIDE];
    bool named[MOST_DISTINCT_CELLS];
    for (size_t i = 0; i < drawing->cell_count; i++)
        named[i] = names_its_squares(&drawing->cells[i]);
    const uint16_t *number = drawing->numbers.data;
    for (int32_t y = 0; y < board.height; y++) {
        size_t count = 0;
        for (int32_t x = 0; x < board.width; x++, number++) {
            const struct distinct_cell *cell = &drawing->cells[*number];
            holes[count] = (knight_square){x, y}; /* `count` moves on only for a hole. */
            if (named[*number])
                append(&maze->named[(size_t)*cell->text.at], &holes[count], sizeof *holes);
            count += cell->hole;
        }
        append(&maze->holes, holes, count * sizeof *holes);
    }
}

bool read_drawing(struct drawing *drawing, struct maze *maze) {
    drawing->cells = allocate(MOST_DISTINCT_CELLS, sizeof *drawing->cells);
    *maze = (struct maze){.drawn = true};
    const bool read = find_rows(drawing) && cut_cells(drawing) &&
                      (drawing->list->kind != NO_LIST ? apply_list : apply_usual_holes)(drawing) &&
                      check_size(drawing);
    if (read) {
        note_reading(drawing);
        fill_maze(maze, drawing);
    }
    buffer_free(&drawing->numbers);
    free(drawing->cells);
    return read;
}
