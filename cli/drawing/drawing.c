#include "drawing.h"

void keep_rows(struct drawing *drawing, int32_t first, int32_t count) {
    memmove(drawing->rows, drawing->rows + first, (size_t)count * sizeof *drawing->rows);
    drawing->row_count = count;
}

bool add_row(struct drawing *drawing, struct text text) {
    if (drawing->row_count == MOST_UNCUT_SIDE)
        return refuse_long_side(drawing, drawing->rows[KNIGHT_MAX_SIDE].text.at);
    drawing->rows[drawing->row_count++] = (struct row){.text = text};
    return true;
}

size_t line_at(const struct drawing *drawing, const char *at) {
    size_t line = 1;
    for (const char *byte = drawing->text.at; byte < at; byte++)
        line += *byte == '\n';
    return line;
}

bool refuse_drawing(struct drawing *drawing, const char *at, const char *found, ...) {
    drawing->refusal.at = at;
    FORMAT_INTO(drawing->refusal.found.text, found);
    return false;
}

void set_mend(struct drawing *drawing, const char *mend, ...) {
    FORMAT_INTO(drawing->refusal.mend.text, mend);
}

void offer_form(struct drawing *drawing, enum form form, const char *condition) {
    drawing->refusal.other_form = form;
    drawing->refusal.other_if = phrase("%s", condition);
}

bool refuse_long_side(struct drawing *drawing, const char *at) {
    return refuse_drawing(drawing, at, "a side passes the limit of %d squares", KNIGHT_MAX_SIDE);
}
