/* Turns routes into text: as lines of their own, or as cells beside their queries. */
#ifndef OUTPUT_ROUTE_FORMAT_H
#define OUTPUT_ROUTE_FORMAT_H

#include "answer_format.h"
#include "util/cpu.h"

enum { MAX_SQUARE_SIZE = sizeof "4096,4096" }; /* the room for each square of a route */

/* Writes the line of one answer with its route, or for APPEND_OUTPUT just the route's cell. */
char *put_route(char *out, const struct answer_format *format, const struct answers *answers,
                size_t index);

/* Writes the line of each answer. */
char *put_routes(char *out, const struct answer_format *format, const struct answers *answers);

/* Does as put_route does for the first answer, but in parts that fit the writer. */
void write_route(struct writer *writer, const struct answer_format *format,
                 const struct answers *answers);

#if HAVE_AVX2
enum { MOST_VECTOR_SQUARES = 4096 };

/* Writes up to MOST_VECTOR_SQUARES squares, each as `x,y` or `y,x` and a blank. A line end takes
 * the blank's place after line_ends[i] squares. Returns NULL if a number has more than three
 * digits. */
char *put_squares_avx2(char *out, struct squares squares, int32_t base, bool row_first,
                       const size_t *line_ends, size_t lines);
#endif

#endif
