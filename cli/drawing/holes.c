/* Steps 6 and 7 of the grammar: which kinds of cell are holes. */
#include "drawing.h"

#include <math.h>

enum { MOST_LONE_LETTERS = 2 };

static struct kind *find_kind(const struct drawing *drawing, char byte) {
    for (size_t i = 0; i < drawing->kind_count; i++)
        if (byte_of(&drawing->kinds[i]) == byte && drawing->kinds[i].count > 0)
            return &drawing->kinds[i];
    return NULL;
}

static bool check_no_control_character(struct drawing *drawing) {
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        const struct text cell = drawing->kinds[i].text;
        if ((uint8_t)*cell.at < ' ' && !drawing->kinds[i].listed)
            return refuse_drawing(drawing, cell.at, "%s is a control character, and no cell",
                                  quoted_text((struct text){cell.at, 1}).text);
    }
    return true;
}

/* ---- Step 6: with no list ---- */

static bool find_holes_of_moving_ai_map(struct drawing *drawing) {
    for (size_t i = 0; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        kind->hole = is_one_of(byte_of(kind), "@OTWotw");
        if (kind->count == 0 || kind->hole || is_one_of(byte_of(kind), ".GSEgse")) continue;
        set_mend(drawing, "list the holes with --blocked, or the floor with --open");
        return refuse_drawing(drawing,
                              i < FIRST_VISIBLE_KIND ? drawing->rows->text.at : kind->text.at,
                              "%s is no terrain of a Moving AI map", quoted_text(kind->text).text);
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

/* Ranks the kinds, so that the advice on a list names the one that is most like a wall. */
static size_t likeness_to_wall(const struct kind *kind) {
    static const char *const usual_walls[] = {"#", "wall", "%", "1", "@"};
    for (size_t i = 0; i < COUNT_OF(usual_walls); i++)
        if (is_text_of(kind->text, usual_walls[i])) return SIZE_MAX - i;
    const bool is_usual_floor = is_text_of(kind->text, "0") || is_text_of(kind->text, "-1");
    return is_usual_floor ? 0 : kind->count;
}

static bool refuse_lack_of_list(struct drawing *drawing, const struct kind *doubtful,
                                const struct kind *likeliest) {
    const bool has_lines = is_one_of(byte_of(likeliest), "+-|") && find_kind(drawing, '|');
    const struct text walls = has_lines ? text_of("+-|") : likeliest->text;
    set_mend(drawing,
             "if the holes are %s, add --blocked %s; otherwise list the holes with --blocked, or "
             "the floor with --open",
             quoted_text(walls).text,
             shell_word(long_phrase("%.*s", (int)walls.size, walls.at).text).text);
    return refuse_drawing(drawing, doubtful->text.at, "%s may be a hole or floor",
                          quoted_text(doubtful->text).text);
}

bool find_holes_without_list(struct drawing *drawing) {
    if (!check_no_control_character(drawing)) return false;
    if (drawing->layout == MOVING_AI_MAP) return find_holes_of_moving_ai_map(drawing);
    const bool letters_open = letters_are_floor(drawing);
    const struct kind *doubtful = NULL, *likeliest = NULL;
    bool has_holes = false;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        struct kind *const kind = &drawing->kinds[i];
        if (byte_of(kind) == '.' || is_named(drawing, kind) ||
            (letters_open && is_marking_letter(kind)))
            continue;
        if (!likeliest || likeness_to_wall(kind) > likeness_to_wall(likeliest)) likeliest = kind;
        if (!has_holes && are_usual_holes(drawing, kind))
            has_holes = kind->hole = kind->listed = true;
        else if (!doubtful || (is_lone_letter(doubtful) && !is_lone_letter(kind)))
            doubtful = kind;
    }
    return !doubtful || refuse_lack_of_list(drawing, doubtful, likeliest);
}

/* ---- Step 7: with a list ---- */

/* How the items of a list are to be taken in one drawing. */
struct matching {
    bool in_columns; /* The rows are packed or spaced, so every item is a set of characters. */
    bool all_short;  /* Every cell is one character, so a word is a set of characters. */
    double values[MOST_KINDS]; /* each kind's number, or NAN */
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

static bool refuse_leading_zero(struct drawing *drawing, const struct list_item *item) {
    set_mend(drawing, "write a number with no zero in front, and digits with commas, as in 0,1");
    return refuse_drawing(drawing, drawing->rows->text.at, "%s in %s may be a number or its digits",
                          quoted_text(item->text).text, list_option(drawing->options->list.kind));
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

static struct long_phrase unlisted_cells(const struct drawing *drawing) {
    enum { MOST_SHOWN = 12 };
    struct long_phrase cells = {""};
    size_t shown = 0;
    for (size_t i = FIRST_VISIBLE_KIND; i < drawing->kind_count; i++) {
        if (drawing->kinds[i].listed) continue;
        if (shown++ == MOST_SHOWN) return long_phrase("%s and more", cells.text);
        cells = long_phrase("%s %s", cells.text, quoted_text(drawing->kinds[i].text).text);
    }
    return cells;
}

/* `item` names no cell. With --cells that is only a warning, so that one list serves many layers.
 */
static bool check_unmatched(struct drawing *drawing, const struct list_item *item, bool any_match) {
    const enum list_kind kind = drawing->options->list.kind;
    const struct long_phrase found =
        long_phrase("%s in %s names no cell", quoted_text(item->text).text, list_option(kind));
    if (is_stated(drawing)) {
        drawing->warning = found;
        return true;
    }
    if (!has_second_kind(drawing) && (any_match || kind == BLOCKED_LIST)) return true;
    set_mend(drawing,
             "correct the list or take that item out: the other cells are%s, and a list "
             "is written like wall,1,54-83",
             unlisted_cells(drawing).text);
    return refuse_drawing(drawing, drawing->rows->text.at, "%s", found.text);
}

static bool check_hash_is_listed(struct drawing *drawing) {
    const struct kind *const hash = find_kind(drawing, '#');
    if (!hash || hash->listed || is_named(drawing, hash) || is_stated(drawing) ||
        drawing->options->list.kind == OPEN_LIST)
        return true;
    set_mend(drawing, "if it is a hole too, add --blocked '#'");
    offer_form(drawing, drawing->form, "it is floor");
    return refuse_drawing(drawing, hash->text.at, "'#' is not in the list of --blocked");
}

static bool apply_list(struct drawing *drawing, const struct matching *matching) {
    const struct cell_list *const list = &drawing->options->list;
    const struct list_item *unmatched_word = NULL;
    bool any_match = false;
    for (size_t i = 0; i < item_count(list); i++) {
        const struct list_item *const item = list_item(list, i);
        if (!matching->in_columns && has_leading_zero(item))
            return refuse_leading_zero(drawing, item);
        const bool matches = mark_item(drawing, matching, item);
        const bool is_word = item->kind == WORD_ITEM && !is_one_symbol(item->text);
        if (!matches && is_word && !unmatched_word) unmatched_word = item;
        any_match |= matches;
    }
    struct kind *const comma = find_kind(drawing, ',');
    if (comma && matching->in_columns && list->has_commas) any_match = comma->listed = true;

    for (size_t i = 0; i < drawing->kind_count; i++)
        drawing->kinds[i].hole = drawing->kinds[i].listed == (list->kind == BLOCKED_LIST);
    if (unmatched_word) return check_unmatched(drawing, unmatched_word, any_match);
    return any_match || check_unmatched(drawing, list_item(list, 0), false);
}

bool find_holes_by_list(struct drawing *drawing) {
    struct matching matching = {.in_columns = row_forms[drawing->form].separator == '\0',
                                .all_short = true};
    for (size_t i = 0; i < drawing->kind_count; i++) {
        matching.all_short &= is_one_symbol(drawing->kinds[i].text);
        matching.values[i] = number_in(drawing->kinds[i].text);
    }
    return apply_list(drawing, &matching) && check_hash_is_listed(drawing) &&
           check_no_control_character(drawing);
}
