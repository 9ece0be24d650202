#include "note.h"

/* Whether the cells are only 0 and 1, or only # for holes, . for floor and two single letters. In
 * "# #" over "# S", which shows no floor, the blanks that were read as gaps may be the floor. */
static bool has_usual_cells(const struct cells *cells, const struct form *form) {
    bool binary = true, dotted = true, floor = form->separator != BLANKS;
    size_t letters = 0;
    for (size_t i = 0; i < cells->distinct_count; i++) {
        const struct distinct_cell *cell = &cells->distinct[i];
        const char c = byte_of(cell);
        letters += is_letter(c);
        floor |= !cell->hole && !is_letter(c);
        binary &= c == '0' || c == '1';
        dotted &= cell->hole ? c == '#' : c == '.' || (is_letter(c) && cell->count == 1);
    }
    return floor && (binary || (dotted && letters <= 2));
}

/* A row that was filled has a blank, which is no usual cell. */
static bool is_unmistakable(struct text text, const struct cells *cells, const struct form *form) {
    if (min32(cells->board.width, cells->board.height) < 2 || !has_usual_cells(cells, form))
        return false;
    size_t lines = 0;
    while (text.size > 0)
        lines += take_long_line(&text).size > 0;
    return lines == (size_t)cells->board.height;
}

static struct long_phrase list_cells(const struct cells *cells, bool holes) {
    enum { MOST_SHOWN = 12 };
    struct long_phrase list = {""};
    size_t count = 0;
    for (size_t i = 0; i < cells->distinct_count; i++)
        if (cells->distinct[i].hole == holes && count++ < MOST_SHOWN)
            list = long_phrase("%s %s", list.text, quoted_text(cells->distinct[i].text).text);
    if (count > MOST_SHOWN) return long_phrase("%s and %zu more", list.text, count - MOST_SHOWN);
    return count > 0 ? list : long_phrase(" none");
}

void note_reading(struct drawing *drawing, const struct rows *rows, const struct cells *cells) {
    const struct form *form = &rows->form;
    if (form->stated || rows->size_kind == MOVING_AI_SIZE ||
        is_unmistakable(drawing->text, cells, form))
        return;
    drawing->note = long_phrase(
        "read lines %zu-%zu as %s, %s%s%s%s; holes%s; floor%s (--cells states the form)",
        line_at(drawing, cells->text.at), line_at(drawing, end_of(cells->text)),
        board_name(cells->board).text, form_names[kind_of(form)],
        form->opener ? phrase(", each row in %c%c", form->opener, form->closer).text : "",
        form->spaced ? ", every second column" : "",
        form->filled && form->shortest < form->widest ? ", short rows filled" : "",
        list_cells(cells, true).text, list_cells(cells, false).text);
}
