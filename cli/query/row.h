/* Reading one record as a query. */
#ifndef QUERY_ROW_H
#define QUERY_ROW_H

#include "value.h"

/* With no header, the first good row fixes the layout's columns. */
bool read_row(const struct dialect *dialect, struct layout *layout, const struct record *record,
              struct entry *entry, struct fault *fault);

/* Whether a field is written as a value for this role is, be it in range or not. */
bool has_form_of(const struct dialect *dialect, enum role role, struct text field);

/* How nearly a record is a row of these columns, whether or not its values are in range. */
enum likeness {
    UNLIKE,
    HALF_LIKE, /* It has the width, and values in half their places. */
    ALIKE      /* It has them in all, but perhaps for one slip. */
};

enum likeness likeness_to_row(const struct dialect *dialect, const struct layout *layout,
                              const struct record *record);

/* A line such as |---|---|, which tables in text have under their headers. */
bool is_ruler(struct text line);

/* A hint for a refused row that looks like the king's; else "". */
const char *king_hint(const struct dialect *dialect, const struct layout *layout,
                      const struct record *record);

#endif
