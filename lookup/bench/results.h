/* What bench has measured, as text, JSON, CSV or a plot. */
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "cli/board/sizes.h"
#include "output/report.h"
#include "timing.h"

/* The times for one board, or for all the boards together. */
struct result {
    struct query_times times;
    double making; /* the seconds to make the table, or 0 if there is none */
};

/* Each of these prints text, or members of the report's JSON object. */
void print_query_times(struct report *report, struct query_times times, size_t queries);
void print_load(struct report *report, const char *form, double seconds, size_t bytes);
void print_board_heading(struct report *report, const struct result *like);
void print_board(struct report *report, knight_board board, const struct result *result);
void print_making(struct report *report, const struct result *result, struct sizes boards);

void print_csv_heading(void);
void print_csv_row(knight_board board, const struct result *result);

/* The boards must be in order, the smallest first. */
void plot_results(const struct piece *piece, const knight_board *boards,
                  const struct result *results, size_t count, const char *path);

#endif
