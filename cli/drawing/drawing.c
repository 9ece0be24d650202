/* The fault and the warnings of a drawing, with their lines and columns. */
#include "drawing.h"

static struct remark remark_at(struct text text, const char *at) {
    struct remark remark = {1, .column = 1};
    for (struct text above = text_between(text.at, at); above.size > 0;) {
        const struct text line = take_long_line(&above);
        if (above.at > end_of(line))
            remark.line++;
        else
            remark.column += count_symbols(line);
    }
    return remark;
}

size_t line_at(const struct drawing *drawing, const char *at) {
    return remark_at(drawing->text, at).line;
}

bool refuse_drawing(struct drawing *drawing, const char *at, const char *why, ...) {
    drawing->fault = remark_at(drawing->text, at);
    FORMAT_INTO(drawing->fault.words.text, why);
    return false;
}

void warn_of_drawing(struct drawing *drawing, const char *at, const char *why, ...) {
    if (drawing->warning_count == MOST_DRAWING_WARNINGS) return;
    struct remark *warning = &drawing->warnings[drawing->warning_count++];
    *warning = remark_at(drawing->text, at);
    FORMAT_INTO(warning->words.text, why);
}
