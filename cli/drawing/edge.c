/* Step 10 of the grammar: a side may be a frame, a title, a legend or labels, and no part of the
 * maze. A cell is "foreign" if its kind stands only at the edge, and nothing shows that the kind
 * belongs to the maze. */
#include "cli/fields/number.h"
#include "refusal.h"

enum { MOST_MARKS = 2 }; /* as many as a start and a goal */

static int32_t side_length(const struct drawing *drawing, enum side side) {
    return side <= BOTTOM ? drawing->width : drawing->row_count;
}

/* The kind of a side's cell, where `index` counts from the left or from the top. */
static const struct kind *kind_on_side(const struct drawing *drawing, enum side side,
                                       int32_t index) {
    const int32_t x = side == LEFT ? 0 : side == RIGHT ? drawing->width - 1 : index;
    const int32_t y = side == TOP ? 0 : side == BOTTOM ? drawing->row_count - 1 : index;
    const struct row *const row = &drawing->rows[y];
    return &drawing->kinds[x < row->count ? cells_of(drawing, row)[x] : BLANK_KIND];
}

/* ---- Foreign cells ---- */

static void count_edge(struct drawing *drawing) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        const bool is_outer = y == 0 || y == drawing->row_count - 1;
        const int32_t step = is_outer ? 1 : max32(drawing->width - 1, 1);
        for (int32_t x = 0; x < row->count; x += step)
            drawing->kinds[cells_of(drawing, row)[x]].count_at_edge++;
    }
}

static bool is_unlisted_at_edge(const struct kind *kind) {
    return kind->count_at_edge == kind->count && !kind->listed && !is_one_of(byte_of(kind), ". \t");
}

/* The commonest cell that no list names is the floor, or with --open the wall. */
static const struct kind *commonest_unlisted_kind(const struct drawing *drawing) {
    const struct kind *commonest = NULL;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        if (i != TAB_KIND && !kind->listed && (!commonest || kind->count > commonest->count))
            commonest = kind;
    }
    return commonest;
}

static bool is_mark(const struct kind *kind) {
    const struct text cell = kind->text;
    return kind->count == 1 &&
           (is_letter(*cell.at) || is_digit(*cell.at) || is_numeric(cell) || is_name(cell));
}

static bool is_word(const struct kind *kind) {
    return !is_one_symbol(kind->text) && !is_numeric(kind->text);
}

static bool lists_a_word(const struct drawing *drawing) {
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++)
        if (drawing->kinds[i].listed && is_word(&drawing->kinds[i])) return true;
    return false;
}

/* The counts of a side's cells. */
struct side_tally {
    int32_t visible, foreign;
    int32_t foreign_marks; /* letters, numbers and words that stand once */
    int32_t
        own_text; /* numbers that stand only on this side, and such words if no word is listed */
};

static struct side_tally tally_side(const struct drawing *drawing, enum side side) {
    uint16_t *const counts = allocate(drawing->kind_count, sizeof *counts);
    for (int32_t i = 0; i < side_length(drawing, side); i++)
        counts[kind_on_side(drawing, side, i) - drawing->kinds]++;
    const struct kind *const commonest = commonest_unlisted_kind(drawing);
    const bool words_are_cells = lists_a_word(drawing);
    struct side_tally tally = {0};
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        tally.visible += counts[i];
        if (!is_unlisted_at_edge(kind) || is_named(drawing, kind)) continue;
        const bool is_text = is_numeric(kind->text) || (is_word(kind) && !words_are_cells);
        if (is_text && counts[i] == kind->count) tally.own_text += counts[i];
        if (kind == commonest) continue;
        tally.foreign += counts[i];
        if (is_mark(kind)) tally.foreign_marks += counts[i];
    }
    free(counts);
    return tally;
}

static bool is_foreign_side(const struct drawing *drawing, enum side side,
                            struct side_tally tally) {
    const int32_t length = side_length(drawing, side);
    /* A drawing of one row is all edge, as "S.#/..#/..E" is. Each end of the row is only a cell. */
    if (drawing->row_count == 1 || drawing->width == 1)
        return tally.foreign > MOST_MARKS || tally.foreign_marks < tally.foreign;
    /* Blanks do not count towards the half, since they fill the line of a short title. */
    return tally.foreign == length ||
           (tally.foreign > MOST_MARKS && 2 * tally.foreign > tally.visible);
}

/* ---- Labels, titles and wrong sizes ---- */

static bool counts_up_from(const struct drawing *drawing, enum side side, int32_t first) {
    const int64_t start = parse_number(kind_on_side(drawing, side, first)->text).value;
    for (int32_t i = first; i < side_length(drawing, side); i++) {
        const struct number number = parse_number(kind_on_side(drawing, side, i)->text);
        if (number.kind != WHOLE || start > 1 || number.value != start + i - first) return false;
    }
    return true;
}

/* Whether the cells are 0, 1, 2 and so on, or 1, 2, 3, perhaps after a corner that is no number. */
static bool counts_up(const struct drawing *drawing, enum side side) {
    const int32_t length = side_length(drawing, side);
    if (length < 3) return false;
    const struct kind *const corner = kind_on_side(drawing, side, 0);
    if (is_numeric(corner->text)) return counts_up_from(drawing, side, 0);
    return (corner == &drawing->kinds[BLANK_KIND] || length > 3) &&
           counts_up_from(drawing, side, 1);
}

/* Labels at the bottom or on the right are rare, so there a run of 0, 1, 2 is taken for tiles,
 * unless one of its numbers is foreign. */
static bool is_labels(const struct drawing *drawing, enum side side, struct side_tally tally) {
    return counts_up(drawing, side) && (side == TOP || side == LEFT || tally.foreign > 0);
}

/* Whether a row holds only blanks and text that stands in no other row, as a wrong size "9 9" or a
 * spreadsheet's title "Level 1,,," does. */
static bool is_heading(const struct drawing *drawing, enum side side, struct side_tally tally) {
    return side <= BOTTOM && drawing->row_count > 1 && tally.visible < drawing->width &&
           tally.own_text > 0 && tally.own_text == tally.visible;
}

/* ---- The step ---- */

static bool check_side(struct drawing *drawing, enum side side) {
    const struct side_tally tally = tally_side(drawing, side);
    if (is_labels(drawing, side, tally))
        return refuse_side(drawing, side,
                           "counts up, as labels do; remove it, or if it is part of the maze, "
                           "state the drawing's form, as the command's --help shows");
    if (is_heading(drawing, side, tally))
        return refuse_side(drawing, side,
                           "holds only numbers or words that stand in no other row; remove a title "
                           "or a wrong size, or list the floor with --open");
    if (!is_foreign_side(drawing, side, tally)) return true;
    return refuse_side(
        drawing, side,
        "may be a frame, a title or labels, since these cells stand only at the edge: "
        "%s; remove what is no part of the maze, and list the rest with --blocked if it "
        "is wall, or with --open if it is floor",
        shown_kinds(drawing, is_unlisted_at_edge).text);
}

bool check_edge(struct drawing *drawing) {
    count_edge(drawing);
    for (enum side side = TOP; side < NO_SIDE; side++)
        if (!check_side(drawing, side)) return false;
    return true;
}
