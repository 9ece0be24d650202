/* A bar chart of times, as SVG. */
#ifndef BENCH_CHART_H
#define BENCH_CHART_H

#include <stdbool.h>
#include <stddef.h>

struct bar {
    const char *label;
    double seconds;
    bool ours;
};

void write_chart(const char *path, const char *title, const struct bar *bars, size_t count);

#endif
