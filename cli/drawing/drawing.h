/* A drawing on its way through the steps of the grammar. Each step decides once, and returns false
 * to refuse the drawing. No step is tried again another way. */
#ifndef DRAWING_DRAWING_H
#define DRAWING_DRAWING_H

#include "drawing_options.h"

enum {
    MOST_KINDS = 1 << 14,
    /* Labels and margins may stand round the largest board, until steps 5 and 8 drop them. */
    MOST_UNCUT_SIDE = 2 * KNIGHT_MAX_SIDE,
    MOST_JUDGE_LINES = 4,   /* above the rows */
    MOST_NUMBERS_A_LINE = 8 /* in a judge's line */
};

/* All the cells that have the same text are of one kind. */
struct kind {
    struct text text; /* the first such cell in the drawing, without its quotes */
    size_t count;
    uint32_t count_at_edge; /* Step 10 counts the cells in the outer rows and columns. */
    bool listed; /* The list names these cells, or they are the holes of a drawing with no list. */
    bool hole;
};

/* Every drawing has these two kinds, though their counts may be 0. An empty cell is a blank. */
enum { BLANK_KIND, TAB_KIND, FIRST_VISIBLE_KIND };

struct row {
    struct text text;
    size_t first;  /* the index of the row's first cell in drawing->cells */
    int32_t count; /* the row's cells; blanks fill the rest of the board's width */
};

/* The numbers that stand above the rows. */
struct stated_size {
    const char *at; /* the first line of numbers, or NULL if there is none */
    int32_t numbers[MOST_JUDGE_LINES * MOST_NUMBERS_A_LINE];
    size_t count;
};

enum side { TOP, BOTTOM, LEFT, RIGHT, NO_SIDE };

enum layout {
    PLAIN_LINES,
    MOVING_AI_MAP,
    LABELLED_ROWS,  /* lines with pandas' labels above them and on their left */
    BRACKETED_ROWS, /* [[0, 1], [0, 0]] */
    QUOTED_ROWS     /* ["..#", "#.."] */
};

struct drawing {
    struct text text; /* the whole file, with LF for every line end */
    const struct drawing_options *options;

    struct text body; /* the lines that hold the rows, which steps 1 to 3 narrow down */
    enum layout layout;
    struct row *rows;
    int32_t row_count;
    struct stated_size size;

    enum form form;
    struct buffer cells; /* a uint16_t for each cell: the index of its kind */
    struct kind *kinds;
    size_t kind_count;

    int32_t width;              /* Step 8 sets the width. */
    struct long_phrase refusal; /* LINE:COLUMN: what was found; what to do */
};

/* Returns false, with drawing->refusal set, if a step refuses the drawing. */
bool follow_grammar(struct drawing *drawing);

/* ---- The steps of the grammar ---- */

bool take_body(struct drawing *drawing);           /* step 1, in lines.c */
bool check_no_empty_line(struct drawing *drawing); /* step 1, in lines.c */
bool take_moving_ai_map(struct drawing *drawing);  /* step 2, in moving_ai.c */
bool take_judges_numbers(struct drawing *drawing); /* step 3, in judge.c */
bool take_rows(struct drawing *drawing);           /* step 4, in printed.c */
bool choose_separator(struct drawing *drawing);    /* step 5, in separator.c */
void drop_pandas_labels(struct drawing *drawing);  /* step 5, in labels.c */
bool cut_cells(struct drawing *drawing);           /* step 5, in cells.c */
bool find_holes(struct drawing *drawing);          /* steps 6 and 7, in holes.c */
bool drop_margins(struct drawing *drawing);        /* step 8, in margins.c */
bool check_size(struct drawing *drawing);          /* step 9, in size.c */
bool check_edge(struct drawing *drawing);          /* step 10, in edge.c */

/* Takes the place of step 8 where --cells or a Moving AI header has stated the form. */
bool measure_stated_rows(struct drawing *drawing);

/* ---- What the steps share ---- */

static inline bool is_stated(const struct drawing *drawing) {
    return drawing->options->stated_form != NO_FORM;
}

/* Returns 0 for packed and spaced rows. */
static inline char separator_of(const struct drawing *drawing) {
    return row_forms[drawing->form].separator;
}

static inline const uint16_t *cells_of(const struct drawing *drawing, const struct row *row) {
    return (const uint16_t *)drawing->cells.data + row->first;
}

/* The cell's only byte, or 0 for a longer cell. */
static inline char byte_of(const struct kind *kind) {
    return (char)(kind->text.size == 1 ? *kind->text.at : '\0');
}

/* Whether the command uses these cells as squares. */
static inline bool is_named(const struct drawing *drawing, const struct kind *kind) {
    return is_printable(byte_of(kind)) && drawing->options->named[(size_t)byte_of(kind)];
}

static inline bool is_stated_side(const struct stated_size *size, size_t side) {
    for (size_t i = 0; i < size->count; i++)
        if (size->numbers[i] > 0 && (size_t)size->numbers[i] == side) return true;
    return false;
}

#endif
