/* A map or a route on a terminal. */
#ifndef PICTURE_TERMINAL_H
#define PICTURE_TERMINAL_H

#include "scene.h"

/* A board that is wider than the window is printed in bands of columns, one under another. */
void print_map(const struct scene *scene);

/* Numbers the squares of the route. It prints nothing if the board does not fit the window. */
void print_route(const struct scene *scene);

/* False if print_route is sure to print nothing. */
bool may_fit_terminal(knight_board board);

#endif
