/* Step 8 of the grammar: whether blanks are margins or floor, and so how wide the board is. */
#include "drawing.h"

static bool is_blank_kind(uint16_t kind) { return kind < FIRST_VISIBLE_KIND; }

static int32_t leading_blanks(const struct drawing *drawing, const struct row *row) {
    int32_t count = 0;
    while (count < row->count && is_blank_kind(cells_of(drawing, row)[count]))
        count++;
    return count;
}

/* The number of cells in a row, less the blanks at its end. */
static int32_t visible_width(const struct drawing *drawing, const struct row *row) {
    int32_t count = row->count;
    while (count > 0 && is_blank_kind(cells_of(drawing, row)[count - 1]))
        count--;
    return count;
}

static int32_t longest_row(const struct drawing *drawing) {
    int32_t longest = 0;
    for (int32_t y = 0; y < drawing->row_count; y++)
        longest = max32(longest, drawing->rows[y].count);
    return longest;
}

/* Margins have gone and short rows have been filled, so the blanks are counted again. */
static void set_width(struct drawing *drawing, int32_t width) {
    drawing->width = width;
    size_t blanks = (size_t)width * (size_t)drawing->row_count;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++)
        blanks -= drawing->kinds[i].count;
    drawing->kinds[BLANK_KIND].count = blanks;
}

/* ---- Rows of different lengths ---- */

/* Whether the rows between blanks may rather be columns of characters, with blanks for floor. */
static bool may_have_blank_floor(const struct drawing *drawing) {
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++)
        if (!drawing->kinds[i].hole && is_digit(*drawing->kinds[i].text.at)) return false;
    return true;
}

static bool has_blanks_in_odd_columns(const struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct text rest = drawing->rows[y].text;
        for (bool odd = false; rest.size > 0; odd = !odd)
            if (space_size(take_symbol(&rest)) == 0 && odd) return false;
    }
    return true;
}

static void offer_form_with_blank_floor(struct drawing *drawing) {
    switch (drawing->form) {
    case PACKED_FORM: offer_form(drawing, PACKED_FORM, "short rows end in floor"); break;
    case BARS_FORM: offer_form(drawing, PACKED_FORM, "the bars are cells"); break;
    case BLANKS_FORM:
        if (!may_have_blank_floor(drawing)) break;
        if (has_blanks_in_odd_columns(drawing))
            offer_form(drawing, SPACED_FORM, "every second column is a gap");
        else
            offer_form(drawing, PACKED_FORM, "every blank is a cell");
        break;
    default: offer_form(drawing, drawing->form, "the empty cells are part of the maze"); break;
    }
}

static bool refuse_ragged_row(struct drawing *drawing, const struct row *row,
                              const struct row *model) {
    const bool is_outer = row == drawing->rows || row == drawing->rows + drawing->row_count - 1;
    if (is_outer && line_at(drawing, row->text.at) != line_at(drawing, model->text.at))
        set_mend(drawing,
                 "if line %zu is a title, a size or a legend, remove it; otherwise give it %d "
                 "cell%s",
                 line_at(drawing, row->text.at), model->count, plural((uint64_t)model->count));
    else
        set_mend(drawing, "give every row the same number of cells");
    offer_form_with_blank_floor(drawing);
    return refuse_drawing(drawing, row->text.at, "this row has %d cell%s, but line %zu has %d",
                          row->count, plural((uint64_t)row->count),
                          line_at(drawing, model->text.at), model->count);
}

/* The middle row is the model, since a title or a legend is at one end. */
static bool check_equal_rows(struct drawing *drawing) {
    const struct row *const middle = &drawing->rows[(drawing->row_count - 1) / 2];
    const struct row *const model = middle->count > 0 ? middle : drawing->rows;
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (drawing->rows[y].count != model->count)
            return refuse_ragged_row(drawing, &drawing->rows[y], model);
    set_width(drawing, model->count);
    return true;
}

/* ---- Blanks as margins ---- */

/* Between blanks, "11" is no floor if 1 is a hole, since the rows may be packed: "11 11". */
static bool is_run_of_holes(const struct drawing *drawing, struct text cell) {
    if (drawing->form != BLANKS_FORM || drawing->options->list.kind != BLOCKED_LIST) return false;
    return cell.size > 1 && memcmp(cell.at, cell.at + 1, cell.size - 1) == 0 &&
           list_has_symbol(&drawing->options->list, (struct text){cell.at, 1});
}

/* Starts and goals are no floor here: they are named, or are letters that stand once or twice. */
static bool has_visible_floor(const struct drawing *drawing) {
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        const bool is_mark = is_letter(byte_of(kind)) ? kind->count <= 2 || is_named(drawing, kind)
                                                      : kind->count == 1 && is_named(drawing, kind);
        if (!kind->hole && !is_mark && !is_run_of_holes(drawing, kind->text)) return true;
    }
    return false;
}

