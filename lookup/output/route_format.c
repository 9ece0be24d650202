#include "route_format.h"

/* Writes squares as put_squares_avx2 does. Returns NULL if no vector code can write them. */
static inline char *put_by_vectors(char *out, const struct answer_format *format,
                                   struct squares squares, const struct answers *answers,
                                   const size_t *line_ends, size_t lines) {
#if HAVE_AVX2
    if (!answers->chess && squares.count <= MOST_VECTOR_SQUARES &&
        knight__cpu_level() >= AVX2_LEVEL)
        return put_squares_avx2(out, squares, format->base, answers->row_first, line_ends, lines);
#else
    (void)out, (void)format, (void)squares, (void)answers, (void)line_ends, (void)lines;
#endif
    return NULL;
}

/* Writes each square with a blank after it. */
static char *put_squares(char *out, const struct answer_format *format, struct squares squares,
                         const struct answers *answers) {
    enum { LETTERS = 26 };
    char *const end = put_by_vectors(out, format, squares, answers, NULL, 0);
    if (end) return end;

    const bool chess = answers->chess;
    const int32_t base = chess ? 1 : format->base;
    const int32_t end_x = chess ? LETTERS : SMALL_NUMBERS - base, end_y = SMALL_NUMBERS - base;
    for (size_t i = 0; i < squares.count; i++) {
        const knight_square square = as_written(answers, squares.at[i]);
        if (square.x >= end_x || square.y >= end_y) {
            out = put_square(out, square, (struct notation){chess, .base = base}) + 1;
        } else if (chess) {
            *out = (char)('a' + square.x);
            out = put_small_line(out + 1, format, square.y + base);
        } else {
            out = put_small_line(out, format, square.x + base);
            out[-1] = ',';
            out = put_small_line(out, format, square.y + base);
        }
        out[-1] = ' ';
    }
    return out;
}

/* Writes whatever stands before the route's first square. */
static inline char *begin_route(char *out, const struct answer_format *format,
                                const struct answers *answers, size_t index) {
    if (format->kind == ROUTE_OUTPUT) return out;
    if (format->kind == CSV_OUTPUT) {
        const struct answers answer = {part_of(answers->queries, index, 1), &answers->moves[index],
                                       .chess = answers->chess};
        out = put_answers(out, format, answer);
        out[-1] = ',';
    }
    if (route_of(answers, index).count > 0) *out++ = '"';
    return out;
}

/* Writes whatever stands after the route's last square, in place of that square's blank. */
static inline char *end_route(char *out, const struct answer_format *format, struct squares route) {
    if (format->kind == ROUTE_OUTPUT)
        out = route.count > 0 ? out - 1 : put_moves(out, format, KNIGHT_UNREACHABLE);
    else if (route.count > 0)
        out[-1] = '"';
    if (format->kind != APPEND_OUTPUT) *out++ = '\n';
    return out;
}

char *put_route(char *out, const struct answer_format *format, const struct answers *answers,
                size_t index) {
    const struct squares route = route_of(answers, index);
    out = begin_route(out, format, answers, index);
    return end_route(put_squares(out, format, route, answers), format, route);
}

char *put_routes(char *out, const struct answer_format *format, const struct answers *answers) {
    const size_t count = answers->queries.count;
    /* If every line is just a route's squares, then one loop writes all the lines. */
    bool only_squares = format->kind == ROUTE_OUTPUT;
    for (size_t i = 0; i < count; i++)
        only_squares &= answers->moves[i] >= 0;
    const struct squares all = {answers->squares, answers->offsets[count]};
    char *const end = only_squares
                          ? put_by_vectors(out, format, all, answers, answers->offsets + 1, count)
                          : NULL;
    if (end) return end;

    for (size_t i = 0; i < count; i++)
        out = put_route(out, format, answers, i);
    return out;
}

void write_route(struct writer *writer, const struct answer_format *format,
                 const struct answers *answers) {
    enum { AT_ONCE = WRITER_SIZE / 4 / MAX_SQUARE_SIZE };
    const struct squares route = route_of(answers, 0);
    for (size_t done = 0; done == 0 || done < route.count; done += AT_ONCE) {
        const struct squares part = {route.at + done, min_size(route.count - done, AT_ONCE)};
        char *out = writer_room(writer, 2 * MAX_ANSWER_SIZE + part.count * MAX_SQUARE_SIZE);
        if (done == 0) out = begin_route(out, format, answers, 0);
        out = put_squares(out, format, part, answers);
        if (done + part.count == route.count) out = end_route(out, format, route);
        writer_keep(writer, out);
    }
}
