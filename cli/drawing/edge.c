/* Step 10 of the grammar: cells that stand only at the edge may be no part of the maze. */
#include "edge.h"
#include "cli/fields/number.h"

enum { MOST_STRANGE_KINDS = 2 }; /* as many as a start and a goal */

struct side_cells {
    int32_t count;
    uint16_t kinds[MOST_UNCUT_SIDE];
};

static void list_side(const struct drawing *drawing, enum side side, struct side_cells *cells) {
    if (side == TOP || side == BOTTOM) {
        const struct row *const row = &drawing->rows[side == TOP ? 0 : drawing->row_count - 1];
        cells->count = row->count;
        for (int32_t x = 0; x < row->count; x++)
            cells->kinds[x] = cells_of(drawing, row)[x];
        return;
    }
    cells->count = drawing->row_count;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        const int32_t x = side == LEFT ? 0 : max32(drawing->width, row->count) - 1;
        cells->kinds[y] = x >= 0 && x < row->count ? cells_of(drawing, row)[x] : BLANK_KIND;
    }
}

static bool is_word_or_number(const struct kind *kind) {
    return is_letter(*kind->text.at) || is_digit(*kind->text.at) || is_numeric(kind->text) ||
           is_name(kind->text);
}

/* Whether a kind of cell belongs to the maze wherever it stands. */
static bool is_known(const struct drawing *drawing, size_t index) {
    const struct kind *const kind = &drawing->kinds[index];
    return index < FIRST_VISIBLE_KIND || kind->listed || is_named(drawing, kind) ||
           byte_of(kind) == '.';
}

/* ---- One side ---- */

static bool counts_up_from(const struct drawing *drawing, const struct side_cells *cells,
                           int32_t first) {
    const int64_t start = parse_number(drawing->kinds[cells->kinds[first]].text).value;
    for (int32_t i = first; i < cells->count; i++) {
        const struct number number = parse_number(drawing->kinds[cells->kinds[i]].text);
        if (number.kind != WHOLE || start > 1 || number.value != start + i - first) return false;
    }
    return true;
}

/* Whether the cells are 0, 1, 2 and so on, or 1, 2, 3, perhaps after a corner that is no number. */
static bool counts_up(const struct drawing *drawing, const struct side_cells *cells) {
    if (cells->count < 3) return false;
    const uint16_t corner = cells->kinds[0];
    if (is_numeric(drawing->kinds[corner].text)) return counts_up_from(drawing, cells, 0);
    return (corner == BLANK_KIND || cells->count > 3) && counts_up_from(drawing, cells, 1);
}

/* A side's own cells are those of the kinds that stand on that side alone. */
struct side_tally {
    int32_t visible, own;
    int32_t own_text, own_numbers, own_lone_letters;
    int32_t own_kinds_of_text;
};

static struct side_tally tally_side(const struct drawing *drawing, const struct side_cells *cells) {
    uint16_t counts[MOST_KINDS] = {0};
    for (int32_t i = 0; i < cells->count; i++)
        counts[cells->kinds[i]]++;
    struct side_tally tally = {0};
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        tally.visible += counts[i];
        if (counts[i] < kind->count || is_known(drawing, i) || byte_of(kind) == '#') continue;
        tally.own += counts[i];
        if (is_word_or_number(kind)) {
            tally.own_text += counts[i];
            tally.own_kinds_of_text++;
        }
        if (is_numeric(kind->text)) tally.own_numbers += counts[i];
        tally.own_lone_letters += is_lone_letter(kind);
    }
    return tally;
}

/* Labels at the bottom or on the right are rare, so there a run of 0, 1, 2 is taken for tiles,
 * unless one of its numbers stands nowhere else. */
static bool is_labels(const struct drawing *drawing, enum side side,
                      const struct side_cells *cells) {
    return counts_up(drawing, cells) &&
           (side == TOP || side == LEFT || tally_side(drawing, cells).own > 0);
}

enum side_look look_at_side(const struct drawing *drawing, enum side side) {
    struct side_cells cells;
    list_side(drawing, side, &cells);
    if (is_labels(drawing, side, &cells)) return LIKE_TEXT;
    const bool is_whole_board = side <= BOTTOM ? drawing->row_count == 1 : drawing->width == 1;
    const struct side_tally tally = tally_side(drawing, &cells);
    const bool only_marks = tally.own == tally.own_lone_letters && tally.own <= MOST_STRANGE_KINDS;
    if (is_whole_board || only_marks) return LIKE_THE_MAZE;
    /* In packed rows, "10x10* o12" is text, though most of its characters are cells elsewhere. */
    if (drawing->form == PACKED_FORM && side <= BOTTOM &&
        tally.own_kinds_of_text > MOST_STRANGE_KINDS)
        return LIKE_TEXT;
    if (2 * tally.own <= tally.visible) return LIKE_THE_MAZE;
    if (2 * tally.own_text <= tally.own) return LIKE_FRAME;
    const bool is_tiles = tally.own_numbers == tally.own && tally.visible == cells.count &&
                          drawing->form != PACKED_FORM && drawing->width > 0;
    return is_tiles ? LIKE_TILES : LIKE_TEXT;
}

