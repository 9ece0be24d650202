/* A map as a picture shows it, and the colours of its distances. */
#ifndef PICTURE_SCENE_H
#define PICTURE_SCENE_H

#include "cli/board/notation.h"

struct scene {
    knight_piece piece;
    knight_board board;
    struct squares starts;
    struct notation notation;
    const int32_t *map;
    int32_t farthest;
    bool any_unreachable;
    size_t holes;
    const knight_square *route; /* or NULL */
    size_t route_length;
    struct squares goals; /* The route ends on one of them. */
};

/* Rank 1 is at the bottom, as on a chessboard, but y = 0 is at the top, as in a pipe. This turns a
 * y into a row of the picture, and back. */
static inline int32_t scene_row(const struct scene *scene, int32_t y) {
    return scene->notation.chess ? scene->board.height - 1 - y : y;
}

struct colour {
    uint8_t red, green, blue;
};

/* Light for near and dark for far, for a `part` from 0 to `whole`. */
struct colour scale_colour(int32_t part, int32_t whole);
struct colour distance_colour(const struct scene *scene, int32_t moves);

/* Whether text on it should be white. */
bool is_dark(struct colour colour);

/* `-` is standard output. A failure ends the run. */
void write_svg(const struct scene *scene, const char *path);

/* A board that is wider than the window is printed in bands of columns, one under another. */
void print_map(const struct scene *scene);

/* Numbers the squares of the route, and puts * on the other goals. It prints nothing if the board
 * does not fit the window. */
void print_route(const struct scene *scene);

/* False if print_route is sure to print nothing. */
bool may_fit_terminal(knight_board board);

#endif
