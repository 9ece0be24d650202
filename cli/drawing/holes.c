/* Steps 6 and 7 of the grammar: which kinds of cell are holes. */
#include "cli/fields/number.h"
#include "refusal.h"

enum { MOST_LONE_LETTERS = 2 };

static struct kind *find_kind(const struct drawing *drawing, char byte) {
    for (size_t i = 0; i < drawing->kind_count; i++)
        if (byte_of(&drawing->kinds[i]) == byte && drawing->kinds[i].count > 0)
            return &drawing->kinds[i];
    return NULL;
}

/* A control character or a missing value is a cell only if a list names it. */
static bool check_unlisted_cells(struct drawing *drawing) {
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct text cell = drawing->kinds[i].text;
        if (drawing->kinds[i].listed) continue;
        if ((uint8_t)*cell.at < ' ')
            return refuse_drawing(drawing, cell.at, "%s is a control character, and no cell",
                                  quoted_text((struct text){cell.at, 1}).text);
        if (is_missing_value(cell))
            return refuse_drawing(drawing, cell.at,
                                  "%s is an error or a missing value; correct the cell, or list it "
                                  "with --blocked if it is a hole, or with --open if it is floor",
                                  quoted_text(cell).text);
    }
    return true;
}

/* ---- Step 6: with no list ---- */

static bool refuse_doubtful_kind(struct drawing *drawing, const struct kind *kind) {
    /* The text of the blank's kind and of the tab's kind is not in the drawing. */
    const bool is_visible = kind >= &drawing->kinds[FIRST_VISIBLE_KIND];
    return refuse_drawing(drawing, is_visible ? kind->text.at : drawing->rows->text.at,
                          "%s may be a hole or floor; the cells are %s; list the holes with "
                          "--blocked, or the floor with --open",
                          quoted_text(kind->text).text, shown_kinds(drawing, NULL).text);
}

static bool find_holes_of_moving_ai_map(struct drawing *drawing) {
    for (size_t i = 0; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        kind->hole = is_one_of(byte_of(kind), "@OTWotw");
        if (kind->count > 0 && !kind->hole && !is_one_of(byte_of(kind), ".GSEgse"))
            return refuse_doubtful_kind(drawing, kind);
    }
    return true;
}

/* X and x are walls as often as they are goals, so they do not count as letters here. */
static bool is_marking_letter(const struct kind *kind) {
    return is_letter(byte_of(kind)) && lower_case(byte_of(kind)) != 'x';
}

static bool letters_are_floor(const struct drawing *drawing) {
    size_t letters = 0;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        if (!is_marking_letter(&drawing->kinds[i])) continue;
        if (drawing->kinds[i].count > 1 || ++letters > MOST_LONE_LETTERS) return false;
    }
    return true;
}

static bool are_usual_holes(const struct drawing *drawing, const struct kind *kind) {
    const bool has_usual_floor = find_kind(drawing, '.') || find_kind(drawing, ' ');
    return byte_of(kind) == '#' ||
           (is_one_of(byte_of(kind), "*@Xx") && kind->count > 1 && has_usual_floor);
}

static bool may_be_hole(const struct kind *kind, bool letters_open) {
    return byte_of(kind) != '.' && !(letters_open && is_marking_letter(kind));
}

static bool find_usual_holes(struct drawing *drawing) {
    const bool letters_open = letters_are_floor(drawing);
    size_t candidates = 0;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++)
        candidates += may_be_hole(&drawing->kinds[i], letters_open);
    bool has_holes = false;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        if (!may_be_hole(kind, letters_open)) continue;
        const bool is_usual = are_usual_holes(drawing, kind);
        /* "S.XX.E" shows its holes by itself, so X stays a hole even if the command names it. */
        if (is_named(drawing, kind) && !(is_usual && candidates == 1)) continue;
        if (has_holes || !is_usual) return refuse_doubtful_kind(drawing, kind);
        has_holes = kind->hole = kind->listed = true;
    }
    return true;
}

/* ---- Step 7: with a list ---- */

/* What the items of a list have named. */
struct matches {
    bool any;
    const struct list_item *unmatched_word; /* the first word that names no cell, or NULL */
};

/* Marks the kinds that an item names, and returns whether the drawing has any such cell. `values`
 * holds each kind's number. If `is_set`, the item is taken as a set of characters. */
static bool mark_item(struct drawing *drawing, const struct list_item *item, bool is_set,
                      const double *values) {
    const struct text word =
        without_style(item->text.size > 1 ? without_margins(item->text) : item->text);
    bool any = false;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        const bool named = is_set ? item_has_symbol(item, kind->text)
                                  : same_text(word, kind->text) || item_has_number(item, values[i]);
        kind->listed |= named;
        any |= named && kind->count > 0;
    }
    return any;
}

