/* Which lines of a drawing are its rows, and what stands above them. */
#ifndef DRAWING_ROWS_H
#define DRAWING_ROWS_H

#include "drawing.h"

enum size_kind {
    NO_SIZE,
    MOVING_AI_SIZE,
    SIZE_LINE,    /* one or two numbers, with the width or the height first */
    SIZE_AND_MORE /* three or more numbers that begin with the size, as a judge's N M K */
};

struct rows {
    struct text text;
    struct form form;
    enum size_kind size_kind;
    knight_board size;   /* as the drawing states it */
    const char *size_at; /* the line that states the size */
};

bool find_rows(struct drawing *drawing, struct rows *rows);

/* Refuses a stated size that is not the size of `board`, which the rows make. */
bool check_size(struct drawing *drawing, const struct rows *rows, knight_board board);

#endif
