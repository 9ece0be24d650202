/* The first part of step 5: what separates the cells of a row. */
#include "cells.h"
#include "cli/fields/number.h"
#include "refusal.h"
#include "rows.h"

#include <strings.h>

/* ---- Commas, semicolons, tabs and bars ---- */

static bool is_blank_line(struct text line) { return without_margins(line).size == 0; }

/* Returns the first row that has the separator, or NULL. A tab at an end of a line is a margin. */
static const struct row *row_with(const struct drawing *drawing, char separator) {
    for (int32_t y = 0; y < drawing->row_count; y++)
        if (has_byte(trimmed(drawing->rows[y].text), separator)) return &drawing->rows[y];
    return NULL;
}

/* Returns the first row that lacks the separator and is not blank, or NULL. */
static const struct row *row_without(const struct drawing *drawing, char separator) {
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct text line = drawing->rows[y].text;
        if (!has_byte(line, separator) && !is_blank_line(line)) return &drawing->rows[y];
    }
    return NULL;
}

/* ---- Blanks ---- */

static bool list_has_word(const struct cell_list *list, struct text word) {
    for (size_t i = 0; i < item_count(list); i++) {
        const struct text item = list_item(list, i)->text;
        if (item.size == word.size && strncasecmp(item.at, word.at, word.size) == 0) return true;
    }
    return false;
}

static bool list_has_name(const struct cell_list *list) {
    for (size_t i = 0; i < item_count(list); i++)
        if (is_name(list_item(list, i)->text)) return true;
    return false;
}

/* A missing value such as nan takes the place of a number, so it must not make the rows packed. */
static bool stands_for_number(struct text word) {
    return is_numeric(word) || is_missing_value(word);
}

/* "wall" is a name of a tile, but "XXXX" and "SX" are runs of packed cells. */
static bool is_tile_name(struct text word) {
    return word.size > 2 && is_name(word) && memcmp(word.at, word.at + 1, word.size - 1) != 0;
}

/* Whether the words between blanks are cells, as in "0 -1 S", or "wall sand sand". */
static bool words_are_cells(const struct drawing *drawing) {
    const struct cell_list *const list = &drawing->options->list;
    const bool may_be_listed = list_has_name(list);
    bool several = false, all_short = true, all_names = true, listed = false;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        struct text rest = drawing->rows[y].text;
        for (skip_space(&rest); rest.size > 0;) {
            const struct text word = take_cell(&rest, ' ', false);
            skip_space(&rest);
            several |= rest.size > 0;
            all_names = all_names && is_tile_name(word);
            if (word.size <= 1 || is_one_symbol(word) || stands_for_number(word)) continue;
            all_short = false;
            listed = listed || (may_be_listed && is_name(word) && list_has_word(list, word));
            if (!all_names && !may_be_listed) return false;
        }
    }
    return several && (all_short || all_names || listed);
}

/* Whether a line is like ". # .": characters one blank apart, with a dot among them. */
static bool is_spaced_dots(struct text line) {
    line = trimmed(line);
    for (size_t i = 0; i < line.size; i++)
        if ((line.at[i] == ' ') != (i % 2 == 1)) return false;
    return line.size > 3 && has_byte(line, '.');
}

/* Whether a line is like "S 0  12": short words between blanks, with a zero among them. */
static bool is_spaced_numbers(struct text line) {
    size_t words = 0;
    bool has_zero = false;
    for (skip_space(&line); line.size > 0; skip_space(&line), words++) {
        const struct text word = take_cell(&line, ' ', false);
        if (word.size > 1 && !stands_for_number(word) && !is_text_of(word, "...")) return false;
        has_zero |= is_text_of(word, "0");
    }
    return words > 2 && has_zero;
}

/* Half of the rows are enough, so that a header, or a slip as in ". .# .", cannot turn the blanks
 * of all the other rows into floor. */
static bool half_of_rows_are_spaced(const struct drawing *drawing) {
    int32_t count = 0;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct text line = drawing->rows[y].text;
        count += has_byte(line, ' ') && (is_spaced_dots(line) || is_spaced_numbers(line));
    }
    return 2 * count >= drawing->row_count;
}

/* ---- The step ---- */

/* Between separators, a line of white space alone holds no cell. */
static void drop_blank_lines_at_ends(struct drawing *drawing) {
    int32_t first = drawing->row_count, last = 0;
    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct text line = drawing->rows[y].text;
        if (is_blank_line(line) && !(drawing->form == TABS_FORM && has_byte(line, '\t'))) continue;
        first = min32(first, y);
        last = y;
    }
    keep_rows(drawing, first, last - first + 1);
}

static bool choose_separator_of_lines(struct drawing *drawing) {
    const struct cell_list *const list = &drawing->options->list;
    for (enum form form = COMMAS_FORM; form <= BARS_FORM; form++) {
        const char *const separator = &row_forms[form].separator;
        const struct row *const with = row_with(drawing, *separator);
        if (!with || list_has_symbol(list, (struct text){separator, 1})) continue;
        const struct row *const without = row_without(drawing, *separator);
        if (without && form == BARS_FORM) break;
        if (without)
            return refuse_drawing(drawing, without->text.at,
                                  "this line, %s, has no %s, but line %zu is %s; leave only the "
                                  "rows, with one separator throughout",
                                  quoted_text(without->text).text, row_forms[form].name,
                                  line_at(drawing, with->text.at), quoted_text(with->text).text);
        drawing->form = form;
        return true;
    }
    const bool between_blanks = !list_has_symbol(list, text_of(" ")) &&
                                (words_are_cells(drawing) || half_of_rows_are_spaced(drawing));
    drawing->form = between_blanks ? BLANKS_FORM : PACKED_FORM;
    return true;
}

bool choose_separator(struct drawing *drawing) {
    if (drawing->layout == QUOTED_ROWS) {
        drawing->form = PACKED_FORM;
    } else if (drawing->layout == BRACKETED_ROWS) {
        drawing->form = row_with(drawing, ',') ? COMMAS_FORM : BLANKS_FORM;
    } else {
        if (!choose_separator_of_lines(drawing)) return false;
        if (drawing->form != PACKED_FORM) drop_blank_lines_at_ends(drawing);
    }
    return true;
}
