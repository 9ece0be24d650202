/* A line plot as SVG, of times against the side of the board, with both axes logarithmic. */
#ifndef PICTURE_PLOT_H
#define PICTURE_PLOT_H

#include "knight.h"

struct plot_line {
    const char *label, *colour;
    const double *seconds; /* for each board; 0 leaves the board out */
};

struct plot {
    const char *title;          /* No text may hold <, > or &. */
    const knight_board *boards; /* at least one, the smallest first */
    size_t board_count;
    const struct plot_line *lines; /* At least one line must have a time. */
    size_t line_count;
};

void write_plot(const struct plot *plot, const char *path);

#endif
