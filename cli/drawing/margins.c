/* Step 8 of the grammar: whether blanks are margins or floor, and so how wide the board is. */
#include "cli/fields/number.h"
#include "refusal.h"
#include "rows.h"

/* The number of cells in a row, less the blanks at its end. */
static int32_t visible_width(const struct drawing *drawing, const struct row *row) {
    int32_t count = row->count;
    while (count > 0 && cells_of(drawing, row)[count - 1] < FIRST_VISIBLE_KIND)
        count--;
    return count;
}

/* ---- The width ---- */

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

static bool has_hole(const struct drawing *drawing, const struct row *row) {
    for (int32_t x = 0; x < row->count; x++)
        if (drawing->kinds[cells_of(drawing, row)[x]].hole) return true;
    return false;
}

/* Takes the width from `model`. If `may_fill`, blanks fill each shorter row that has a hole. A
 * short row with no hole may be a title. */
static bool fit_rows(struct drawing *drawing, const struct row *model, bool may_fill) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        if (row->count == model->count || (may_fill && has_hole(drawing, row))) continue;
        return refuse_drawing(drawing, row->text.at,
                              "this row, %s, has %d cell%s, but line %zu, %s, has %d; leave only "
                              "the rows, and give each the same number of cells",
                              quoted_text(row->text).text, row->count, plural((uint64_t)row->count),
                              line_at(drawing, model->text.at), quoted_text(model->text).text,
                              model->count);
    }
    set_width(drawing, model->count);
    return true;
}

static bool check_equal_rows(struct drawing *drawing) {
    return fit_rows(drawing, drawing->rows, false);
}

/* A longest row that ends in a visible cell shows the width, even if an editor has stripped the
 * other rows. */
static bool fill_short_rows(struct drawing *drawing) {
    const int32_t width = longest_row(drawing);
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (visible_width(drawing, &drawing->rows[y]) == width)
            return fit_rows(drawing, &drawing->rows[y], true);
    return check_equal_rows(drawing);
}

static bool check_no_tab(struct drawing *drawing) {
    const struct kind *const tab = &drawing->kinds[TAB_KIND];
    if (tab->count == 0 || tab->listed) return true;
    return refuse_drawing(drawing, memchr(drawing->body.at, '\t', drawing->body.size),
                          "a tab stands for an unknown number of cells; write blanks in its place");
}

/* ---- The visible floor ---- */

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

/* ---- The blanks round the visible cells ---- */

struct outline {
    int32_t first, last;       /* the first row and the last row that have a visible cell */
    int32_t indent;            /* the fewest blanks before a visible cell */
    size_t outer_blanks;       /* the blanks that stand between no two visible cells of their row */
    bool has_blank_right_side; /* Every row ends in a blank. */
    bool is_uneven;            /* The rows' last visible cells are not all in one column. */
    bool ends_in_holes;        /* Every row's last visible cell is a hole. */
};

static struct outline outline_of(const struct drawing *drawing) {
    struct outline outline = {.first = drawing->row_count,
                              .indent = MOST_UNCUT_SIDE,
                              .has_blank_right_side = true,
                              .ends_in_holes = true};
    const int32_t first_width = visible_width(drawing, drawing->rows);
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        const uint16_t *const cells = cells_of(drawing, row);
        const int32_t width = visible_width(drawing, row);
        int32_t indent = 0;
        while (indent < width && cells[indent] < FIRST_VISIBLE_KIND)
            indent++;
        outline.outer_blanks += (size_t)(indent + row->count - width);
        outline.has_blank_right_side &= width < row->count;
        outline.is_uneven |= width != first_width;
        outline.ends_in_holes &= width > 0 && drawing->kinds[cells[width - 1]].hole;
        if (width == 0) continue;
        outline.first = min32(outline.first, y);
        outline.last = y;
        outline.indent = min32(outline.indent, indent);
    }
    return outline;
}

/* Returns an outer row or column that is all blanks, or NO_SIDE. */
static enum side blank_side(const struct drawing *drawing, struct outline outline) {
    if (outline.first > 0) return TOP;
    if (outline.last < drawing->row_count - 1) return BOTTOM;
    return outline.indent > 0 ? LEFT : outline.has_blank_right_side ? RIGHT : NO_SIDE;
}

