/* Refusing rows that fit the layout, but may well mean something else. */
#ifndef QUERY_DOUBT_H
#define QUERY_DOUBT_H

#include "value.h"

/* Returns false and sets `fault` if the first row of a file without a header is 0,1,2,3, which is
 * the header that pandas gives to unnamed columns. */
bool check_not_column_numbers(const struct dialect *dialect, const struct record *record,
                              struct fault *fault);

/* Returns false and sets `fault` if a record of the right width is doubtful. */
bool check_no_doubt(const struct dialect *dialect, const struct layout *layout,
                    const struct record *record, struct fault *fault);

#endif
