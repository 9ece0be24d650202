/* Tables made in memory. Any failure aborts. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "cli/notation.h"
#include "util/buffer.h"

#define LEAPER(a, b) ((knight_piece){KNIGHT_LEAPER, a, b})

/* Sets or clears KNIGHT_CPU. */
void use_portable_code(bool portable);

struct buffer make_bytes(knight_piece piece, const char *sizes);
struct buffer make_bytes_with(knight_piece piece, const char *sizes, size_t threads,
                              size_t lane_budget);
struct buffer gzip_of(const void *bytes, size_t size);

struct fixture {
    struct buffer bytes;
    knight_table *table;
};

struct fixture open_fixture(knight_piece piece, const char *sizes);
void close_fixture(struct fixture *fixture);

/* Repairs the length and the checksum, so that damage gets past them. */
void reseal(uint8_t *bytes, size_t size);

/* Asks a table, which may be nonsense, every kind of question. It must merely survive. */
void exercise(const knight_table *table);

#endif
