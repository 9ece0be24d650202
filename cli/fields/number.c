#include "number.h"
#include "util/geometry.h"

enum { MAX_DIGITS = 18 };

static bool take_minus(struct text *text) { return !take_char(text, '+') && take_char(text, '-'); }

/* Evaluates the digits of `whole` and then `part`, with the point after `point` digits. */
static struct number evaluate(struct text whole, struct text part, int64_t point) {
    const int64_t count = (int64_t)(whole.size + part.size);
    struct number number = {.kind = WHOLE};
    for (int64_t i = 0; i < count || (i < point && number.value > 0); i++) {
        const size_t at = (size_t)i;
        const int32_t digit = i >= count        ? 0
                              : at < whole.size ? whole.at[at] - '0'
                                                : part.at[at - whole.size] - '0';
        if (digit > 0 && i >= point) return (struct number){.kind = FRACTION};
        if (digit > 0 && point - i > MAX_DIGITS) return (struct number){.kind = TOO_BIG};
        if (i < point) number.value = number.value * 10 + digit;
    }
    return number;
}

static struct number parse_any_spelling(struct text text) {
    const bool minus = take_minus(&text);
    const struct text whole = take_while(&text, is_digit);
    const bool has_point = take_char(&text, '.') || (whole.size > 0 && take_char(&text, ','));
    const struct text part = take_while(&text, is_digit);
    const bool has_exponent = take_char(&text, 'e');
    const bool shrinks = has_exponent && take_minus(&text);
    int32_t exponent = 0;
    if (whole.size + part.size == 0 || (has_exponent && !take_digits(&text, &exponent)) ||
        text.size > 0)
        return (struct number){.kind = NOT_A_NUMBER};

    struct number number =
        evaluate(whole, part, (int64_t)whole.size + (shrinks ? -exponent : exponent));

    number.has_three_decimals = has_point && !has_exponent && part.size == 3;
    number.may_be_thousands = number.has_three_decimals && whole.size <= 3 && number.value > 0;
    if (minus && (number.kind != WHOLE || number.value > 0)) {
        number.value = number.kind == WHOLE ? -number.value : INT64_MIN;
        number.kind = NEGATIVE;
    }
    return number;
}

struct number parse_number(struct text text) {
    int64_t value = 0;
    size_t digits = 0;
    for (; digits < min_size(text.size, MAX_DIGITS) && is_digit(text.at[digits]); digits++)
        value = value * 10 + (text.at[digits] - '0');
    if (digits == 0 || digits < text.size) return parse_any_spelling(text);
    return (struct number){.kind = WHOLE, .value = value};
}
