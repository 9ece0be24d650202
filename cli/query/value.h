/* Reading and checking the values of a query, and wording what is wrong with them. */
#ifndef QUERY_VALUE_H
#define QUERY_VALUE_H

#include "layout.h"

/* An entry is a query as it was read. */
struct entry {
    knight_king_query asked; /* Only a king query uses the hole. */
    bool chess;              /* The start was written as a chess name. */
    int32_t doubtful_side;   /* 5, if a side was written as 5,000 or 5.000; or else 0 */
    bool has_plain_number;   /* Some number of the query lacks three decimals. */
    uint64_t line;
    int32_t values_read; /* how many of a row's values were good before the first bad one */
};

struct fault {
    uint64_t line;
    char text[512];
};

/* Sets the fault's text. Returns false, as does every function that sets a fault. */
PRINTF_LIKE(2) bool set_fault(struct fault *fault, const char *format, ...);
void print_fault(FILE *file, const char *name, uint64_t line, const char *text);
void add_hint(struct fault *fault, const char *hint);

struct entry blank_entry(const struct dialect *dialect, uint64_t line);

/* Reads a field into the entry. Read the board's roles first: squares are checked against it. */
bool read_value(const struct dialect *dialect, enum role role, struct text field,
                struct entry *entry, struct fault *fault);

/* Reads a token as read_value does, but refuses 7,0, which is more likely two numbers than one. */
bool read_token(const struct dialect *dialect, enum role role, struct text token,
                struct entry *entry, struct fault *fault);

/* Checks a complete entry: the hole of a king query must not be the start or the goal. */
bool check_entry(const struct dialect *dialect, const struct entry *entry, struct fault *fault);

bool read_count(struct text field, uint64_t *count, struct fault *fault);

#define NUL_FAULT "a NUL byte: the file is not text, or is UTF-16 with no byte-order mark"

#endif
