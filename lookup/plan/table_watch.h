/* Noticing that a mapped table's file is rewritten in place, as by cp. The mapping then shows other
 * bytes than those that were checked, so the run must end before any answer from them goes out. */
#ifndef PLAN_TABLE_WATCH_H
#define PLAN_TABLE_WATCH_H

#include "knight.h"

/* knight_open and knight_close, for one table at a time. In between, the check below comes before
 * each write to standard output, and a memory fault that a change explains is reported alike. */
knight_status open_watched(const char *path, knight_table **table);
void close_watched(knight_table *table);

/* Ends the run if the table's bytes have changed. */
void require_table_unchanged(void);

#endif
