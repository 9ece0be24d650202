/* Step 9 of the grammar: the size of the board, against its limits and the numbers above it. */
#include "refusal.h"

static bool check_stated_size(struct drawing *drawing, knight_board board) {
    if (is_stated_side(&drawing->size, (size_t)board.width) &&
        is_stated_side(&drawing->size, (size_t)board.height))
        return true;
    return refuse_drawing(drawing, drawing->size.at,
                          "the numbers above the rows do not hold their size, which is %s; "
                          "correct the numbers or the rows",
                          board_name(board).text);
}

/* One row or column of cells may be a whole maze that has lost its line ends or its separators. */
static bool check_two_dimensions(struct drawing *drawing, knight_board board) {
    if (board.width > 1 && (board.height > 1 || drawing->form == PACKED_FORM)) return true;
    return refuse_drawing(drawing, drawing->rows->text.at,
                          "the cells make only one %s; write each row on a line of its own, or if "
                          "the board is %s, put the line `%d %d` above it",
                          board.height == 1 ? "row" : "column", board_name(board).text, board.width,
                          board.height);
}

bool check_size(struct drawing *drawing) {
    const knight_board board = {drawing->width, drawing->row_count};
    if (board.width == 0)
        return refuse_drawing(drawing, drawing->rows->text.at, "the rows have no cells");
    if (board.width > KNIGHT_MAX_SIDE) return refuse_long_side(drawing, drawing->rows->text.at);
    if (board.height > KNIGHT_MAX_SIDE)
        return refuse_long_side(drawing, drawing->rows[KNIGHT_MAX_SIDE].text.at);
    if (is_stated(drawing) || drawing->layout == MOVING_AI_MAP || drawing->layout == LABELLED_ROWS)
        return true;
    return drawing->size.at ? check_stated_size(drawing, board)
                            : check_two_dimensions(drawing, board);
}
