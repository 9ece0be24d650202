/* The drawing's reader. The first byte chooses the list and --cells, and the rest is the file. */
#include "cli/drawing/drawing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const lists[] = {"1",   "# ",      "\xe2\x96\x88", "-1,10", "#",
                                        "+-|", "1-3,12-", "54-83 0.5",    " .$@"};
    if (size < 1) return 0;
    const enum list_kind kind = (enum list_kind)(data[0] % 3);
    struct cell_list list = {0};
    if (kind != NO_LIST) list = parse_cell_list(kind, lists[data[0] / 3 % COUNT_OF(lists)]);
    struct maze maze;
    struct drawing drawing = {{(const char *)data + 1, size - 1}, .list = &list};
    const size_t form = data[0] / 3 / COUNT_OF(lists) % 6;
    if (form > 0) drawing.form = (struct form){.stated = true, .separator = "\0,;\t "[form - 1]};
    if (read_drawing(&drawing, &maze)) {
        const knight_square *holes = maze.holes.data;
        if (!board_is_valid(maze.board, KNIGHT_MAX_SIDE) ||
            (size_t)max32(maze.board.width, maze.board.height) > size)
            abort();
        for (size_t i = 0; i < hole_count(&maze); i++)
            if (!on_board(maze.board, holes[i]) || !is_hole(&maze, holes[i])) abort();
    } else if (!*drawing.fault.text) {
        abort();
    }
    maze_free(&maze);
    buffer_free(&list.items);
    return 0;
}
