/* Which lines of a drawing are its rows, and what stands above them. */
#ifndef DRAWING_ROWS_H
#define DRAWING_ROWS_H

#include "drawing.h"
#include "form.h"

enum size_kind {
    NO_SIZE,
    MOVING_AI_SIZE,
    SIZE_LINE,    /* one or two numbers, with the width or the height first */
    SIZE_AND_MORE /* more numbers, which would otherwise be a row of the wrong length */
};

struct rows {
    struct text text;
    struct form form;
    enum size_kind size_kind;
    knight_board size; /* as it is stated */
    const char *size_at;
};

bool find_rows(struct drawing *drawing, struct rows *rows);

/* Holds the stated size, if any, against the board that the rows make. */
bool check_size(struct drawing *drawing, const struct rows *rows, knight_board board);

#endif
