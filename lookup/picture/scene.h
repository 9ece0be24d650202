/* Pictures of a map or a route, as SVG or on a terminal. */
#ifndef PICTURE_SCENE_H
#define PICTURE_SCENE_H

#include "cli/board/notation.h"

enum { NO_LIMIT = -1 };

/* What a picture shows. */
struct scene {
    const struct piece *piece;
    knight_board board;
    struct squares starts;
    struct notation notation;
    const int32_t *map;
    int32_t most_moves; /* the limit of `reach`, past which squares are unreachable; or NO_LIMIT */
    int32_t farthest;   /* the greatest distance in the map */
    bool any_unreachable;
    size_t holes;
    struct squares route; /* empty if the picture has no route */
    struct squares goals; /* The route ends on one of the goals. */
    bool falls_short;     /* `goals` is the closest square to a goal that cannot be reached. */
};

struct scene scene_of_map(const struct piece *piece, knight_board board, struct squares starts,
                          struct notation notation, const int32_t *map);

/* Turns a y into a row of the picture, or a row into a y. With chess names, rank 1 is at the
 * bottom. Otherwise y = 0 is at the top. */
static inline int32_t scene_row(const struct scene *scene, int32_t y) {
    return scene->notation.chess ? scene->board.height - 1 - y : y;
}

struct colour {
    uint8_t red, green, blue;
};

/* Returns a colour of the heat map: the lightest if `part` is 0, the darkest if it is `whole`. */
struct colour scale_colour(int32_t part, int32_t whole);

/* Whether text on this colour should be white. */
bool is_dark(struct colour colour);

/* The path `-` means standard output. A failure ends the run. */
void write_svg(const struct scene *scene, const char *path);

/* A board that is wider than the window is printed in bands of columns, one under another. */
void print_map(const struct scene *scene);

/* Prints the board with the route's squares numbered, and * on the other goals. Nothing is printed
 * if the board does not fit the window. */
void print_route(const struct scene *scene);

/* A quick test that needs no map. If the result is false, print_route would print nothing. */
bool may_fit_terminal(knight_board board);

#endif
