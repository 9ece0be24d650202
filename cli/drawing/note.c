/* The note only reports what the reading decided. It looks for no mistake, since no list of the
 * ways to misread a drawing could be complete. */
#include "drawing.h"

/* Whether the cells are only 0 and 1, or only # for holes, . for floor and two single letters. In
 * "# #" over "# S", which shows no floor, the blanks that were read as gaps may be the floor. */
static bool has_usual_cells(const struct drawing *drawing) {
    bool binary = true, dotted = true, floor = drawing->form.separator != BLANKS;
    size_t letters = 0;
    for (size_t i = 0; i < drawing->cell_count; i++) {
        const struct distinct_cell *cell = &drawing->cells[i];
        const char c = cell->byte;
        letters += is_letter(c);
        floor |= !cell->hole && !is_letter(c);
        binary &= c == '0' || c == '1';
        dotted &= cell->hole ? c == '#' : c == '.' || (is_letter(c) && cell->count == 1);
    }
    return floor && (binary || (dotted && letters <= 2));
}

/* A row that was filled has a blank, which is no usual cell. */
static bool is_unmistakable(const struct drawing *drawing) {
    if (min32(drawing->board.width, drawing->board.height) < 2 || !has_usual_cells(drawing))
        return false;
    size_t lines = 0;
    for (struct text text = drawing->text; text.size > 0;)
        lines += take_long_line(&text).size > 0;
    return lines == (size_t)drawing->board.height;
}

static struct long_phrase list_cells(const struct drawing *drawing, bool holes) {
    enum { MOST_SHOWN = 12 };
    struct long_phrase list = {""};
    size_t count = 0;
    for (size_t i = 0; i < drawing->cell_count; i++)
        if (drawing->cells[i].hole == holes && count++ < MOST_SHOWN)
            list = long_phrase("%s %s", list.text, quoted_text(drawing->cells[i].text).text);
    if (count > MOST_SHOWN) return long_phrase("%s and %zu more", list.text, count - MOST_SHOWN);
    return count > 0 ? list : long_phrase(" none");
}

void note_reading(struct drawing *drawing) {
    const struct form *form = &drawing->form;
    if (form->stated || drawing->size_kind == MOVING_AI_SIZE || is_unmistakable(drawing)) return;
    drawing->note = long_phrase(
        "read lines %zu-%zu as %s, %s%s%s%s; holes%s; floor%s (--cells states the form)",
        line_at(drawing, drawing->rows.at), line_at(drawing, end_of(drawing->rows)),
        board_name(drawing->board).text, form_names[(size_t)form->separator],
        form->opener ? phrase(", each row in %c%c", form->opener, form->closer).text : "",
        form->spaced ? ", every second column" : "",
        form->filled && form->shortest < form->widest ? ", short rows filled" : "",
        list_cells(drawing, true).text, list_cells(drawing, false).text);
}
