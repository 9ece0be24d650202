/* Finding and opening the table that a command needs. */
#ifndef LOOKUP_TABLES_H
#define LOOKUP_TABLES_H

#include "arguments.h"

struct tables {
    knight_table *table; /* NULL if none was found, and none was REQUIRED */
    knight_piece piece;  /* the one in play, which a file named with --tables sets */
    struct long_phrase path;
};

enum need {
    REQUIRED,
    IF_FOUND, /* A file that is named with --tables must still be there. */
    NO_NEED   /* Only such a file is opened, for its piece and maze, and a bad one is no error. */
};

/* A table that is found but cannot be used ends the run. */
void open_tables(struct tables *tables, const struct arguments *arguments, enum need need);

/* Says that the open table lacks a board, and what to do about it. */
struct long_phrase not_covered(const struct tables *tables, knight_board board);

#endif