static bool has_blank_inside_rows(const struct drawing *drawing) {
    size_t outer = 0;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        const int32_t visible = visible_width(drawing, row);
        outer += (size_t)(row->count - visible + (visible > 0 ? leading_blanks(drawing, row) : 0));
    }
    return drawing->kinds[BLANK_KIND].count + drawing->kinds[TAB_KIND].count > outer;
}

static void drop_blanks_after_rows(struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++)
        drawing->rows[y].count = visible_width(drawing, &drawing->rows[y]);
}

/* The drawing has at least one visible cell. */
static void drop_blanks_round_rows(struct drawing *drawing) {
    drop_blanks_after_rows(drawing);
    int32_t first = 0, last = drawing->row_count - 1;
    while (drawing->rows[first].count == 0)
        first++;
    while (drawing->rows[last].count == 0)
        last--;
    keep_rows(drawing, first, last - first + 1);

    int32_t indent = MOST_UNCUT_SIDE;
    for (int32_t y = 0; y < drawing->row_count; y++)
        indent = min32(indent, leading_blanks(drawing, &drawing->rows[y]));
    for (int32_t y = 0; y < drawing->row_count; y++) {
        drawing->rows[y].first += (size_t)indent;
        drawing->rows[y].count -= indent;
    }
}

/* ---- Blanks as floor, in packed rows ---- */

static bool check_no_tab(struct drawing *drawing) {
    const struct kind *const tab = &drawing->kinds[TAB_KIND];
    if (tab->count == 0 || tab->listed) return true;
    const struct text rows = text_of_rows(drawing);
    set_mend(drawing, "write blanks in its place");
    return refuse_drawing(drawing, memchr(rows.at, '\t', rows.size),
                          "a tab stands for an unknown number of cells");
}

static bool check_no_indent(struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (leading_blanks(drawing, &drawing->rows[y]) == 0) return true;
    set_mend(drawing, "if it is an indent, remove it");
    offer_form(drawing, PACKED_FORM, "it is part of the maze");
    return refuse_drawing(drawing, drawing->rows->text.at, "every row begins with a blank");
}

static bool right_side_is_holes(const struct drawing *drawing) {
    const int32_t width = visible_width(drawing, drawing->rows);
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        if (width == 0 || visible_width(drawing, row) != width ||
            !drawing->kinds[cells_of(drawing, row)[width - 1]].hole)
            return false;
    }
    return true;
}

static bool has_hole(const struct drawing *drawing, const struct row *row) {
    for (int32_t x = 0; x < row->count; x++)
        if (drawing->kinds[cells_of(drawing, row)[x]].hole) return true;
    return false;
}

/* A longest row that ends in a visible cell shows the width, even if an editor has stripped the
 * other rows. A short row with no hole may be a title, and so is not filled. */
static bool fill_short_rows(struct drawing *drawing) {
    const int32_t width = longest_row(drawing);
    const struct row *model = NULL;
    for (int32_t y = 0; y < drawing->row_count && !model; y++)
        if (visible_width(drawing, &drawing->rows[y]) == width) model = &drawing->rows[y];
    if (!model || drawing->kinds[BLANK_KIND].count == 0) return check_equal_rows(drawing);
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (drawing->rows[y].count < width && !has_hole(drawing, &drawing->rows[y]))
            return refuse_ragged_row(drawing, &drawing->rows[y], model);
    set_width(drawing, width);
    return true;
}

/* ---- The step ---- */

static bool refuse_lack_of_floor(struct drawing *drawing) {
    offer_form_with_blank_floor(drawing);
    set_mend(drawing, "write a dot for each square of floor");
    return refuse_drawing(drawing, drawing->rows->text.at,
                          "no cell between the blanks is floor, so the blanks may be");
}

bool drop_margins(struct drawing *drawing) {
    const bool has_floor = has_visible_floor(drawing);
    if (has_floor && !drawing->kinds[BLANK_KIND].listed && !has_blank_inside_rows(drawing)) {
        drop_blanks_round_rows(drawing);
        return check_equal_rows(drawing);
    }
    if (drawing->form == BLANKS_FORM && drawing->layout == PLAIN_LINES && !has_floor &&
        drawing->kinds[BLANK_KIND].count == 0)
        return refuse_lack_of_floor(drawing);
    if (drawing->form != PACKED_FORM) return check_equal_rows(drawing);

    if (drawing->layout == PLAIN_LINES && !check_no_indent(drawing)) return false;
    if (!check_no_tab(drawing)) return false;
    if (right_side_is_holes(drawing)) drop_blanks_after_rows(drawing);
    return fill_short_rows(drawing);
}

bool measure_stated_rows(struct drawing *drawing) {
    if (row_forms[drawing->form].separator != '\0') return check_equal_rows(drawing);
    set_width(drawing, longest_row(drawing));
    return check_no_tab(drawing);
}
