/* A line of progress on standard error, if that is a terminal. */
#ifndef OS_PROGRESS_H
#define OS_PROGRESS_H

#include <stdbool.h>

struct progress {
    const char *task;
    double started, last_drawn;
    bool visible;
};

struct progress progress_start(const char *task, bool quiet);

/* `share` is how much of the work is done, from 0 to 1. */
void progress_show(struct progress *progress, double share);

/* Erases the line of progress, to make way for a message. */
void progress_clear(const struct progress *progress);

#endif
