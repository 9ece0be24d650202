/* The drawing's reader. The first byte chooses --blocked, and the rest is the file. */
#include "cli/drawing/read_drawing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const blocked[] = {NULL, "1", "# ", "\xe2\x96\x88", "-1,10", "#", "+-|", ""};
    if (size < 1) return 0;
    struct maze maze;
    struct drawing drawing = {{(const char *)data + 1, size - 1},
                              .blocked = blocked[data[0] % COUNT_OF(blocked)]};
    if (read_drawing(&drawing, &maze)) {
        const knight_square *holes = maze.holes.data;
        if (!board_is_valid(maze.board, KNIGHT_MAX_SIDE) || board_area(maze.board) > size) abort();
        for (size_t i = 0; i < hole_count(&maze); i++)
            if (!on_board(maze.board, holes[i]) || !is_hole(&maze, holes[i])) abort();
    } else if (drawing.fault.line < 1 || drawing.fault.column < 1) {
        abort();
    }
    maze_free(&maze);
    return 0;
}
