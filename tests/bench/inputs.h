/* The benchmark's files, written into the current folder from a fixed seed. */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include <stdint.h>

/* Each is NAME, with its answers in NAME.out. Knight queries are on boards 4 to 300, or 8 for
 * chess. */
enum input { JUDGE, ROWS, NAMES, DECIMALS, CHESS, KING };

void write_input(const char *name, enum input input, int32_t count);

#endif
