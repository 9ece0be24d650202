/* Step 2 of the grammar: the header of a Moving AI map. */
#include "refusal.h"
#include "rows.h"

static bool begins_header(struct text line) {
    line = trimmed(line);
    return take_word(&line, "type") || take_word(&line, "height") || take_word(&line, "width");
}

static bool refuse_header(struct drawing *drawing, const char *at) {
    return refuse_drawing(drawing, at,
                          "a Moving AI map begins with the lines `type octile`, `height H`, "
                          "`width W` and `map`, and only the type may be left out");
}

static bool take_side(struct drawing *drawing, struct text value, int32_t *side) {
    const char *const at = value.at;
    if (!take_digits(&value, side) || value.size > 0) return refuse_header(drawing, at);
    if (*side >= 1 && *side <= KNIGHT_MAX_SIDE) return true;
    return refuse_drawing(drawing, at, "a side must be 1 to %d", KNIGHT_MAX_SIDE);
}

static bool take_header_line(struct drawing *drawing, struct text line, knight_board *board) {
    if (take_word(&line, "height")) return take_side(drawing, line, &board->height);
    if (take_word(&line, "width")) return take_side(drawing, line, &board->width);
    if (!take_word(&line, "type")) return refuse_header(drawing, line.at);
    if (take_word(&line, "octile")) return true;
    return refuse_drawing(drawing, line.at,
                          "the map's type is %s, and only octile maps are read; "
                          "if its cells are squares, write `type octile`",
                          quoted_text(line).text);
}

/* Makes rows of `lines`, which follow the header and must have the size of `board`. */
static bool take_map(struct drawing *drawing, struct text lines, knight_board board) {
    const char *const header = drawing->body.at;
    drawing->body = lines;
    if (!take_lines_as_rows(drawing)) return false;
    for (int32_t y = 0; y < drawing->row_count; y++)
        drawing->rows[y].text = without_margins(drawing->rows[y].text);
    while (drawing->row_count > 0 && drawing->rows[drawing->row_count - 1].text.size == 0)
        drawing->row_count--;

    for (int32_t y = 0; y < drawing->row_count; y++) {
        const struct text row = drawing->rows[y].text;
        const size_t width = count_symbols(row);
        if (width != (size_t)board.width)
            return refuse_drawing(drawing, row.at, "this row has %zu cell%s, but the width is %d",
                                  width, plural(width), board.width);
    }
    if (drawing->row_count != board.height)
        return refuse_drawing(drawing, header, "the height is %d, but the map has %d row%s",
                              board.height, drawing->row_count,
                              plural((uint64_t)drawing->row_count));
    drawing->layout = MOVING_AI_MAP;
    drawing->form = PACKED_FORM;
    return true;
}

bool take_moving_ai_map(struct drawing *drawing) {
    struct text lines = drawing->body;
    if (!begins_header(take_long_line(&lines))) return true;
    knight_board board = {0, 0};
    for (struct text rest = drawing->body; rest.size > 0;) {
        struct text line = trimmed(take_line(&rest));
        if (board.width > 0 && board.height > 0 && take_word(&line, "map") && line.size == 0)
            return take_map(drawing, rest, board);
        if (!take_header_line(drawing, line, &board)) return false;
    }
    return refuse_header(drawing, end_of(drawing->body));
}
