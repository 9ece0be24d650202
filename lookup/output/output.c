#include "output.h"

void output_columns(struct output *output, const struct dialect *dialect,
                    const struct columns *input) {
    if (output->format.kind != CSV_OUTPUT) return;
    writer_keep(output->writer, put_csv_header(writer_room(output->writer, MAX_ANSWER_SIZE),
                                               &output->format, dialect, input));
}

void output_answers(struct output *output, struct answers answers) {
    enum { AT_ONCE = WRITER_SIZE / 4 / MAX_ANSWER_SIZE };
    for (size_t done = 0; done < answers.queries.count; done += AT_ONCE) {
        const size_t count = min_size(answers.queries.count - done, AT_ONCE);
        const struct answers part = {part_of(answers.queries, done, count), answers.moves + done,
                                     answers.chess, answers.first_case + done};
        char *out = writer_room(output->writer, count * MAX_ANSWER_SIZE);
        writer_keep(output->writer, put_answers(out, &output->format, part));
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
