/* Columns by name. */
#ifndef QUERY_HEADER_H
#define QUERY_HEADER_H

#include "layout.h"

/* Columns that are not read, though their names suggest that they bear on the answers. */
enum lookalike { LIKE_BOARD, LIKE_PIECE, LIKE_HOLES, LOOKALIKE_COUNT };

struct header {
    struct columns columns;
    int32_t known;         /* how many of its names mean something */
    struct phrase problem; /* empty if queries can be read by it */
    struct phrase
        lookalikes[LOOKALIKE_COUNT]; /* the first name of each kind, in quotes; or empty */
};

/* By the known names, or else by those that --columns gives. */
struct header read_header(const struct dialect *dialect, const struct record *record);

/* ROLE_COUNT if the name is unknown. */
enum role role_named(const struct dialect *dialect, struct text name);

/* Reads the value of --columns. A wrong one ends the run. */
struct wanted_columns parse_wanted_columns(const struct dialect *dialect, const char *list);

#endif
