/* Reading a drawing of a maze, in steps of which none revises an earlier one. Where the text has
 * two likely readings a step takes one, and the note says what was read. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "form.h"

enum size_kind {
    NO_SIZE,
    MOVING_AI_SIZE,
    SIZE_LINE,    /* one or two numbers, with the width or the height first */
    SIZE_AND_MORE /* three or more numbers that begin with the size, as a judge's N M K */
};

enum { MOST_DISTINCT_CELLS = 1 << 14 };

struct distinct_cell {
    struct text text; /* the cell without quotes */
    size_t count;
    char byte;         /* the cell if it is one byte long, and otherwise 0 */
    bool listed, hole; /* whether the list names the cell, and whether the cell is a hole */
};

/* Set the members up to `warnings`, and zero the others. */
struct drawing {
    struct text text;
    const struct cell_list *list;
    struct form form; /* all zero, unless --cells has stated the form */
    const char *name; /* the file's name in warnings */
    FILE *warnings;   /* NULL if none are wanted */

    struct long_phrase fault; /* LINE:COLUMN: what is wrong */
    bool list_at_fault;       /* The fault is in the command line, and has no line or column. */
    struct long_phrase note;  /* how the drawing was read, or "" */

    struct text rows;
    enum size_kind size_kind;
    knight_board size;   /* as the drawing states it */
    const char *size_at; /* the line that states the size */

    knight_board board;
    struct buffer numbers;       /* a uint16_t for each square: its cell's index in `cells` */
    struct distinct_cell *cells; /* in reading order */
    size_t cell_count;
};

/* Takes all the steps below. The caller frees the maze, even after a failure. */
bool read_drawing(struct drawing *drawing, struct maze *maze);

/* rows.c finds the rows, their form and any size above them, and later checks that size. */
bool find_rows(struct drawing *drawing);
bool check_size(struct drawing *drawing);

/* cells.c cuts the rows into cells, and narrows drawing->rows to the text that held cells. */
bool cut_cells(struct drawing *drawing);

/* note.c sets the note, unless the form was stated or nothing can have been mistaken. */
void note_reading(struct drawing *drawing);

/* `at` points into the drawing's text. refuse_drawing returns false, for its caller to return. */
size_t line_at(const struct drawing *drawing, const char *at);
PRINTF_LIKE(3) bool refuse_drawing(struct drawing *drawing, const char *at, const char *why, ...);
void warn_of_drawing(const struct drawing *drawing, const char *at, struct phrase why);

#endif
