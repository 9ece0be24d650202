/* Steps 6 and 7 of the grammar: which kinds of cell are holes. */
#include "refusal.h"

enum { MOST_LONE_LETTERS = 2 };

#define ASK_FOR_LIST "list the holes with --blocked, or the floor with --open"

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

static bool find_holes_of_moving_ai_map(struct drawing *drawing) {
    for (size_t i = 0; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        kind->hole = is_one_of(byte_of(kind), "@OTWotw");
        if (kind->count == 0 || kind->hole || is_one_of(byte_of(kind), ".GSEgse")) continue;
        return refuse_drawing(
            drawing, i < FIRST_VISIBLE_KIND ? drawing->rows->text.at : kind->text.at,
            "%s is no terrain of a Moving AI map; the cells are %s; " ASK_FOR_LIST,
            quoted_text(kind->text).text, shown_kinds(drawing, NULL).text);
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

static bool has_usual_floor(const struct drawing *drawing) {
    return find_kind(drawing, '.') || find_kind(drawing, ' ');
}

static bool are_usual_holes(const struct drawing *drawing, const struct kind *kind) {
    return byte_of(kind) == '#' ||
           (is_one_of(byte_of(kind), "*@Xx") && kind->count > 1 && has_usual_floor(drawing));
}

static bool may_be_hole(const struct kind *kind, bool letters_open) {
    return byte_of(kind) != '.' && !(letters_open && is_marking_letter(kind));
}

/* Whether the drawing shows by itself what its holes are, as "S.XX.E" does. The cells that the
 * command names as squares then change nothing. */
static bool shows_its_holes(const struct drawing *drawing, bool letters_open) {
    size_t candidates = 0;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        if (!may_be_hole(kind, letters_open)) continue;
        if (++candidates > 1 || !are_usual_holes(drawing, kind)) return false;
    }
    return true;
}

bool find_holes_without_list(struct drawing *drawing) {
    if (!check_unlisted_cells(drawing)) return false;
    if (drawing->layout == MOVING_AI_MAP) return find_holes_of_moving_ai_map(drawing);
    const bool letters_open = letters_are_floor(drawing);
    const bool named_open = !shows_its_holes(drawing, letters_open);
    bool has_holes = false;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        if (!may_be_hole(kind, letters_open) || (named_open && is_named(drawing, kind))) continue;
        if (has_holes || !are_usual_holes(drawing, kind))
            return refuse_drawing(drawing, kind->text.at,
                                  "%s may be a hole or floor; the cells are %s; " ASK_FOR_LIST,
                                  quoted_text(kind->text).text, shown_kinds(drawing, NULL).text);
        has_holes = kind->hole = kind->listed = true;
    }
    return true;
}

/* ---- Step 7: with a list ---- */

/* How the items of a list are to be taken in one drawing. */
struct matching {
    bool in_columns; /* The rows are packed or spaced, so every item is a set of characters. */
    bool all_short;  /* Every cell is one character, so a word is a set of characters. */
    double *values;  /* each kind's number, or NAN */
};

/* Marks the kinds that an item names, and returns whether the drawing has any such cell. */
static bool mark_item(struct drawing *drawing, const struct matching *matching,
                      const struct list_item *item) {
    const bool is_set = matching->in_columns || (matching->all_short && item->kind == WORD_ITEM);
    const struct text word = item->text.size > 1 ? without_margins(item->text) : item->text;
    bool any = false;
    for (size_t i = 0; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        bool named = false;
        if (is_set)
            named = item_has_symbol(item, kind->text);
        else
            named = same_text(without_style(word), kind->text) ||
                    (item->kind != WORD_ITEM && item_has_number(item, matching->values[i]));
        kind->listed |= named;
        any |= named && kind->count > 0;
    }
    return any;
}

static bool has_leading_zero(const struct list_item *item) {
    return item->kind == NUMBER_ITEM && item->text.size > 1 && item->text.at[0] == '0' &&
           is_digit(item->text.at[1]);
}

static bool check_no_leading_zero(struct drawing *drawing) {
    const struct cell_list *const list = &drawing->options->list;
    for (size_t i = 0; i < item_count(list); i++)
        if (has_leading_zero(list_item(list, i)))
            return refuse_drawing(drawing, drawing->rows->text.at,
                                  "%s in %s may be a number or its digits; write a number with no "
                                  "zero in front, and digits with commas, as in 0,1",
                                  quoted_text(list_item(list, i)->text).text,
                                  list_option(list->kind));
    return true;
}

/* Whether the list may have been meant for these cells, which it does not name. */
static bool may_be_meant(const struct drawing *drawing, const struct kind *kind) {
    return !kind->listed && !is_named(drawing, kind) && !is_lone_letter(kind);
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
        if (list_item(list, i)->kind == WORD_ITEM) return false;
    return true;
}

/* What the items of a list have named. */
struct matches {
    bool any;
    const struct list_item *unmatched_word; /* the first word that names no cell, or NULL */
};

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

static struct matches apply_list(struct drawing *drawing, bool in_columns) {
    struct matching matching = {in_columns, .all_short = true,
                                .values = allocate(drawing->kind_count, sizeof *matching.values)};
    for (size_t i = 0; i < drawing->kind_count; i++) {
        matching.all_short &= is_one_symbol(drawing->kinds[i].text);
        matching.values[i] = number_in(drawing->kinds[i].text);
    }
    const struct cell_list *const list = &drawing->options->list;
    struct matches matches = {.any = false};
    for (size_t i = 0; i < item_count(list); i++) {
        const struct list_item *const item = list_item(list, i);
        const bool is_word = item->kind == WORD_ITEM && !is_one_symbol(item->text);
        if (mark_item(drawing, &matching, item))
            matches.any = true;
        else if (is_word && !matches.unmatched_word)
            matches.unmatched_word = item;
    }
    free(matching.values);
    struct kind *const comma = find_kind(drawing, ',');
    if (comma && in_columns && list->has_commas) matches.any = comma->listed = true;

    for (size_t i = 0; i < drawing->kind_count; i++)
        drawing->kinds[i].hole = drawing->kinds[i].listed == (list->kind == BLOCKED_LIST);
    return matches;
}

bool find_holes_by_list(struct drawing *drawing) {
    const bool in_columns = row_forms[drawing->form].separator == '\0';
    if (!in_columns && !check_no_leading_zero(drawing)) return false;
    const struct matches matches = apply_list(drawing, in_columns);
    if (!check_unlisted_cells(drawing)) return false;
    /* With --cells, one list of tiles may serve many layers, some of which have none of them. */
    if (is_stated(drawing) && is_list_of_numbers(&drawing->options->list)) return true;
    return check_unmatched_item(drawing, matches) && check_hash_is_listed(drawing, matches);
}
