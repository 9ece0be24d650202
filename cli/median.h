/* The middle of some timings. */
#ifndef CLI_MEDIAN_H
#define CLI_MEDIAN_H

#include <stddef.h>

/* Sorts the values, of which there are few. */
static inline double median(double *values, size_t count) {
    for (size_t i = 1; i < count; i++)
        for (size_t j = i; j > 0 && values[j] < values[j - 1]; j--) {
            const double moved = values[j];
            values[j] = values[j - 1];
            values[j - 1] = moved;
        }
    return values[count / 2];
}

#endif
