#include "output.h"
#include "cli/system.h"

static void write_out(const struct output *output, struct text text) {
    if (!write_all(output->file, text.at, text.size)) fail_output();
}

void output_flush(struct output *output) {
    write_out(output, (struct text){output->bytes, output->used});
    output->used = 0;
}

static char *room_for(struct output *output, size_t size) {
    if (OUTPUT_SIZE - output->used < size) output_flush(output);
    return output->bytes + output->used;
}

static void keep(struct output *output, const char *end) {
    output->used = (size_t)(end - output->bytes);
}

void output_columns(struct output *output, const struct dialect *dialect,
                    const struct columns *input) {
    if (output->format.kind != CSV_OUTPUT) return;
    keep(output,
         put_csv_header(room_for(output, MAX_ANSWER_SIZE), &output->format, dialect, input));
}

void output_answers(struct output *output, struct answers answers) {
    enum { AT_ONCE = OUTPUT_SIZE / 4 / MAX_ANSWER_SIZE };
    for (size_t left = answers.count; left > 0; left -= answers.count) {
        answers.count = min_size(left, AT_ONCE);
        char *out = room_for(output, answers.count * MAX_ANSWER_SIZE);
        keep(output, put_answers(out, &output->format, answers));
        if (answers.queries)
            answers.queries =
                (const char *)answers.queries + answers.count * query_size(output->format.king);
        answers.moves += answers.count;
        answers.first_case += answers.count;
    }
}

void output_error(struct output *output, uint64_t case_number) {
    keep(output, put_error(room_for(output, MAX_ANSWER_SIZE), &output->format, case_number));
}

void output_text(struct output *output, struct text text) {
    char *out = room_for(output, text.size);
    if (text.size > OUTPUT_SIZE)
        write_out(output, text);
    else
        keep(output, (char *)memcpy(out, text.at, text.size) + text.size);
}
