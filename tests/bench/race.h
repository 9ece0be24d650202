/* Timing whole commands, in turn. Any failure ends the run. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "cli/os/message.h"

enum { MAX_ROUNDS = 201 };

struct runner {
    const char
        *command; /* words separated by single blanks; with a |, < or > it goes to the shell */
    const char *answers; /* a file that its output must equal, or NULL */
    size_t rounds;
    double seconds[MAX_ROUNDS];
    double peak_megabytes;
};

/* Returns the seconds that it took. Its output is thrown away. */
double run_once(struct runner *runner);

/* Checks each one's answers, then runs them all in turn, `rounds` times over. */
void race(struct runner *runners, size_t count, size_t rounds);

double median_seconds(const struct runner *runner);

/* The median, over the rounds, of a's time divided by b's. */
double time_ratio(const struct runner *a, const struct runner *b);

double file_bytes(const char *path);

#endif
