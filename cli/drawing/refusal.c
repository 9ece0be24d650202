#include "refusal.h"

size_t line_at(const struct drawing *drawing, const char *at) {
    size_t line = 1;
    for (const char *byte = drawing->text.at; byte < at; byte++)
        line += *byte == '\n';
    return line;
}

static size_t column_at(const struct drawing *drawing, const char *at) {
    const char *line = at;
    while (line > drawing->text.at && line[-1] != '\n')
        line--;
    return 1 + count_symbols(text_between(line, at));
}

bool refuse_drawing(struct drawing *drawing, const char *at, const char *format, ...) {
    struct long_phrase message;
    FORMAT_INTO(message.text, format);
    drawing->refusal =
        long_phrase("%zu:%zu: %s", line_at(drawing, at), column_at(drawing, at), message.text);
    return false;
}

bool refuse_long_side(struct drawing *drawing, const char *at) {
    return refuse_drawing(drawing, at, "a side passes the limit of %d squares", KNIGHT_MAX_SIDE);
}

bool refuse_side(struct drawing *drawing, enum side side, const char *format, ...) {
    struct long_phrase fault;
    FORMAT_INTO(fault.text, format);
    const struct text row = drawing->rows[side == BOTTOM ? drawing->row_count - 1 : 0].text;
    const char *const which = side == TOP || side == LEFT ? "first" : "last";
    if (side >= LEFT) return refuse_drawing(drawing, row.at, "the %s column %s", which, fault.text);
    return refuse_drawing(drawing, row.at, "the %s row, %s, %s", which, quoted_text(row).text,
                          fault.text);
}

struct long_phrase shown_kinds(const struct drawing *drawing, bool (*filter)(const struct kind *)) {
    struct long_phrase shown = {""};
    for (size_t i = 0; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        if (kind->count == 0 || (filter && !filter(kind))) continue;
        /* The rest of the message needs room too. */
        if (strlen(shown.text) > sizeof shown.text / 2)
            return long_phrase("%s and more", shown.text);
        shown = long_phrase("%s%s%s (%zu)", shown.text, *shown.text ? ", " : "",
                            quoted_text(kind->text).text, kind->count);
    }
    return shown;
}
