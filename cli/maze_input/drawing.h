/* Reading a drawing: a Moving AI map, or a plain grid of characters. */
#ifndef CLI_DRAWING_H
#define CLI_DRAWING_H

#include "cli/notation.h"

struct drawing_fault {
    size_t line, column; /* from 1; a column counts characters */
    struct long_phrase why;
};

/* `blocked` is the characters that are holes, or NULL for the usual ones. The caller frees the
 * maze's holes, even after a failure. */
bool parse_drawing(struct text text, const char *blocked, struct maze *maze,
                   struct drawing_fault *fault);

#endif
