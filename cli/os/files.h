/* The files that a run reads and writes. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "message.h"

#include <limits.h>
#include <stddef.h>
#include <sys/stat.h>
#include <sys/types.h>

/* The files that a run has opened for reading. They are remembered so that no output replaces one,
 * and so that standard input is not asked for two things. Any such mistake ends the run. */

enum content { QUERIES, DRAWING, HOLE_LIST, DISTANCE_TABLE };

const char *content_name(enum content content);

/* The name of a file in messages. Here and in the next, `-` is standard input. */
struct long_phrase input_name(const char *path);

/* Call this before the file is opened. */
void note_input(const char *path, enum content content);

/* Putting files in place atomically. A failure ends the run, and leaves no temporary file. */

struct destination {
    const char *name;  /* as the user gave it */
    const void *bytes; /* what it is to hold */
    size_t size;
    char path[PATH_MAX];      /* with links followed */
    int file;                 /* the temporary, or -1 */
    char temporary[PATH_MAX]; /* its name, if it has one */
    mode_t mode;
};

/* Makes sure, before the search, that `name` can be written and is none of the run's inputs. */
void prepare_destination(struct destination *destination, const char *name);

/* Writes all the files before it replaces any. */
void atomic_write(struct destination *destinations, size_t count);

/* Does both for one file, or writes straight into it if it is of a kind that cannot be replaced. */
void save_file(const char *name, const void *bytes, size_t size);

#endif
