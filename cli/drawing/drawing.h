/* The text of a drawing, and the fault and the warnings that are found in it. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "cell_list.h"

struct remark {
    size_t line, column; /* from 1; a column counts symbols */
    struct phrase words;
};

enum { MOST_DRAWING_WARNINGS = 8 };

/* Set the text and the list, and zero the other members. */
struct drawing {
    struct text text;
    const struct cell_list *list;
    struct remark fault, warnings[MOST_DRAWING_WARNINGS];
    size_t warning_count;
    bool list_at_fault; /* The fault is in the command line, not in the text. */
};

/* `at` points into the drawing's text. refuse_drawing returns false, for its caller to return. */
PRINTF_LIKE(3) bool refuse_drawing(struct drawing *drawing, const char *at, const char *why, ...);
PRINTF_LIKE(3) void warn_of_drawing(struct drawing *drawing, const char *at, const char *why, ...);

#endif
