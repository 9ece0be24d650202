/* The queries of a file, one at a time, for callers that need neither speed nor a way past a bad
 * one. Warnings are printed, and any fault ends the run. */
#ifndef INPUT_QUERY_FILE_H
#define INPUT_QUERY_FILE_H

#include "cli/source.h"
#include "reader.h"

struct query_file {
    struct source source;
    struct reader *reader;
};

void query_file_open(struct query_file *file, const struct dialect *dialect, const char *path);
void query_file_close(struct query_file *file);

/* NULL at the end. The query lasts until the next call. */
const knight_query *next_query(struct query_file *file);

/* Ends the run with a message about the last query. */
_Noreturn void refuse_last_query(const struct query_file *file, const char *why);

#endif
