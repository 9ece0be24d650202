/* Step 4 of the grammar: rows as a program prints them, in brackets or in quotes. Any other
 * drawing has a row on each line. */
#include "refusal.h"
#include "rows.h"

static bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
static bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }
static bool is_white(char c) { return is_blank(c) || c == '\n'; }
static bool is_between_rows(char c) { return is_white(c) || c == ','; }
static bool is_after_rows(char c) { return is_between_rows(c) || is_closer(c) || c == ';'; }
static bool is_in_function(char c) { return is_letter(c) || is_digit(c) || c == '.' || c == '_'; }

/* Takes a string that ends on its line, and sets `content` to the text between the quotes. */
static bool take_string(struct text *text, struct text *content) {
    if (text->size == 0 || (*text->at != '"' && *text->at != '\'')) return false;
    size_t closer = 1;
    while (closer < text->size && text->at[closer] != *text->at && text->at[closer] != '\n')
        closer++;
    if (closer == text->size || text->at[closer] == '\n') return false;
    *content = (struct text){text->at + 1, closer - 1};
    *text = text_after(*text, closer + 1);
    return true;
}

/* Takes the text up to the next bracket that is in no string. */
static struct text take_until_bracket(struct text *text) {
    const char *const begin = text->at;
    for (struct text string; text->size > 0 && !is_opener(*text->at) && !is_closer(*text->at);)
        if (!take_string(text, &string)) *text = text_after(*text, 1);
    return text_between(begin, text->at);
}

/* Whether the text is nothing but strings. If `one_a_line`, no line may hold two strings. */
static bool is_strings(struct text text, bool one_a_line) {
    take_while(&text, is_white);
    for (struct text string; take_string(&text, &string);) {
        const struct text gap = take_while(&text, is_between_rows);
        if (text.size == 0) return true;
        if (one_a_line && !has_byte(gap, '\n')) return false;
    }
    return false;
}

static bool take_strings(struct drawing *drawing, struct text text) {
    drawing->layout = QUOTED_ROWS;
    drawing->row_count = 0;
    take_while(&text, is_white);
    for (struct text string; take_string(&text, &string); take_while(&text, is_between_rows))
        if (!add_row(drawing, string)) return false;
    return true;
}

static bool refuse_other_text(struct drawing *drawing, struct text rest) {
    return refuse_drawing(drawing, rest.at,
                          "%s is not within the brackets of a row; leave only a list of rows, each "
                          "a list of cells or a string, and not a shortened print",
                          quoted_text(first_line(rest)).text);
}

/* Takes "[[0, 1], [0, 0]]". Only the innermost brackets may stand side by side. */
static bool take_brackets(struct drawing *drawing, struct text rest) {
    drawing->layout = BRACKETED_ROWS;
    for (struct text inner = rest; inner.size > 0 && is_opener(*inner.at);) {
        rest = inner;
        inner = text_after(inner, 1);
        take_while(&inner, is_white);
    }
    while (rest.size > 0 && is_opener(*rest.at)) {
        struct text after = text_after(rest, 1);
        const struct text row = take_until_bracket(&after);
        if (after.size == 0 || !is_closer(*after.at)) return refuse_other_text(drawing, rest);
        if (!add_row(drawing, row)) return false;
        rest = text_after(after, 1);
        take_while(&rest, is_between_rows);
    }
    take_while(&rest, is_after_rows);
    const bool is_numpy_type = begins_with(rest, "dtype=") && !has_byte(rest, '[');
    if (rest.size > 0 && !is_numpy_type) return refuse_other_text(drawing, rest);
    if (drawing->row_count == 1 && is_strings(drawing->rows[0].text, false))
        return take_strings(drawing, drawing->rows[0].text);
    return true;
}

/* Takes off "int maze[2][3] =" and "np.array" from the front, and ";" from the end. */
static struct text without_assignment(struct text text) {
    const struct text line = first_line(text);
    const char *const equals = memchr(line.at, '=', line.size);
    if (equals) {
        const struct text name = text_between(line.at, equals);
        const bool in_value = has_byte(name, '"') || has_byte(name, '\'') || has_byte(name, ',');
        if (!in_value) text = text_between(equals + 1, end_of(text));
    }
    take_while(&text, is_white);
    struct text call = text;
    take_while(&call, is_in_function);
    if (begins_with(call, "([")) text = call;
    while (text.size > 0 && is_one_of(text.at[text.size - 1], ";, \t\n"))
        text.size--;
    return text;
}

bool take_rows(struct drawing *drawing) {
    const struct text text = without_assignment(drawing->body);
    if (is_strings(text, true)) return take_strings(drawing, text);
    if (text.size < 2 || !is_opener(*text.at) || !is_closer(text.at[text.size - 1]))
        return take_lines_as_rows(drawing);
    return take_brackets(drawing, text);
}
