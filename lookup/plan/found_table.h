/* Finding and opening a table's file. */
#ifndef PLAN_FOUND_TABLE_H
#define PLAN_FOUND_TABLE_H

#include "arguments.h"

struct found_table {
    knight_table *table; /* or NULL */
    struct long_phrase path;
};

/* Whether --tables names a file, and not a folder. */
bool names_table_file(const struct arguments *arguments);

/* What a command needs of that file. If it can do without, an unreadable one is a warning. */
enum need { REQUIRED, ONLY_ITS_MAZE, UNUSED };

void open_named_table(struct found_table *found, const struct arguments *arguments, enum need need);

/* Looks in the folders for the piece's table of plain boards. One that cannot be used ends the run,
 * and so does finding none if it is `required`. */
void find_plain_table(struct found_table *found, const struct arguments *arguments, bool required);

/* Looks for the table of the drawing. One that cannot be used is passed over with a warning. */
void find_maze_table(struct found_table *found, const struct arguments *arguments,
                     const struct maze *maze);

/* These end the run unless the open table is for this piece, or of this maze. */
void require_piece(const struct found_table *found, knight_piece piece);
void require_maze(const struct found_table *found, const struct maze *maze, const char *drawing);

void close_found_table(struct found_table *found);

/* ---- Folders ---- */

enum { MAX_FOLDERS = 4 };

struct folders {
    struct long_phrase paths[MAX_FOLDERS];
    size_t count;
};

/* That of --tables, or else of KNIGHT_TABLES; or NULL. */
const char *named_folder(const struct arguments *arguments);

/* That one; and without --tables, the executable's own and any other that it was installed with. */
void list_folders(const struct arguments *arguments, struct folders *folders);

bool is_folder(const char *path);

#endif
