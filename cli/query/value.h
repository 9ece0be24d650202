/* One value of a query: its checks, and the words for what is wrong with it. */
#ifndef QUERY_VALUE_H
#define QUERY_VALUE_H

#include "layout.h"

#include <stdio.h>

/* A query as it was read. */
struct entry {
    knight_king_query asked; /* only the king's has a hole */
    bool chess;              /* its squares were named */
    uint64_t line;
    int32_t values_read; /* of a row, before any bad one */
};

struct fault {
    uint64_t line;
    char text[512];
};

/* Sets the fault's text. Like all that take a fault, it returns false for "something is wrong". */
PRINTF_LIKE(2) bool set_fault(struct fault *fault, const char *format, ...);
void print_fault(FILE *file, const char *name, uint64_t line, const char *text);
void add_hint(struct fault *fault, const char *hint);

struct entry blank_entry(const struct dialect *dialect, uint64_t line);

/* Give the board's roles first. */
bool read_value(const struct dialect *dialect, enum role role, struct text field,
                struct entry *entry, struct fault *fault);

/* The same for a token, where 7,0 is likelier to be two numbers than one. */
bool read_token(const struct dialect *dialect, enum role role, struct text token,
                struct entry *entry, struct fault *fault);

/* What only the whole query can show. */
bool check_entry(const struct dialect *dialect, const struct entry *entry, struct fault *fault);

bool read_count(struct text field, uint64_t *count, struct fault *fault);

#define NUL_FAULT "a NUL byte: the file is not text, or is UTF-16 with no byte-order mark"

#endif
