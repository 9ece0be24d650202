/* Reading the drawing of a maze, by the grammar in docs/mazes.md. */
#ifndef DRAWING_READ_DRAWING_H
#define DRAWING_READ_DRAWING_H

#include "drawing_options.h"

struct reading {
    bool accepted;
    struct long_phrase refusal; /* LINE:COLUMN: what was found; what to do */
};

/* Changes the line ends in `text`. The caller frees the maze, even after a refusal. */
struct reading read_drawing(struct buffer *text, const struct drawing_options *options,
                            const struct piece *piece, struct maze *maze);

#endif
