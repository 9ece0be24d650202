/* The files that a run reads and writes. Inputs are remembered, so that no output replaces an input
 * and standard input is not read for two purposes. Outputs are replaced atomically. Any failure
 * ends the run, and leaves no temporary file. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "message.h"

#include <limits.h>
#include <signal.h>
#include <sys/stat.h>

/* ---- Inputs ---- */

enum content { QUERIES, DRAWING, HOLE_LIST, DISTANCE_TABLE };

const char *content_name(enum content content);

/* Returns the name that messages give to an input. The path `-` is standard input. */
struct long_phrase input_name(const char *path);

/* Tells whether both paths lead to one file or folder that exists. */
bool same_path(const char *first, const char *second);

/* Remembers an input, which must not be open yet. The path `-` is standard input. */
void note_input(const char *path, enum content content);

/* ---- Outputs ---- */

/* A temporary file may exist only between these two calls. A signal that would end the run then
 * waits until the file has been removed, so no signal handler is needed. */
void hold_signals(sigset_t *before);
void release_signals(const sigset_t *before);

struct destination {
    const char *name;  /* the path as the user gave it */
    const void *bytes; /* the new content */
    size_t size;
    char path[PATH_MAX];      /* the path with links followed */
    int file;                 /* the temporary file, or -1 */
    char temporary[PATH_MAX]; /* the temporary file's path, or "" while it has none */
    mode_t mode;
};

/* Checks that `name` can be written and is not an input. Call it before any long work. */
void prepare_destination(struct destination *destination, const char *name);

/* Writes a temporary file for every prepared destination, and only then replaces any of them. */
void atomic_write(struct destination *destinations, size_t count);

/* Replaces one file atomically. A device, a pipe or the like is written directly instead. */
void save_file(const char *name, const void *bytes, size_t size);

#endif
