/* The clock, unbuffered writing, and what the terminal can do. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include "knight.h"

#include <stdbool.h>

/* Returns the seconds since an arbitrary fixed moment. */
double seconds_now(void);

/* Returns the seconds for which the calling thread has run. Waits for a CPU do not count. */
double thread_seconds(void);

/* Writes all the bytes, resuming after short and interrupted writes. On failure errno tells why. */
bool write_all(int file, const void *bytes, size_t size);

/* Tells whether `file` is a terminal that takes escape sequences. */
bool is_screen(int file);

/* Returns the columns and rows of the terminal on standard output, or else 80 x 24. */
knight_board terminal_size(void);

/* Tells whether `file` is a terminal that takes escape sequences, and NO_COLOR has no value. */
bool wants_colour(int file);

#endif
