/* Prints a scene on a terminal, as a labelled and coloured table of numbers. */
#include "cli/os/system.h"
#include "cli/os/writer.h"
#include "scene.h"

#include <unistd.h>

static int32_t length(struct phrase words) { return (int32_t)strlen(words.text); }

/* Rounds red, green or blue to the nearest of the six levels that a 256-colour terminal has. */
static int32_t cube_level(uint8_t value) {
    return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
}

static void set_colour(struct colour colour, bool true_colour) {
    enum { BLACK = 16, WHITE = 231 }; /* the first and last of the terminal's 6x6x6 colours */
    print("\033[38;5;%d;48;", is_dark(colour) ? WHITE : BLACK);
    if (true_colour)
        print("2;%d;%d;%dm", colour.red, colour.green, colour.blue);
    else
        print("5;%dm", BLACK + 36 * cube_level(colour.red) + 6 * cube_level(colour.green) +
                           cube_level(colour.blue));
}

enum { OFF_ROUTE = INT32_MIN, OTHER_GOAL }; /* print_route puts these values in its map. */

struct spacing {
    int32_t margin;  /* the width of the rows' labels */
    int32_t width;   /* the width of a number */
    bool padded;     /* Each number has a blank after it, as well as before. */
    int32_t columns; /* how many columns fit the window */
};

static struct spacing choose_spacing(const struct scene *scene) {
    const knight_board board = scene->board;
    struct spacing spacing = {
        .margin = length(row_label(board.height - 1, scene->notation)),
        .width = max32(max32(length(phrase("%d", scene->farthest)),
                             length(column_label(board.width - 1, scene->notation))),
                       scene->any_unreachable ? 2 : 1)};
    const int32_t room = terminal_size().width - spacing.margin - 1;
    spacing.padded = board.width * (spacing.width + 2) <= room;
    spacing.columns = max32(room / (spacing.width + 1), 1);
    return spacing;
}

static void print_band(const struct scene *scene, struct spacing spacing, int32_t begin,
                       int32_t end) {
    const char *depth = getenv("COLORTERM"), *after = spacing.padded ? " " : "";
    const bool colour = wants_colour(STDOUT_FILENO);
    const bool true_colour =
        depth && (strcmp(depth, "truecolor") == 0 || strcmp(depth, "24bit") == 0);
    print("%*s ", spacing.margin, "");
    for (int32_t x = begin; x < end; x++)
        print(" %*s%s", spacing.width, column_label(x, scene->notation).text, after);
    print("\n");
    for (int32_t row = 0; row < scene->board.height; row++) {
        const int32_t y = scene_row(scene, row);
        print("%*s ", spacing.margin, row_label(y, scene->notation).text);
        for (int32_t x = begin; x < end; x++) {
            const int32_t moves = scene->map[square_index(scene->board, (knight_square){x, y})];
            if (colour && moves >= 0) set_colour(scale_colour(moves, scene->farthest), true_colour);
            print(" %*s%s", spacing.width,
                  moves == KNIGHT_HOLE  ? "#"
                  : moves == OFF_ROUTE  ? "."
                  : moves == OTHER_GOAL ? "*"
                                        : phrase("%d", moves).text,
                  after);
            if (colour && moves >= 0) print("\033[0m");
        }
        print("\n");
    }
}

void print_map(const struct scene *scene) {
    const struct spacing spacing = choose_spacing(scene);
    const int32_t width = scene->board.width, bands = (width - 1) / spacing.columns + 1;
    for (int32_t band = 0; band < bands; band++) {
        if (band > 0) print("\n");
        print_band(scene, spacing, width * band / bands, width * (band + 1) / bands);
    }
}

bool may_fit_terminal(knight_board board) {
    enum { OTHER_LINES = 3 }; /* the route as text, the columns' labels, and the next prompt */
    const knight_board window = terminal_size();
    return 2 * board.width < window.width && board.height + OTHER_LINES <= window.height;
}

void print_route(const struct scene *scene) {
    int32_t *steps = allocate(board_area(scene->board), sizeof *steps);
    for (size_t i = 0; i < board_area(scene->board); i++)
        steps[i] = scene->map[i] == KNIGHT_HOLE ? KNIGHT_HOLE : OFF_ROUTE;
    for (size_t i = 0; i < scene->goals.count; i++)
        steps[square_index(scene->board, scene->goals.at[i])] = OTHER_GOAL;
    for (size_t i = 0; i < scene->route.count; i++)
        steps[square_index(scene->board, scene->route.at[i])] = (int32_t)i;
    const struct scene shown = {scene->piece,  scene->board,
                                scene->starts, scene->notation,
                                steps,         .farthest = (int32_t)scene->route.count - 1};
    if (may_fit_terminal(shown.board) && choose_spacing(&shown).columns >= shown.board.width)
        print_map(&shown);
    free(steps);
}
