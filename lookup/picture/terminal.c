#include "terminal.h"
#include "cli/writer.h"

#include <stdlib.h>

static int32_t length(struct phrase words) { return (int32_t)strlen(words.text); }

/* The nearest of the six levels in the 256-colour cube. */
static int32_t cube_level(uint8_t value) {
    return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
}

static void set_colour(struct colour colour, bool true_colour) {
    enum { CUBE = 16, CUBE_WHITE = 231 };
    print("\033[38;5;%d;48;", is_dark(colour) ? CUBE_WHITE : CUBE);
    if (true_colour)
        print("2;%d;%d;%dm", colour.red, colour.green, colour.blue);
    else
        print("5;%dm", CUBE + 36 * cube_level(colour.red) + 6 * cube_level(colour.green) +
                           cube_level(colour.blue));
}

void print_scene(const struct scene *scene, bool colour) {
    const char *depth = getenv("COLORTERM");
    const bool true_colour =
        depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0);
    const knight_board board = scene->board;
    const int32_t margin = length(row_label(board.height - 1, scene->notation));
    const int32_t width = max32(max32(length(phrase("%d", scene->farthest)),
                                      length(column_label(board.width - 1, scene->notation))),
                                scene->any_unreachable ? 2 : 1);

    print("%*s ", margin, "");
    for (int32_t x = 0; x < board.width; x++)
        print(" %*s ", width, column_label(x, scene->notation).text);
    print("\n");
    for (int32_t row = 0; row < board.height; row++) {
        const int32_t y = scene_row(scene, row);
        print("%*s ", margin, row_label(y, scene->notation).text);
        for (int32_t x = 0; x < board.width; x++) {
            const int32_t moves = scene->map[square_index(board, (knight_square){x, y})];
            if (colour && moves >= 0) set_colour(distance_colour(scene, moves), true_colour);
            print(" %*s ", width, moves == KNIGHT_HOLE ? "#" : phrase("%d", moves).text);
            if (colour && moves >= 0) print("\033[0m");
        }
        print("\n");
    }
}
