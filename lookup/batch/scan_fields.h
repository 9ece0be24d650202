/* Turning rows into queries field by field. This is slower than masks, but also takes squares,
 * longer numbers and 7.0. The scan stops before any row that it is not sure of. */
#ifndef BATCH_SCAN_FIELDS_H
#define BATCH_SCAN_FIELDS_H

#include "scan.h"

enum { MAX_FIELDS = 256 };

enum field_kind { NUMBER_FIELD, SIDE_FIELD, SQUARE_FIELD, TEXT_FIELD, EMPTY_FIELD };

struct field {
    uint8_t kind;  /* an enum field_kind */
    uint8_t place; /* which of the QUERY_FIELDS gets the field's first value */
};

struct field_format {
    char separator;
    size_t count;
    struct field fields[MAX_FIELDS];
    int32_t defaults[QUERY_FIELDS]; /* the values of a query before any field is read */
    size_t query_fields;
    int32_t base;
    bool square_board;     /* One field gives both sides. */
    bool chess;            /* Squares are chess names, and otherwise x,y. */
    bool two_squares;      /* A row holds two chess names and nothing else. */
    const bool *bad_start; /* for each byte, whether text may not begin with that byte */
};

/* Where a query ends, in bytes from the start of the text. */
struct query_end {
    uint32_t text;  /* before the line end */
    uint32_t bytes; /* after the line end */
};

/* Returns false if these rows cannot be scanned. The format borrows `bad_start`. */
bool describe_fields(struct field_format *format, const struct dialect *dialect,
                     const struct layout *layout, const bool *bad_start);

/* Takes up to `most` one-line rows, and returns how many. `queries` needs room for one more. */
size_t scan_fields(const struct field_format *format, struct text text, size_t most,
                   int32_t *queries, struct query_end *ends);

#endif
