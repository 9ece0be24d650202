/* Printing the rows of the benchmark's table, and the groups of rows that there are. */
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include "cli/board/maze.h"
#include "race.h"

enum { MANY = 10000000, ROUNDS = 11, FEW_ROUNDS = 5 };

#define GEN_ON(threads) "knight-gen --quiet --threads " threads " "
#define BATCH_ON(threads) "knight-lookup batch --threads " threads " "
#define GEN GEN_ON("1")
#define BATCH BATCH_ON("1")
#define PORTABLE "env KNIGHT_CPU=portable "

void heading(const char *title);
void row(const char *what, struct phrase figure, struct phrase remark);
struct phrase duration(double seconds);
struct phrase took(const struct runner *runner);
struct phrase rounded(double number);

/* What `knight-lookup bench --json` prints, with these options. */
struct long_phrase bench_report(const char *options);
/* The number after the last `key` in it, or after the first. */
double reported(const struct long_phrase *report, const char *key, bool last);

void bench_generator(void);
void bench_mazes(void);
void bench_games(struct squares holes, knight_board board);
void bench_drawings(void);
void bench_any_board(void);

/* These need the maze that bench_mazes draws. */
void bench_routes(void);
void bench_search(void);
void bench_sweep(void);

#endif
