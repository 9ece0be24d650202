/* The answers on their way out. A failed write ends the run. */
#ifndef OUTPUT_OUTPUT_H
#define OUTPUT_OUTPUT_H

#include "answer_format.h"
#include "append.h"

struct output {
    struct writer *writer;
    struct answer_format format;
    struct appender appender;
};

/* Writes the CSV header, if one is due. */
void output_columns(struct output *output, const struct dialect *dialect,
                    const struct columns *input);

void output_answers(struct output *output, struct answers answers);
void output_error(struct output *output, uint64_t case_number);

/* A line of squares, or -1 if there are none. */
void write_route(struct writer *writer, const struct buffer *route, struct notation notation);

#endif
