/* Reading one record as a query. */
#ifndef QUERY_ROW_H
#define QUERY_ROW_H

#include "value.h"

/* Returns false and sets `fault` for a bad row. The first good row settles the layout's columns. */
bool read_row(const struct dialect *dialect, struct layout *layout, const struct record *record,
              struct entry *entry, struct fault *fault);

/* How much a record looks like a row of a layout's columns, with values in range or not. */
enum likeness {
    UNLIKE,
    HALF_LIKE, /* The record has a row's width, and at least half of the values. */
    ALIKE      /* No value is wrong, or just one of four or more, and not in the first column. */
};

enum likeness likeness_to_row(const struct dialect *dialect, const struct layout *layout,
                              const struct record *record);

/* Tells whether a line is like |---|---|, which printed tables have under their headers. */
bool is_ruler(struct text line);

/* Tells whether a line is `version 1`, with which a Moving AI scenario begins. */
bool is_scenario_line(const struct dialect *dialect, struct text line);

#endif
