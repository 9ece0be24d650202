/* The four sides of a drawing, where a frame, a title, a legend or labels would stand. */
#ifndef DRAWING_EDGE_H
#define DRAWING_EDGE_H

#include "drawing.h"

enum side { TOP, BOTTOM, LEFT, RIGHT, SIDE_COUNT };

enum side_look {
    LIKE_THE_MAZE,
    LIKE_TEXT,  /* a title, a header, a size, a legend or labels */
    LIKE_FRAME, /* mostly marks such as +---+, which stand on no other line */
    LIKE_TILES  /* mostly tiles' numbers that stand on no other line, as a level's sky does */
};

/* The rows must have been cut into cells, but may differ in length. */
enum side_look look_at_side(const struct drawing *drawing, enum side side);

/* Sets the mend to the removal of that side. */
void advise_removal(struct drawing *drawing, enum side side);

#endif
