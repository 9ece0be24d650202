/* The little that the programs ask of the operating system. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include "knight.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From some fixed moment. */
double seconds_now(void);

/* Writes through short and interrupted writes. On failure errno tells why. */
bool write_all(int file, const void *bytes, size_t size);

/* Whether `file` is a terminal that takes escape sequences. */
bool is_screen(int file);

/* The columns and rows of the terminal on standard output, or the usual ones. */
knight_board terminal_size(void);

/* Whether `file` is such a terminal, and NO_COLOR is not set. */
bool wants_colour(int file);

#endif
