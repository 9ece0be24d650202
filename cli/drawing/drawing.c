#include "drawing.h"
#include "symbols.h"

static struct remark remark_at(const struct drawing *drawing, const char *at, struct phrase words) {
    struct remark remark = {1, 1, words};
    for (struct text above = text_between(drawing->text.at, at); above.size > 0;) {
        const struct text line = take_line(&above);
        if (above.at > line.at + line.size)
            remark.line++;
        else
            remark.column += count_symbols(line);
    }
    return remark;
}

bool refuse_drawing(struct drawing *drawing, const char *at, struct phrase why) {
    drawing->fault = remark_at(drawing, at, why);
    return false;
}

void warn_of_drawing(struct drawing *drawing, const char *at, struct phrase why) {
    drawing->warnings[drawing->warning_count++] = remark_at(drawing, at, why);
}
