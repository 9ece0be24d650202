/* Step 3 of the grammar: a judge's numbers, which give the size and may give a start or a count. */
#include "refusal.h"
#include "rows.h"

/* A line's words stand between blanks, commas and semicolons. */
struct line_shape {
    size_t words;
    size_t length;                        /* in bytes, if the line is one word, and otherwise 0 */
    bool is_numbers;                      /* The line holds whole numbers, and nothing else. */
    int32_t numbers[MOST_NUMBERS_A_LINE]; /* the line's first numbers */
};

static bool is_gap(char c) { return is_blank(c) || c == ',' || c == ';'; }
static bool is_in_word(char c) { return !is_gap(c); }

/* A word such as 0110 or 1111111111 is a row of digits, and no number. */
static bool parse_judges_number(struct text word, int32_t *number) {
    enum { MOST_DIGITS = 9 };
    const bool negative = take_char(&word, '-');
    if (word.size > MOST_DIGITS || (word.size > 1 && *word.at == '0')) return false;
    if (!take_digits(&word, number) || word.size > 0) return false;
    if (negative) *number = -*number;
    return true;
}

static struct line_shape shape_of(struct text line) {
    line = trimmed(line);
    struct line_shape shape = {.is_numbers = line.size > 0 && !is_gap(*line.at)};
    for (take_while(&line, is_gap); line.size > 0; take_while(&line, is_gap)) {
        const struct text word = take_while(&line, is_in_word);
        int32_t number = 0;
        shape.is_numbers = shape.is_numbers && parse_judges_number(word, &number);
        if (shape.words < MOST_NUMBERS_A_LINE) shape.numbers[shape.words] = number;
        shape.length = shape.words == 0 ? word.size : 0;
        shape.words++;
    }
    return shape;
}

static bool same_shape(struct line_shape a, struct line_shape b) {
    return a.words == b.words && a.length == b.length;
}

static bool is_few_numbers(struct line_shape shape) {
    return shape.is_numbers && shape.words <= MOST_NUMBERS_A_LINE;
}

/* ---- Finding the rows that the numbers describe ---- */

/* One way to divide the lines into numbers above, rows, and numbers below. */
struct division {
    struct stated_size size;
    struct text rows;        /* the lines that are rows */
    struct text first, last; /* the first row and the last row */
    int32_t height;
    size_t width; /* 0 if the division does not fit */
};

static size_t cell_count(const struct division *division) {
    return division->width * (size_t)division->height;
}

/* Below rows with digits, a long line or a line with the shape of a row may be one more row. */
static bool only_numbers_below(const struct division *division, struct text below) {
    const struct line_shape row = shape_of(division->first);
    bool rows_lack_digits = false; /* The rows are searched at most once, and only if need be. */
    for (skip_space(&below); below.size > 0; skip_space(&below)) {
        const struct line_shape line = shape_of(take_long_line(&below));
        if (!line.is_numbers) return false;
        if (rows_lack_digits || (is_few_numbers(line) && !same_shape(line, row))) continue;
        if (has_digit(division->rows)) return false;
        rows_lack_digits = true;
    }
    return true;
}

static size_t count_byte(struct text text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.at[i] == byte;
    return count;
}

/* Returns the stated number that can be the width of the rows, or 0. The separator is not yet
 * known, so each way to count a row's cells is allowed here, and step 9 checks the true width. */
static size_t stated_width(const struct division *division) {
    const struct text first = division->first;
    const struct line_shape shape = shape_of(first);
    if (is_stated_side(&division->size, shape.words) && shape.words > 1) return shape.words;
    size_t longest = 0;
    for (struct text rest = division->rows; rest.size > 0;)
        longest = max_size(longest, count_symbols(take_long_line(&rest)));
    const size_t separators = count_byte(first, ',') + count_byte(first, ';') +
                              count_byte(first, '\t') + count_byte(first, '|');
    const size_t separated = separators > 0 ? separators + 1 : shape.words;
    const size_t widths[] = {longest, count_symbols(trimmed(first)), separated};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        if (is_stated_side(&division->size, widths[i])) return widths[i];
    return 0;
}

/* Whether a line of numbers, such as "1 1", is too unlike a row to be a row of the same maze. */
static bool is_numbers_unlike(struct text line, struct text row) {
    const struct line_shape shape = shape_of(line);
    const bool alike =
        line.size == row.size || (has_digit(row) && same_shape(shape, shape_of(row)));
    return is_few_numbers(shape) && !alike;
}

/* Takes the division's rows from `lines`. Returns false if there are too few lines. */
static bool take_rows_of(struct division *division, struct text *lines) {
    for (int32_t y = 0; y < division->height; y++) {
        if (lines->size == 0) return false;
        division->last = take_long_line(lines);
        if (y == 0) division->first = division->last;
    }
    division->rows = text_between(division->first.at, end_of(division->last));
    return true;
}

