/* Finding the columns of queries by their names, in a header or in the value of --columns. */
#ifndef QUERY_HEADER_H
#define QUERY_HEADER_H

#include "layout.h"

struct header {
    struct columns columns;
    int32_t known;          /* the number of roles that the header names */
    struct phrase problem;  /* why the header cannot be used, or "" */
    bool hints_at_board;    /* An ignored column has a name such as `Grid size`. */
    struct phrase doubt;    /* why an ignored column may bear on the answers, or "" */
    int32_t doubted_column; /* the last column of which there is such a doubt */
};

/* Reads a record as a header: by the names that --columns gives, or else by the known names. */
struct header read_header(const struct dialect *dialect, const struct record *record);

/* Returns ROLE_COUNT if the name is unknown. */
enum role role_named(const struct dialect *dialect, struct text name);

/* Reads the value of --columns. A wrong value ends the run. */
struct wanted_columns parse_wanted_columns(const struct dialect *dialect, const char *list);

#endif
