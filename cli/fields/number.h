/* Whole numbers as people and spreadsheets write them: 7, 007, +7, 7.0, 7,0 or 7e0. */
#ifndef FIELDS_NUMBER_H
#define FIELDS_NUMBER_H

#include "cli/os/text.h"

enum number_kind { WHOLE, FRACTION, NEGATIVE, TOO_BIG /* 10^18 or more */, NOT_A_NUMBER };

struct number {
    int64_t value; /* 0 for FRACTION and TOO_BIG, and INT64_MIN for the negative of either */
    enum number_kind kind;
    bool has_three_decimals; /* The text is like 0.000 or 1234,500. */
    bool may_be_thousands;   /* The text is like 2.000 or 2,000, and was taken as 2. */
};

/* The result is exact, since no floating point is used. */
struct number parse_number(struct text text);

static inline bool is_numeric(struct text text) { return parse_number(text).kind != NOT_A_NUMBER; }

#endif