/* "1" above "K" is the size of one square, but "1 1" above "..#" is a row. A lone digit after more
 * numbers, or before any, may be a count beside a maze that has no size. */
static bool is_one_square(const struct division *division, struct text below) {
    return is_one_symbol(trimmed(division->rows)) &&
           (!has_digit(division->rows) || (division->size.count <= 2 && below.size == 0));
}

/* Completes a division whose rows begin `lines`, with the greatest height that fits. */
static struct division with_height(struct division division, struct text lines) {
    struct division best = {.width = 0};
    for (size_t i = 0; i < division.size.count; i++) {
        division.height = division.size.numbers[i];
        struct text below = lines;
        if (division.height <= best.height || !take_rows_of(&division, &below) ||
            !only_numbers_below(&division, below) ||
            is_numbers_unlike(division.first, division.last) ||
            is_numbers_unlike(division.last, division.first))
            continue;
        division.width = stated_width(&division);
        if (cell_count(&division) > 1 || (division.width == 1 && is_one_square(&division, below)))
            best = division;
    }
    return best;
}

static bool has_shape_of_row(const struct division *division, struct text line) {
    const struct line_shape row = shape_of(division->first);
    return row.is_numbers && same_shape(shape_of(line), row);
}

static bool holds_size(const struct division *division, struct text first_line) {
    struct stated_size size = division->size;
    size.count = shape_of(first_line).words;
    return is_stated_side(&size, division->width) &&
           is_stated_side(&size, (size_t)division->height);
}

/* A line with the shape of a row is a row, unless it is like "2 2" or "4 4 1". The first line
 * must then hold the size itself, or a maze's first rows could pass for one. */
static bool is_row_above(const struct division *division, struct text line) {
    if (!has_shape_of_row(division, line)) return false;
    const size_t words = shape_of(line).words;
    const bool between_blanks = !has_byte(line, ',') && !has_byte(line, ';');
    if (words != 2 && !(between_blanks && (words == 3 || words == 4))) return true;
    return line.at == division->size.at && !holds_size(division, line);
}

static struct text lines_above(const struct division *division) {
    return text_between(division->size.at, division->rows.at);
}

static bool has_row_above(const struct division *division) {
    for (struct text rest = lines_above(division); rest.size > 0;)
        if (is_row_above(division, take_long_line(&rest))) return true;
    return false;
}

/* Of the places where the rows may begin, the one that gives the most cells is taken. So in "2 3",
 * "1 1", "2 3", "0 1 0", "0 0 0", the rows are the last two lines. */
static struct division find_division(struct text rest) {
    struct division best = {.width = 0};
    struct stated_size size = {.at = rest.at};
    for (int32_t lines = 0; lines < MOST_JUDGE_LINES; lines++) {
        const struct line_shape line = shape_of(take_long_line(&rest));
        if (!is_few_numbers(line)) break;
        memcpy(size.numbers + size.count, line.numbers, line.words * sizeof *line.numbers);
        size.count += line.words;
        take_while(&rest, is_line_end);
        const struct division division = with_height((struct division){.size = size}, rest);
        if (cell_count(&division) > cell_count(&best) && !has_row_above(&division)) best = division;
    }
    return best;
}

/* ---- The step ---- */

/* Whether a line above the rows, and the `rest` of the lines above, may belong to a maze. */
static bool may_be_first_row(const struct division *division, struct text line, struct text rest) {
    const struct line_shape shape = shape_of(line), row = shape_of(division->first);
    if (!row.is_numbers || shape.words <= 2) return false;
    /* "1 0 2" and "0 1 0" may be a maze with no size, and "0 0" below them its start. */
    if (same_shape(shape, shape_of(first_line(rest))) &&
        shape.words > min_size(division->width, (size_t)division->height))
        return true;
    /* In "3 3 2" above "0 0" above the rows, a line that is no row follows the size. */
    const bool is_size = line.at == division->size.at && without_margins(rest).size > 0;
    return !is_size && same_shape(shape, row);
}

bool take_judges_numbers(struct drawing *drawing) {
    const struct division division = find_division(drawing->body);
    if (division.width == 0) return true;
    for (struct text rest = lines_above(&division); rest.size > 0;) {
        const struct text line = take_long_line(&rest);
        if (may_be_first_row(&division, line, rest))
            return refuse_drawing(drawing, line.at,
                                  "%s may be a judge's numbers or the first row; leave only the "
                                  "rows, with the width and the height above them",
                                  quoted_text(line).text);
    }
    drawing->size = division.size;
    drawing->body = division.rows;
    return true;
}
