/* Step 2 of the grammar: the header of a Moving AI map. */
#include "refusal.h"
#include "rows.h"

static bool begins_header(struct text line) {
    return take_word(&line, "type") || take_word(&line, "height") || take_word(&line, "width");
}

static bool parse_side(struct text value, int32_t *side) {
    return take_digits(&value, side) && value.size == 0 && *side >= 1 && *side <= KNIGHT_MAX_SIDE;
}

static bool parse_header_line(struct text line, knight_board *board) {
    if (take_word(&line, "height")) return parse_side(line, &board->height);
    if (take_word(&line, "width")) return parse_side(line, &board->width);
    return take_word(&line, "type") && take_word(&line, "octile");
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
    struct text rest = drawing->body;
    struct text line = trimmed(take_long_line(&rest));
    if (!begins_header(line)) return true;
    knight_board board = {0, 0};
    while (parse_header_line(line, &board))
        line = trimmed(take_long_line(&rest));
    struct text after_map = line;
    if (board.width > 0 && board.height > 0 && take_word(&after_map, "map") && after_map.size == 0)
        return take_map(drawing, rest, board);
    return refuse_drawing(drawing, line.at,
                          "%s does not fit a Moving AI header, which is `type octile` (optional), "
                          "`height H`, `width W` and `map`, with sides of 1 to %d",
                          quoted_text(line).text, KNIGHT_MAX_SIDE);
}
