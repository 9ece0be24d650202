/* Finding and opening a table's file. */
#ifndef PLAN_FOUND_TABLE_H
#define PLAN_FOUND_TABLE_H

#include "arguments.h"

struct found_table {
    knight_table *table; /* NULL if no table is open */
    struct long_phrase path;
};

/* Whether --tables names a file, and not a folder. */
bool names_table_file(const struct arguments *arguments);

knight_status open_table(struct found_table *found, const char *path);
void close_found_table(struct found_table *found);

/* Why a table did not open. Call this straight after open_table, since it may read errno. */
struct phrase cause_of(knight_status status);

/* Ends the run because the table did not open, and says how to make the table. */
_Noreturn void refuse_table(const struct found_table *found, const struct arguments *arguments,
                            knight_status status);

/* Ends the run unless the open table is for this piece. */
void require_piece(const struct found_table *found, const struct piece *piece);

/* Looks in the folders for the piece's table of plain boards. A table that cannot be used ends the
 * run, and so does finding none if a table is `required`. */
void find_plain_table(struct found_table *found, const struct arguments *arguments, bool required);

/* Looks for the drawing's table. A table that cannot be used is passed over with a warning. */
void find_maze_table(struct found_table *found, const struct arguments *arguments,
                     const struct maze *maze);

#endif
