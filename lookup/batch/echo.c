#include "echo.h"
#include "cli/input/row.h"

struct appended_row appended_row_of(const struct parser *parser) {
    const struct record *record = parser->record;
    const struct layout *layout = &parser->layout;
    const bool ragged = layout->has_header && record->separator != BLANKS &&
                        record->line != layout->header_line && record->flaw == NO_FLAW;
    return (struct appended_row){record->text, record->separator,
                                 ragged ? max32(layout->columns.count - record->cells, 0) : 0,
                                 layout->bordered};
}

static void pay_owed_cell(struct echo *echo) {
    write_text(echo->output->writer, text_of(echo->owed.text));
    echo->owed.text[0] = '\0';
}

static void echo_text(struct echo *echo, struct text text) {
    if (text.size == 0) return;
    echo->output->mid_line = !is_line_end(text.at[text.size - 1]);
    if (*echo->owed.text) {
        struct text rest = text;
        const struct text line = take_line(&rest);
        write_text(echo->output->writer, line);
        text = text_after(text, line.size);
        if (text.size > 0) pay_owed_cell(echo);
    }
    write_text(echo->output->writer, text);
}

void echo_passed(struct echo *echo) {
    echo_text(echo, reader_take_text(echo->reader, echo->reader->parser.cursor.at));
}

static void echo_row(struct echo *echo, struct appended_row row, const char *cell, bool guard) {
    struct output *output = echo->output;
    echo_text(echo, reader_take_text(echo->reader, row.text.at));
    if (!cell) return;
    if (!buffer_reserve(&output->row, appended_size(row))) fail("out of memory");
    const char *end = put_row(output->row.data, row, guard ? &output->guarded : NULL);
    echo_text(echo, (struct text){output->row.data, (size_t)(end - (char *)output->row.data)});
    reader_take_text(echo->reader, row.text.at + row.text.size);
    *put_new_cell(echo->owed.text, row, text_of(cell)) = '\0';
}

void echo_record(struct echo *echo, const char *cell) {
    echo_row(echo, appended_row_of(&echo->reader->parser), cell, !echo->output->format.verbatim);
}

void echo_header(struct echo *echo) {
    struct appended_row row = appended_row_of(&echo->reader->parser);
    if (!is_ruler(row.text))
        echo_record(echo, "moves");
    else if (*row.text.at == '|')
        echo_row(echo, row, "---", false);
}

void echo_rest(struct echo *echo) {
    echo_passed(echo);
    pay_owed_cell(echo);
    echo_text(echo, (struct text){echo->reader->parser.cursor.end, echo->reader->held});
}
