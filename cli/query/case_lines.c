#include "case_lines.h"

#define SHIFT_ADVICE                                                                               \
    ", so a number is missing or extra, and no later case can be answered; if line ends mean "     \
    "nothing in this file, add --format judge"

void refuse_shape_of_case(struct case_rule rule, uint32_t shape, int32_t column,
                          struct fault *fault) {
    set_fault(fault,
              "the line %s after %d of a case's %d numbers, unlike the first case's" SHIFT_ADVICE,
              shape >> column & 1 ? "ends" : "goes on", column, rule.numbers);
}

enum line_check check_rest_of_line(struct case_rule rule, uint32_t shape, struct cursor cursor,
                                   struct fault *fault) {
    /* A case that begins in the middle of a line was checked with the line's first case. */
    if (shape == 0) return LINE_FITS;
    const size_t at_hand = (size_t)(cursor.end - cursor.at);
    const struct text rest = first_line((struct text){cursor.at, min_size(at_hand, MAX_LINE)});
    const bool too_long = rest.size == MAX_LINE;
    if (!too_long && rest.size == at_hand && !cursor.final) return LINE_NEEDS_TEXT;
    if (too_long && !has_several_lines(shape)) return LINE_FITS;

    cursor.end = end_of(rest);
    cursor.final = true;
    int32_t extra = 0;
    for (struct text token; next_token(&cursor, &token) == TAKEN;)
        extra++;
    if (!has_several_lines(shape)) extra %= rule.numbers;
    if (extra == 0) return LINE_FITS;
    set_fault(fault, "the line has %d more value%s after the end of a case" SHIFT_ADVICE, extra,
              plural((uint64_t)extra));
    return LINE_FAILS;
}
