/* A line of progress on standard error, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

struct progress {
    const char *task;
    double total, done; /* in any unit of work */
    double started, last_drawn;
    bool visible;
};

struct progress progress_start(const char *task, double total, bool quiet);
void progress_advance(struct progress *progress, double work);

/* Wipes the line, to make way for a message. */
void progress_clear(const struct progress *progress);

#endif
