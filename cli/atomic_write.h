/* Putting files in place atomically. A failure ends the run, and leaves no temporary file. */
#ifndef CLI_ATOMIC_WRITE_H
#define CLI_ATOMIC_WRITE_H

#include <limits.h>
#include <stddef.h>
#include <sys/types.h>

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
