/* The text of a drawing, and the fault and the warnings that are found in it. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "cli/board/notation.h"

struct remark {
    size_t line, column; /* from 1; a column counts characters */
    struct phrase words;
};

enum { MOST_DRAWING_WARNINGS = 5 };

/* Set the first two members, and zero the rest. */
struct drawing {
    struct text text;
    const char *blocked; /* the value of --blocked, or NULL */
    struct remark fault, warnings[MOST_DRAWING_WARNINGS];
    size_t warning_count;
};

/* For the steps. `at` points into the text, and the first returns false. */
bool refuse_drawing(struct drawing *drawing, const char *at, struct phrase why);
void warn_of_drawing(struct drawing *drawing, const char *at, struct phrase why);

#endif