static struct matches apply_list(struct drawing *drawing) {
    const struct cell_list *const list = &drawing->options->list;
    double *const values = allocate(drawing->kind_count, sizeof *values);
    bool all_short = true;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        values[i] = number_in(drawing->kinds[i].text);
        all_short &= is_one_symbol(drawing->kinds[i].text);
    }
    struct matches matches = {.any = false};
    for (size_t i = 0; i < item_count(list); i++) {
        const struct list_item *const item = list_item(list, i);
        const bool is_set = !separator_of(drawing) || (all_short && is_word_item(item));
        if (mark_item(drawing, item, is_set, values))
            matches.any = true;
        else if (is_word_item(item) && !is_one_symbol(item->text) && !matches.unmatched_word)
            matches.unmatched_word = item;
    }
    free(values);
    struct kind *const comma = find_kind(drawing, ',');
    if (comma && !separator_of(drawing) && list->has_commas) matches.any = comma->listed = true;

    for (size_t i = 0; i < drawing->kind_count; i++)
        drawing->kinds[i].hole = drawing->kinds[i].listed == (list->kind == BLOCKED_LIST);
    return matches;
}

static bool check_no_leading_zero(struct drawing *drawing) {
    const struct cell_list *const list = &drawing->options->list;
    for (size_t i = 0; i < item_count(list); i++) {
        const struct text item = list_item(list, i)->text;
        if (item.size > 1 && item.at[0] == '0' && is_digit(item.at[1]) && is_numeric(item))
            return refuse_drawing(drawing, drawing->rows->text.at,
                                  "%s in %s may be a number or its digits; write a number with no "
                                  "zero in front, and digits with commas, as in 0,1",
                                  quoted_text(item).text, list_option(list->kind));
    }
    return true;
}

/* Whether the list may have been meant for these cells, which it does not name. */
static bool may_be_meant(const struct drawing *drawing, const struct kind *kind) {
    const bool is_lone_letter = is_letter(byte_of(kind)) && kind->count == 1;
    return !kind->listed && !is_named(drawing, kind) && !is_lone_letter;
}

/* Whether the cells that the list leaves are of two kinds, so that one kind may be what was meant.
 * Blanks are a kind, unless they may be margins round a floor of dots or zeros. */
static bool has_second_kind(const struct drawing *drawing) {
    const struct kind *first = NULL;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        if (!may_be_meant(drawing, &drawing->kinds[i])) continue;
        if (first) return true;
        first = &drawing->kinds[i];
    }
    const struct kind *const blank = find_kind(drawing, ' ');
    return first && blank && !blank->listed && !is_one_of(byte_of(first), ".0");
}

static bool is_list_of_numbers(const struct cell_list *list) {
    for (size_t i = 0; i < item_count(list); i++)
        if (is_word_item(list_item(list, i))) return false;
    return true;
}

static bool check_unmatched_item(struct drawing *drawing, struct matches matches) {
    const struct cell_list *const list = &drawing->options->list;
    if (matches.any && !matches.unmatched_word) return true;
    if (!has_second_kind(drawing) && (matches.any || list->kind == BLOCKED_LIST)) return true;
    const struct list_item *const item =
        matches.unmatched_word ? matches.unmatched_word : list_item(list, 0);
    return refuse_drawing(drawing, drawing->rows->text.at,
                          "%s in %s names no cell; the cells are %s; correct the list, which is "
                          "written like wall,1,54-83, or take that item out",
                          quoted_text(item->text).text, list_option(list->kind),
                          shown_kinds(drawing, NULL).text);
}

/* With --cells, '#' may be floor beside the holes that the list names. */
static bool check_hash_is_listed(struct drawing *drawing, struct matches matches) {
    const struct kind *const hash = find_kind(drawing, '#');
    if (!hash || hash->listed || is_named(drawing, hash) || (is_stated(drawing) && matches.any) ||
        drawing->options->list.kind == OPEN_LIST)
        return true;
    return refuse_drawing(drawing, hash->text.at,
                          "'#' is not in the list of --blocked; the cells are %s; if '#' is a hole "
                          "too, add --blocked '#', and otherwise list the floor with --open",
                          shown_kinds(drawing, NULL).text);
}

static bool find_listed_holes(struct drawing *drawing) {
    if (separator_of(drawing) && !check_no_leading_zero(drawing)) return false;
    const struct matches matches = apply_list(drawing);
    if (!check_unlisted_cells(drawing)) return false;
    /* With --cells, one list of tiles may serve many layers, some of which have none of them. */
    if (is_stated(drawing) && is_list_of_numbers(&drawing->options->list)) return true;
    return check_unmatched_item(drawing, matches) && check_hash_is_listed(drawing, matches);
}

bool find_holes(struct drawing *drawing) {
    if (drawing->options->list.kind != NO_LIST) return find_listed_holes(drawing);
    if (!check_unlisted_cells(drawing)) return false;
    return drawing->layout == MOVING_AI_MAP ? find_holes_of_moving_ai_map(drawing)
                                            : find_usual_holes(drawing);
}
