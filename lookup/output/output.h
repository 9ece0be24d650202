/* Sends formatted answers to a writer. A failed write ends the run. */
#ifndef OUTPUT_OUTPUT_H
#define OUTPUT_OUTPUT_H

#include "answer_format.h"
#include "append.h"

struct output {
    struct writer *writer;
    struct answer_format format;
    struct appender appender;
};

/* Writes a header if the output is CSV and has no header yet that suits the columns `input`. */
void output_columns(struct output *output, const struct dialect *dialect,
                    const struct columns *input);

void output_answers(struct output *output, struct answers answers);
void output_error(struct output *output, uint64_t case_number);

/* Writes the route's squares on one line, or -1 if the route is empty. */
void write_route(struct writer *writer, const struct buffer *route, struct notation notation);

#endif
