/* Reading one record as a query. */
#ifndef INPUT_ROW_H
#define INPUT_ROW_H

#include "value.h"

/* With no header, the first good row fixes the layout's columns. */
bool read_row(const struct dialect *dialect, struct layout *layout, const struct record *record,
              struct entry *entry, struct fault *fault);

/* Whether a record has the width of a row under the header, and values in half its places. */
bool resembles_row(const struct layout *layout, const struct record *record);

/* A hint for a refused row that looks like the king's; else "". */
const char *king_hint(const struct dialect *dialect, const struct layout *layout,
                      const struct record *record);

#endif
