/* The fault and the warnings of a drawing, with their lines and columns. */
#include "drawing.h"

size_t line_at(const struct drawing *drawing, const char *at) {
    size_t line = 1;
    for (struct text above = text_between(drawing->text.at, at); above.size > 0;)
        line += end_of(take_long_line(&above)) < at;
    return line;
}

bool refuse_drawing(struct drawing *drawing, const char *at, const char *why, ...) {
    struct long_phrase words;
    FORMAT_INTO(words.text, why);
    const char *begin = at;
    while (begin > drawing->text.at && !is_line_end(begin[-1]))
        begin--;
    drawing->fault = long_phrase("%zu:%zu: %s", line_at(drawing, at),
                                 1 + count_symbols(text_between(begin, at)), words.text);
    return false;
}

void warn_of_drawing(const struct drawing *drawing, const char *at, struct phrase why) {
    if (drawing->warnings)
        fprintf(drawing->warnings, "%s:%zu: warning: %s\n", drawing->name, line_at(drawing, at),
                why.text);
}
