/* The lines of a case, in a judge file or in king queries that are not rows. A lost or extra number
 * would shift every later case, so a case must keep to one of these forms:
 *
 *     8 0 0 7 7      one line, which may hold other whole cases
 *     8 / 0 0 / 7 7  the judge's three lines, which for the king are 1 1 / 3 3 / 2 2
 *     8 / 0 0 7 7    any lines that the first case has too
 *
 * A case of several lines shares none of them with another case. */
#ifndef QUERY_CASE_LINES_H
#define QUERY_CASE_LINES_H

#include "value.h"

/* A case's shape has a bit for each of its numbers that begins a line, the first number lowest. */
enum { ONE_LINE = 0x1, JUDGE_LINES = 0xb, KING_LINES = 0x15 };

struct case_rule {
    int32_t numbers;      /* of one case */
    uint32_t first_shape; /* the shape of the file's first case, or 0 until that has been read */
};

/* Whether the lines of cases are checked. --format judge takes any white space. */
static inline bool checks_case_lines(const struct dialect *dialect) {
    return dialect->format != JUDGE_FORMAT && !dialect->on_trial;
}

static inline bool has_several_lines(uint32_t shape) { return shape > ONE_LINE; }

/* Tells whether a case may have this shape in its first `numbers` numbers. */
static inline bool is_allowed_shape(struct case_rule rule, uint32_t shape, int32_t numbers) {
    const uint32_t known = (UINT32_C(1) << numbers) - 1;
    const uint32_t three_lines = rule.numbers == KING_FIELDS ? KING_LINES : JUDGE_LINES;
    return !has_several_lines(shape) || rule.first_shape == 0 || shape == (three_lines & known) ||
           shape == (rule.first_shape & known);
}

/* Words the fault of a shape that is_allowed_shape refused at the case's number `column`, from 0.
 */
void refuse_shape_of_case(struct case_rule rule, uint32_t shape, int32_t column,
                          struct fault *fault);

enum line_check { LINE_FITS, LINE_FAILS, LINE_NEEDS_TEXT };

/* Checks what follows a case on its last line. The cursor stands just after the case. Only MAX_LINE
 * bytes are looked at, so a longer line of cases fits. */
enum line_check check_rest_of_line(struct case_rule rule, uint32_t shape, struct cursor cursor,
                                   struct fault *fault);

#endif
