/* Noticing that a mapped table's file is rewritten in place, as by cp. The mapping then shows other
 * bytes than those that were checked, so the run must end before any answer from them goes out. */
#ifndef LOOKUP_TABLE_WATCH_H
#define LOOKUP_TABLE_WATCH_H

/* Call this before the file is opened as a table. A later call replaces it. */
void watch_table(const char *path);

/* Call this once the table has proved to be mapped. From then on, the check below comes before each
 * write to standard output, and a memory fault that the change explains gets the same message. */
void arm_table_watch(void);

/* Ends the run if the file has changed. */
void require_table_unchanged(void);

#endif
