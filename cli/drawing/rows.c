#include "rows.h"
#include "refusal.h"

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

struct text take_long_line(struct text *text) {
    const char *const end = memchr(text->at, '\n', text->size);
    const struct text line = end ? text_between(text->at, end) : *text;
    *text = text_after(*text, line.size + (end != NULL));
    return line;
}

bool take_lines_as_rows(struct drawing *drawing) {
    for (struct text rest = drawing->body; rest.size > 0;)
        if (!add_row(drawing, take_long_line(&rest))) return false;
    return true;
}
