/* For --output append: writing back all the text that the reader passes, with the new cells. */
#ifndef BATCH_ECHO_H
#define BATCH_ECHO_H

#include "cli/input/reader.h"
#include "output/append.h"
#include "output/output.h"

struct echo {
    struct output *output;
    struct reader *reader;
    struct phrase owed; /* the last record's new cell, which is written where its line ends */
};

/* Writes what the reader has passed since the last call, as it is. */
void echo_passed(struct echo *echo);

/* The same, but the reader's last record gets `cell`. With NULL, the text stops before the record.
 */
void echo_record(struct echo *echo, const char *cell);

void echo_header(struct echo *echo);

/* At the end of the input. */
void echo_rest(struct echo *echo);

struct appended_row appended_row_of(const struct parser *parser);

#endif