/* Drops the blanks at the end of each row, and `indent` blanks at its start. */
static void trim_rows(struct drawing *drawing, int32_t indent) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct row *const row = &drawing->rows[y];
        row->count = max32(visible_width(drawing, row) - indent, 0);
        if (row->count > 0) row->first += (size_t)indent;
    }
}

/* ---- Blanks that may be floor or not ---- */

/* The advice to state the form, which reads the same rows with every blank for a cell. There is no
 * such advice if --cells would also make a row of a size or of another line above the rows. */
static struct phrase offer_of_form(const struct drawing *drawing, enum form form) {
    if (drawing->rows->text.at != drawing->text.at || form == BARS_FORM) return (struct phrase){""};
    return phrase("; or, if every line is a row and the blanks are cells, add --cells %s",
                  row_forms[form].name);
}

static bool has_blanks_in_odd_columns(const struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct text rest = drawing->rows[y].text;
        for (bool odd = false; rest.size > 0; odd = !odd)
            if (space_size(take_symbol(&rest)) == 0 && odd) return false;
    }
    return true;
}

static bool refuse_lack_of_floor(struct drawing *drawing) {
    return refuse_drawing(
        drawing, drawing->rows->text.at,
        "no cell between the blanks is floor, so the blanks may be; write a dot "
        "for each square of floor%s",
        has_blanks_in_odd_columns(drawing) ? offer_of_form(drawing, SPACED_FORM).text : "");
}

static bool refuse_blank_side(struct drawing *drawing, enum side side) {
    return refuse_side(drawing, side,
                       "is blank, and may be floor or a margin; if it is a margin, remove it%s",
                       offer_of_form(drawing, drawing->form).text);
}

/* ---- The step ---- */

static bool blanks_are_cells(const struct drawing *drawing, struct visible_floor floor,
                             struct outline outline) {
    const size_t blanks = drawing->kinds[BLANK_KIND].count + drawing->kinds[TAB_KIND].count;
    if (floor.all == 0 || drawing->kinds[BLANK_KIND].listed || blanks > outline.outer_blanks)
        return true;
    /* Named squares, as @ and $ in "@,#,$" over ",,", count only if the rows would be refused. */
    return floor.named == floor.all &&
           (blank_side(drawing, outline) != NO_SIDE || outline.is_uneven);
}

bool drop_margins(struct drawing *drawing) {
    if (drawing->layout == LABELLED_ROWS) return check_equal_rows(drawing);
    const struct visible_floor floor = count_visible_floor(drawing);
    struct outline outline = outline_of(drawing);
    const bool are_cells = blanks_are_cells(drawing, floor, outline);
    if (drawing->form == PACKED_FORM && outline.ends_in_holes && !outline.is_uneven) {
        trim_rows(drawing, 0);
        outline.has_blank_right_side = false;
    }
    if (!are_cells) {
        const enum side side = blank_side(drawing, outline);
        if (side != NO_SIDE && floor.plain <= floor.other) return refuse_blank_side(drawing, side);
        keep_rows(drawing, outline.first, outline.last - outline.first + 1);
        trim_rows(drawing, outline.indent);
        return check_equal_rows(drawing);
    }
    if (drawing->form == BLANKS_FORM && drawing->layout == PLAIN_LINES && floor.all == 0 &&
        drawing->kinds[BLANK_KIND].count == 0)
        return refuse_lack_of_floor(drawing);
    if (drawing->form != PACKED_FORM) return check_equal_rows(drawing);
    if (drawing->layout == PLAIN_LINES && outline.indent > 0)
        return refuse_blank_side(drawing, LEFT);
    if (!check_no_tab(drawing)) return false;
    return drawing->kinds[BLANK_KIND].count > 0 ? fill_short_rows(drawing)
                                                : check_equal_rows(drawing);
}

bool measure_stated_rows(struct drawing *drawing) {
    if (separator_of(drawing)) return check_equal_rows(drawing);
    set_width(drawing, longest_row(drawing));
    return check_no_tab(drawing);
}
