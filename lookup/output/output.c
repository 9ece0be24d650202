#include "output.h"

void output_columns(struct output *output, const struct dialect *dialect,
                    const struct columns *input) {
    if (output->format.kind != CSV_OUTPUT) return;
    writer_keep(output->writer, put_csv_header(writer_room(output->writer, MAX_ANSWER_SIZE),
                                               &output->format, dialect, input));
}

void output_answers(struct output *output, struct answers answers) {
    enum { AT_ONCE = WRITER_SIZE / 4 / MAX_ANSWER_SIZE };
    for (size_t left = answers.count; left > 0; left -= answers.count) {
        answers.count = min_size(left, AT_ONCE);
        char *out = writer_room(output->writer, answers.count * MAX_ANSWER_SIZE);
        writer_keep(output->writer, put_answers(out, &output->format, answers));
        if (answers.queries)
            answers.queries = (const char *)answers.queries +
                              answers.count * query_size(output->format.hole_per_query);
        answers.moves += answers.count;
        answers.first_case += answers.count;
    }
}

void output_error(struct output *output, uint64_t case_number) {
    writer_keep(output->writer, put_error(writer_room(output->writer, MAX_ANSWER_SIZE),
                                          &output->format, case_number));
}

void write_route(struct writer *writer, const struct buffer *route, struct notation notation) {
    const knight_square *squares = route->data;
    const size_t length = route->size / sizeof *squares;
    if (length == 0) write_text(writer, text_of("-1\n"));
    for (size_t i = 0; i < length; i++) {
        char *out = put_square(writer_room(writer, MAX_ANSWER_SIZE), squares[i], notation);
        *out++ = i + 1 < length ? ' ' : '\n';
        writer_keep(writer, out);
    }
}
