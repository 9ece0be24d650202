#include "append.h"
#include "cli/os/source.h"
#include "cli/query/row.h"
#include "guard.h"
#include "route_format.h"

#include <strings.h>

/* ---- One row ---- */

int32_t missing_cells(const struct layout *layout, char separator, int32_t cells) {
    if (separator == BLANKS) return 0;
    if (layout->has_header) return layout->columns.count - cells;
    return layout->proven ? layout->first_cells - cells : 0;
}

struct appended_row appended_row_of(const struct parser *parser) {
    const struct record *record = parser->record;
    const int32_t missing = missing_cells(&parser->layout, record->separator, record->cells);
    const bool adjustable = record->line != parser->layout.header_line && record->flaw == NO_FLAW &&
                            record->count <= record->cells + missing;
    return (struct appended_row){record->text, record->separator, adjustable ? missing : 0,
                                 .bordered = parser->layout.bordered};
}

char *put_row(char *out, struct appended_row row, uint64_t *guarded) {
    if (!guarded) return put_text(out, row.text);
    while (row.missing_cells < 0)
        row.missing_cells += row.text.at[--row.text.size] == row.separator;
    out = row.checked ? put_text(out, row.text)
                      : put_guarded_row(out, row.text, row.separator, guarded);
    for (; row.missing_cells > 0; row.missing_cells--)
        *out++ = row.separator;
    return out;
}

char *begin_cell(char *out, struct appended_row row) {
    const bool tabs = row.separator == BLANKS && memchr(row.text.at, '\t', row.text.size);
    *out = (char)(row.bordered ? ' ' : tabs ? '\t' : row.separator);
    return out + 1;
}

char *end_cell(char *out, struct appended_row row) {
    return row.bordered ? put_text(out, text_of(" |")) : out;
}

/* ---- Copying the text that the careful reader has read ---- */

static void write_pending_cell(struct appender *appender) {
    write_text(appender->writer, text_of(appender->pending.text));
    appender->pending.text[0] = '\0';
}

/* Writes the text, with any pending cell before the text's first line end. */
static void copy_text(struct appender *appender, struct text text) {
    if (text.size == 0) return;
    appender->mid_line = !is_line_end(text.at[text.size - 1]);
    if (*appender->pending.text) {
        struct text rest = text;
        const struct text line = take_line(&rest);
        write_text(appender->writer, line);
        text = text_after(text, line.size);
        if (text.size > 0) write_pending_cell(appender);
    }
    write_text(appender->writer, text);
}

static char *reserve_scratch(struct appender *appender, size_t size) {
    if (!buffer_reserve(&appender->scratch, size)) fail("out of memory");
    return appender->scratch.data;
}

static void copy_input_up_to(struct appender *appender, const char *end) {
    struct text text = reader_take_text(appender->reader, end);
    if (!appender->verbatim) {
        char *copy = reserve_scratch(appender, 2 * text.size);
        text = text_between(copy, put_guarded_lines(copy, text, &appender->guarded));
    }
    copy_text(appender, text);
}

static void write_row(struct appender *appender, struct appended_row row, const char *cell,
                      const char *route_cell) {
    copy_input_up_to(appender, row.text.at);
    if (!cell) return;
    char *copy = reserve_scratch(appender, 2 * row.text.size + (size_t)abs(row.missing_cells));
    const char *end = put_row(copy, row, appender->verbatim ? NULL : &appender->guarded);
    copy_text(appender, text_between(copy, end));
    reader_take_text(appender->reader, row.text.at + row.text.size);
    char *out = end_cell(stpcpy(begin_cell(appender->pending.text, row), cell), row);
    if (appender->routes && route_cell)
        out = end_cell(stpcpy(begin_cell(out, row), route_cell), row);
    *out = '\0';
}

void append_begin_file(struct appender *appender, struct reader *reader, bool unicode) {
    if (appender->mid_line) write_text(appender->writer, text_of("\n"));
    /* A spreadsheet needs the byte-order mark to recognise UTF-8. */
    if (unicode && !appender->reader) write_text(appender->writer, text_of(UTF8_MARK));
    appender->mid_line = false;
    appender->pending.text[0] = '\0';
    appender->reader = reader;
}

void append_passed_text(struct appender *appender) {
    copy_input_up_to(appender, appender->reader->parser.cursor.at);
}

void append_record(struct appender *appender, const char *cell) {
    write_row(appender, appended_row_of(&appender->reader->parser), cell, "");
}

/* A good row's text runs to the end of its line, so its new cells need not wait. */
void append_answer(struct appender *appender, const struct answer_format *format,
                   const struct answers *answer) {
    struct writer *writer = appender->writer;
    const struct appended_row row = appended_row_of(&appender->reader->parser);
    write_row(appender, row, phrase("%d", *answer->moves).text, NULL);
    write_pending_cell(appender);
    if (!appender->routes) return;
    writer_keep(writer, begin_cell(writer_room(writer, MAX_ANSWER_SIZE), row));
    write_route(writer, format, answer);
    writer_keep(writer, end_cell(writer_room(writer, MAX_ANSWER_SIZE), row));
}

static bool has_column(const struct record *header, const char *name) {
    for (int32_t i = 0; i < header->count; i++) {
        const struct text field = header->fields[i];
        if (field.size == strlen(name) && strncasecmp(field.at, name, field.size) == 0) return true;
    }
    return false;
}

/* Gives `name` or, if the header has that already, the first free one of name_2, name_3 and so on.
 */
static struct phrase free_name(const struct record *header, const char *name) {
    struct phrase tried = phrase("%s", name);
    for (int32_t number = 2; has_column(header, tried.text); number++)
        tried = phrase("%s_%d", name, number);
    return tried;
}

void append_header(struct appender *appender) {
    const struct appended_row row = appended_row_of(&appender->reader->parser);
    const struct record *const header = appender->reader->parser.record;
    const struct appended_row ruler = {row.text, row.separator, 0, row.bordered, .checked = true};
    if (!is_ruler(row.text))
        write_row(appender, row, free_name(header, "moves").text, free_name(header, "route").text);
    else if (*row.text.at == '|')
        write_row(appender, ruler, "---", "---");
}

void append_end_file(struct appender *appender) {
    const struct reader *reader = appender->reader;
    append_passed_text(appender);
    write_pending_cell(appender);
    copy_text(appender, (struct text){reader->parser.cursor.end, reader->held});
}

void append_finish(struct appender *appender) {
    if (appender->guarded > 0)
        complain(
            "note: %s cell%s that a spreadsheet would run got a ' in front; --verbatim turns "
            "that off",
            grouped(appender->guarded).text, plural(appender->guarded));
    buffer_free(&appender->scratch);
}
