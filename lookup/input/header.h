/* Columns by name. */
#ifndef INPUT_HEADER_H
#define INPUT_HEADER_H

#include "layout.h"

struct header {
    struct columns columns;
    int32_t known;         /* how many of its names mean something */
    struct phrase problem; /* empty if queries can be read by it */
};

struct header read_header(const struct dialect *dialect, const struct record *record);

#endif
