/* Words for what a table holds, and for the command that would make one. */
#ifndef PLAN_TABLE_HINTS_H
#define PLAN_TABLE_HINTS_H

#include "cli/board/pieces.h"

/* The table's boards as --sizes takes them. The caller frees the string. */
char *list_sizes(const knight_table *table);

/* Says that the table lacks a board, and how to have the board answered. */
struct long_phrase not_covered(const knight_table *table, knight_board board);

/* A knight-gen command, ready to paste into a shell. `options` may be NULL. */
struct long_phrase making_command(const struct piece *piece, const char *options, const char *path);

#endif