void advise_removal(struct drawing *drawing, enum side side) {
    const struct row *const last = &drawing->rows[drawing->row_count - 1];
    if (side == TOP)
        set_mend(drawing, "if line %zu is a title, a header or a wrong size, remove it",
                 line_at(drawing, drawing->rows->text.at));
    else if (side == BOTTOM)
        set_mend(drawing, "if line %zu is a legend or labels, remove it",
                 line_at(drawing, last->text.at));
    else
        set_mend(drawing, "if the %s column is labels, remove it", side == LEFT ? "first" : "last");
}

/* Whether a row holds nothing but blanks and numbers of its own, as a wrong size "4 3" does. */
static bool is_only_numbers(const struct drawing *drawing, const struct side_cells *cells) {
    const struct side_tally tally = tally_side(drawing, cells);
    return drawing->row_count > 1 && tally.visible > 0 && tally.visible < cells->count &&
           tally.own_numbers == tally.visible;
}

static bool check_side(struct drawing *drawing, enum side side) {
    static const char *const names[] = {"first row", "last row", "first column", "last column"};
    struct side_cells cells;
    list_side(drawing, side, &cells);
    const bool counts = is_labels(drawing, side, &cells);
    if (!counts && !(side <= BOTTOM && is_only_numbers(drawing, &cells))) return true;
    advise_removal(drawing, side);
    const struct row *const row = &drawing->rows[side == BOTTOM ? drawing->row_count - 1 : 0];
    return refuse_drawing(drawing, row->text.at, "the %s %s", names[side],
                          counts ? "counts up, as labels do"
                                 : "holds only numbers that are not the drawing's size");
}

/* ---- The whole ring ---- */

static void count_ring(const struct drawing *drawing, uint16_t counts[MOST_KINDS]) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct row *const row = &drawing->rows[y];
        const bool is_outer = y == 0 || y == drawing->row_count - 1;
        const int32_t step = is_outer ? 1 : max32(drawing->width - 1, 1);
        for (int32_t x = 0; x < row->count; x += step)
            counts[cells_of(drawing, row)[x]]++;
    }
}

static size_t commonest_unlisted_kind(const struct drawing *drawing) {
    const struct kind *const kinds = drawing->kinds;
    size_t commonest = BLANK_KIND, most = 0;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        if (i == TAB_KIND || kinds[i].listed || kinds[i].count <= most) continue;
        commonest = i;
        most = kinds[i].count;
    }
    return commonest;
}

/* The kinds that stand only on the ring, and that nothing shows to be part of the maze. */
struct strangers {
    const struct kind *first;
    size_t count;
    bool all_marks;           /* Each is a letter, a number or a word that stands once. */
    bool are_frame;           /* The first corner is one of them, and is a mark such as +. */
    struct long_phrase shown; /* 'a' 'b' */
    struct long_phrase list;  /* a,b, or ab for packed rows */
};

static void add_stranger(struct strangers *strangers, const struct kind *kind, enum form form) {
    enum { MOST_SHOWN = 12 };
    if (strangers->count++ == 0) strangers->first = kind;
    strangers->all_marks &= kind->count == 1 && is_word_or_number(kind);
    if (strangers->count > MOST_SHOWN) return;
    strangers->shown = long_phrase("%s%s ", strangers->shown.text, quoted_text(kind->text).text);
    const bool needs_comma = strangers->count > 1 && form != PACKED_FORM;
    strangers->list = long_phrase("%s%s%.*s", strangers->list.text, needs_comma ? "," : "",
                                  (int)min_size(kind->text.size, 256), kind->text.at);
}

static bool refuse_strangers(struct drawing *drawing, const struct strangers *strangers) {
    const struct long_phrase list = shell_word(strangers->list.text);
    const char *const they_are = strangers->count == 1 ? "it is" : "they are";
    const bool lists_floor = drawing->options->list.kind == OPEN_LIST;
    set_mend(drawing, "if %s %s, add %s %s", they_are, lists_floor ? "floor" : "wall",
             list_option(drawing->options->list.kind), list.text);
    if (lists_floor || !strangers->are_frame)
        offer_form(drawing, drawing->form,
                   phrase("%s %s", they_are, lists_floor ? "wall" : "floor").text);
    return refuse_drawing(drawing, strangers->first->text.at,
                          "%sstand%s only at the edge, as a frame, a title or labels do",
                          strangers->shown.text, strangers->count == 1 ? "s" : "");
}

bool check_edge(struct drawing *drawing) {
    for (enum side side = TOP; side < SIDE_COUNT; side++)
        if (!check_side(drawing, side)) return false;
    uint16_t on_ring[MOST_KINDS] = {0};
    count_ring(drawing, on_ring);
    const size_t commonest = commonest_unlisted_kind(drawing);
    struct strangers strangers = {.all_marks = true};
    for (size_t i = 0; i < drawing->kind_count; i++)
        if (on_ring[i] == drawing->kinds[i].count && !is_known(drawing, i) && i != commonest)
            add_stranger(&strangers, &drawing->kinds[i], drawing->form);
    if (strangers.count <= MOST_STRANGE_KINDS && strangers.all_marks) return true;

    const struct kind *const corner = &drawing->kinds[*cells_of(drawing, drawing->rows)];
    strangers.are_frame = strangers.first == corner && !is_word_or_number(corner);
    /* The long sides of a frame may be the commonest cell, and the advice must name them too. */
    if (strangers.are_frame && on_ring[commonest] == drawing->kinds[commonest].count &&
        !is_known(drawing, commonest))
        add_stranger(&strangers, &drawing->kinds[commonest], drawing->form);
    return refuse_strangers(drawing, &strangers);
}
