/* Step 8 of the grammar: whether blanks are margins or floor, and so how wide the board is. */
#include "cli/fields/number.h"
#include "refusal.h"
#include "rows.h"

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

/* The advice to state the form, which reads the same rows with every blank for a cell. There is no
 * such advice if --cells would also make a row of a size or of another line above the rows. */
static struct phrase offer_of_form(const struct drawing *drawing, enum form form,
                                   const char *condition) {
    if (drawing->rows->text.at != drawing->text.at || form == BARS_FORM) return (struct phrase){""};
    return phrase("; or, if %s, add --cells %s", condition, row_forms[form].name);
}

/* ---- Rows of different lengths ---- */

static bool refuse_ragged_row(struct drawing *drawing, const struct row *row,
                              const struct row *model) {
    return refuse_drawing(drawing, row->text.at,
                          "this row, %s, has %d cell%s, but line %zu, %s, has %d; leave only the "
                          "rows, and give each the same number of cells",
                          quoted_text(row->text).text, row->count, plural((uint64_t)row->count),
                          line_at(drawing, model->text.at), quoted_text(model->text).text,
                          model->count);
}

static bool check_equal_rows(struct drawing *drawing) {
    const struct row *const model = drawing->rows;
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

/* The counts of the visible cells of floor. A letter that stands once or twice is a start or a
 * goal, and is not counted. */
struct visible_floor {
    size_t all;
    size_t plain; /* dots and numbers that stand more than once */
    size_t other; /* any other cells that stand more than once */
    size_t named; /* letters, or cells that stand once, which the command names as squares */
};

static struct visible_floor count_visible_floor(const struct drawing *drawing) {
    struct visible_floor floor = {0};
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        const bool letter = is_letter(byte_of(kind));
        if (kind->hole || (letter && kind->count <= 2) || is_run_of_holes(drawing, kind->text))
            continue;
        floor.all += kind->count;
        if ((letter || kind->count == 1) && is_named(drawing, kind)) floor.named += kind->count;
        if (kind->count == 1) continue;
        if (byte_of(kind) == '.' || is_numeric(kind->text))
            floor.plain += kind->count;
        else
            floor.other += kind->count;
    }
    return floor;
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

/* Returns an outer row or column that is all blanks, or NO_SIDE. */
static enum side blank_side(const struct drawing *drawing) {
    if (visible_width(drawing, drawing->rows) == 0) return TOP;
    if (visible_width(drawing, &drawing->rows[drawing->row_count - 1]) == 0) return BOTTOM;
    bool left = true, right = true;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        left = left && leading_blanks(drawing, row) > 0;
        right = right && visible_width(drawing, row) < row->count;
    }
    return left ? LEFT : right ? RIGHT : NO_SIDE;
}

static bool rows_end_together(const struct drawing *drawing) {
    const int32_t width = visible_width(drawing, drawing->rows);
    for (int32_t y = 1; y < drawing->row_count; y++)
        if (visible_width(drawing, &drawing->rows[y]) != width) return false;
    return true;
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
    return refuse_drawing(drawing, memchr(drawing->body.at, '\t', drawing->body.size),
                          "a tab stands for an unknown number of cells; write blanks in its place");
}

static bool check_no_indent(struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (leading_blanks(drawing, &drawing->rows[y]) == 0) return true;
    return refuse_drawing(
        drawing, drawing->rows->text.at,
        "every row begins with a blank; if it is an indent, remove it%s",
        offer_of_form(drawing, PACKED_FORM, "every line is a row and the blank is a cell").text);
}

static bool right_side_is_holes(const struct drawing *drawing) {
    const int32_t width = visible_width(drawing, drawing->rows);
    if (width == 0 || !rows_end_together(drawing)) return false;
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (!drawing->kinds[cells_of(drawing, &drawing->rows[y])[width - 1]].hole) return false;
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

static bool has_blanks_in_odd_columns(const struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct text rest = drawing->rows[y].text;
        for (bool odd = false; rest.size > 0; odd = !odd)
            if (space_size(take_symbol(&rest)) == 0 && odd) return false;
    }
    return true;
}

static bool refuse_lack_of_floor(struct drawing *drawing) {
    const struct phrase offer =
        has_blanks_in_odd_columns(drawing)
            ? offer_of_form(drawing, SPACED_FORM, "every second column is a gap")
            : (struct phrase){""};
    return refuse_drawing(drawing, drawing->rows->text.at,
                          "no cell between the blanks is floor, so the blanks may be; write a dot "
                          "for each square of floor%s",
                          offer.text);
}

static bool refuse_blank_side(struct drawing *drawing, enum side side) {
    const struct phrase offer =
        offer_of_form(drawing, drawing->form, "every line is a row and the blanks are cells");
    return refuse_side(
        drawing, side,
        phrase("is blank, and may be floor or a margin; if it is a margin, remove it%s", offer.text)
            .text);
}

static bool blanks_are_cells(const struct drawing *drawing, struct visible_floor floor) {
    if (floor.all == 0 || drawing->kinds[BLANK_KIND].listed || has_blank_inside_rows(drawing))
        return true;
    /* Named squares, as @ and $ in "@,#,$" over ",,", count only if the rows would be refused. */
    return floor.named == floor.all &&
           (blank_side(drawing) != NO_SIDE || !rows_end_together(drawing));
}

bool drop_margins(struct drawing *drawing) {
    if (drawing->layout == LABELLED_ROWS) return check_equal_rows(drawing);
    const struct visible_floor floor = count_visible_floor(drawing);
    const bool is_packed = drawing->form == PACKED_FORM;
    const bool are_cells = blanks_are_cells(drawing, floor);
    if (is_packed && right_side_is_holes(drawing)) drop_blanks_after_rows(drawing);
    if (!are_cells) {
        const enum side side = floor.plain > floor.other ? NO_SIDE : blank_side(drawing);
        if (side != NO_SIDE) return refuse_blank_side(drawing, side);
        drop_blanks_round_rows(drawing);
        return check_equal_rows(drawing);
    }
    if (drawing->form == BLANKS_FORM && drawing->layout == PLAIN_LINES && floor.all == 0 &&
        drawing->kinds[BLANK_KIND].count == 0)
        return refuse_lack_of_floor(drawing);
    if (!is_packed) return check_equal_rows(drawing);
    if (drawing->layout == PLAIN_LINES && !check_no_indent(drawing)) return false;
    return check_no_tab(drawing) && fill_short_rows(drawing);
}

bool measure_stated_rows(struct drawing *drawing) {
    if (row_forms[drawing->form].separator != '\0') return check_equal_rows(drawing);
    set_width(drawing, longest_row(drawing));
    return check_no_tab(drawing);
}
