/* Noticing that a mapped table's file is rewritten in place, as by cp. The mapping then shows bytes
 * that were never checked, so the run must end before any answer from those bytes goes out. */
#ifndef PLAN_TABLE_WATCH_H
#define PLAN_TABLE_WATCH_H

#include "knight.h"

/* These two wrap knight_open and knight_close, for one table at a time. While the table is open,
 * require_table_unchanged runs before each write to standard output. If a change to the file causes
 * SIGBUS or SIGSEGV, the run ends with a message that the table was changed. */
knight_status open_watched(const char *path, knight_table **table);
void close_watched(knight_table *table);

/* Ends the run if the table's bytes have changed. */
void require_table_unchanged(void);

#endif
