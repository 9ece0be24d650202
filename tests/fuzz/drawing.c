/* The drawing's reader. The first byte chooses the list and --cells, and the rest is the file. */
#include "cli/drawing/read_drawing.h"

static struct drawing_options options_of(uint8_t byte) {
    static const char *const lists[] = {"1",   "# ",      "\xe2\x96\x88", "-1,10",  "#",
                                        "+-|", "1-3,12-", "54-83 0.5",    " .$@A-C"};
    struct drawing_options options = {.named = {['S'] = true}};
    const enum list_kind kind = (enum list_kind)(byte % 3);
    if (kind != NO_LIST) add_to_list(&options.list, kind, lists[byte / 3 % COUNT_OF(lists)]);
    const size_t form = byte / 3 / COUNT_OF(lists);
    options.stated_form = form < BARS_FORM ? (enum form)form : NO_FORM;
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 1) return 0;
    struct drawing_options options = options_of(data[0]);
    struct buffer text = {0};
    append(&text, data + 1, size - 1);
    struct maze maze;
    const struct piece piece = piece_of_kind(THE_KNIGHT);
    const struct reading reading = read_drawing(&text, &options, &piece, &maze);
    if (reading.accepted) {
        if (!board_is_valid(maze.board, KNIGHT_MAX_SIDE) ||
            (size_t)max32(maze.board.width, maze.board.height) > size)
            abort();
        if (hole_count(&maze) > board_area(maze.board)) abort();
    } else if (!is_digit(*reading.refusal.text)) {
        abort();
    }
    maze_free(&maze);
    buffer_free(&text);
    buffer_free(&options.list.items);
    return 0;
}
