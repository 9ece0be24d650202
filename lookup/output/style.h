/* How answers are written. */
#ifndef OUTPUT_STYLE_H
#define OUTPUT_STYLE_H

#include "input/layout.h"

enum style_kind { PLAIN_STYLE, CSV_STYLE, UVA_STYLE, CASE_STYLE };

enum {
    MAX_ANSWER_SIZE = 128, /* of one line, with the bytes that a wide store may spill */
    SMALL_NUMBERS = 1000
};

/* A number and a line end, to be copied with one store. */
struct small_number {
    char text[7];
    uint8_t size;
};

struct style {
    enum style_kind kind;
    bool king;
    int32_t base;
    struct phrase piece;
    struct columns columns;                       /* of CSV */
    struct small_number small[1 + SMALL_NUMBERS]; /* from -1 up */
};

void style_init(struct style *style, enum style_kind kind, knight_piece piece, int32_t base);

/* Some queries, each of query_size bytes, and their answers. */
struct answers {
    const void *queries; /* only CSV and UVa need them */
    const int32_t *moves;
    size_t count;
    bool chess;          /* squares were named */
    uint64_t first_case; /* only the case style needs it */
};

/* These write with no NUL, and return the end. */
char *put_answers(char *out, const struct style *style, struct answers answers);
char *put_error(char *out, const struct style *style, uint64_t case_number);

/* Chooses CSV columns for queries that were read from `input`. Those in use are kept if they will
 * do, and otherwise a header is written. */
char *put_csv_header(char *out, struct style *style, const struct dialect *dialect,
                     const struct columns *input);

#endif
