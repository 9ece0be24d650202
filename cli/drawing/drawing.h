/* Reading a drawing of a maze, in three steps, of which none revises an earlier one:
 *
 *  1. rows.c finds which lines are rows, and form.c finds how the rows are written. With
 *     --cells, every line is a row of the stated form instead.
 *  2. cells.c cuts each row into cells.
 *  3. read_drawing.c makes each distinct cell open or a hole.
 *
 * Where the text has two likely readings, a step takes one, and note.c says what was read. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "form.h"

struct remark {
    size_t line, column; /* from 1; a column counts symbols */
    struct phrase words;
};

enum { MOST_DRAWING_WARNINGS = 8 };

/* Set the text, the list and any stated form, and zero the other members. */
struct drawing {
    struct text text;
    const struct cell_list *list;
    enum cell_form stated;
    struct remark fault, warnings[MOST_DRAWING_WARNINGS];
    size_t warning_count;
    struct long_phrase note; /* how the drawing was read, or "" */
    bool list_at_fault;      /* The fault is in the command line, not in the text. */
};

/* The caller frees the maze, even after a failure. */
bool read_drawing(struct drawing *drawing, struct maze *maze);

/* `at` points into the drawing's text. refuse_drawing returns false, for its caller to return. */
size_t line_at(const struct drawing *drawing, const char *at);
PRINTF_LIKE(3) bool refuse_drawing(struct drawing *drawing, const char *at, const char *why, ...);
PRINTF_LIKE(3) void warn_of_drawing(struct drawing *drawing, const char *at, const char *why, ...);

#endif
