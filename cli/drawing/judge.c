/* Step 3 of the grammar: a judge's numbers, which give the size and may give a start or a count. */
#include "refusal.h"
#include "rows.h"

/* A line's words stand between blanks, commas and semicolons. */
struct line {
    struct text text;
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

static struct line parse_line(struct text text) {
    struct text rest = trimmed(text);
    struct line line = {text, .is_numbers = rest.size > 0 && !is_gap(*rest.at)};
    for (take_while(&rest, is_gap); rest.size > 0; take_while(&rest, is_gap)) {
        const struct text word = take_while(&rest, is_in_word);
        int32_t number = 0;
        line.is_numbers = line.is_numbers && parse_judges_number(word, &number);
        if (line.words < MOST_NUMBERS_A_LINE) line.numbers[line.words] = number;
        line.length = line.words == 0 ? word.size : 0;
        line.words++;
    }
    return line;
}

static bool same_shape(struct line a, struct line b) {
    return a.words == b.words && a.length == b.length;
}

static bool is_few_numbers(struct line line) {
    return line.is_numbers && line.words <= MOST_NUMBERS_A_LINE;
}

/* ---- Finding the rows that the numbers describe ---- */

/* One way to divide the lines into numbers above, rows, and numbers below. */
struct division {
    struct line above[MOST_JUDGE_LINES];
    size_t above_count;
    struct stated_size size; /* the numbers of the lines above */
    struct text rows;        /* the lines that are rows */
    struct line first, last; /* the first row and the last row */
    int32_t height;
    size_t width; /* 0 if the division does not fit */
};

static size_t cell_count(const struct division *division) {
    return division->width * (size_t)division->height;
}

/* Below rows with digits, a long line or a line with the shape of a row may be one more row. */
static bool only_numbers_below(const struct division *division, struct text below) {
    bool rows_lack_digits = false; /* The rows are searched at most once, and only if need be. */
    for (skip_space(&below); below.size > 0; skip_space(&below)) {
        const struct line line = parse_line(take_long_line(&below));
        if (!line.is_numbers) return false;
        if (rows_lack_digits || (is_few_numbers(line) && !same_shape(line, division->first)))
            continue;
        if (has_digit(division->rows)) return false;
        rows_lack_digits = true;
    }
    return true;
}

/* Returns the stated number that can be the width of the rows, or 0. The separator is not yet
 * known, so each way to count a row's cells is allowed here, and step 9 checks the true width. */
static size_t stated_width(const struct division *division) {
    const struct text first = division->first.text;
    const size_t words = division->first.words;
    if (words > 1 && is_stated_side(&division->size, words)) return words;
    size_t longest = 0, separators = 0;
    for (struct text rest = division->rows; rest.size > 0;)
        longest = max_size(longest, count_symbols(take_long_line(&rest)));
    for (size_t i = 0; i < first.size; i++)
        separators += is_one_of(first.at[i], ",;\t|");
    const size_t separated = separators > 0 ? separators + 1 : words;
    const size_t widths[] = {longest, count_symbols(trimmed(first)), separated};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        if (is_stated_side(&division->size, widths[i])) return widths[i];
    return 0;
}

/* Whether a line of numbers, such as "1 1", is too unlike a row to be a row of the same maze. */
static bool is_numbers_unlike(struct line line, struct line row) {
    return is_few_numbers(line) && line.text.size != row.text.size &&
           !(has_digit(row.text) && same_shape(line, row));
}

/* Takes `height` lines, and ends the rows there. Returns false if there are too few lines. */
static bool take_rows_of(struct division *division, struct text *lines) {
    struct text last = division->first.text;
    for (int32_t y = 0; y < division->height; y++) {
        if (lines->size == 0) return false;
        last = take_long_line(lines);
    }
    division->last = parse_line(last);
    division->rows = text_between(division->rows.at, end_of(last));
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
    division.rows = lines;
    division.first = parse_line(first_line(lines));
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

/* ---- Lines above that may be rows ---- */

static bool first_line_holds_size(const struct division *division) {
    struct stated_size size = division->size;
    size.count = division->above[0].words;
    return is_stated_side(&size, division->width) &&
           is_stated_side(&size, (size_t)division->height);
}

/* A line with the shape of a row is a row, unless it is like "2 2" or "4 4 1". The first line
 * must then hold the size itself, or a maze's first rows could pass for one. */
static bool has_row_above(const struct division *division) {
    for (size_t i = 0; i < division->above_count; i++) {
        const struct line line = division->above[i];
        if (!division->first.is_numbers || !same_shape(line, division->first)) continue;
        const bool between_blanks = !has_byte(line.text, ',') && !has_byte(line.text, ';');
        if (line.words < 2 || line.words > (between_blanks ? 4 : 2)) return true;
        if (i == 0 && !first_line_holds_size(division)) return true;
    }
    return false;
}

/* No empty line stands between two rows of one maze. */
static bool is_next_row(struct line line, struct line row) {
    return line.text.at == end_of(row.text) + 1 && same_shape(line, row);
}

/* Whether the line above with this index may be the first row as well as a judge's numbers. */
static bool is_doubtful(const struct division *division, size_t index) {
    const struct line line = division->above[index];
    if (!division->first.is_numbers || line.words <= 2) return false;
    const bool is_last = index + 1 == division->above_count;
    /* "1 0 2" and "0 1 0" may be a maze with no size, and "0 0" below them its start. */
    if (!is_last && is_next_row(division->above[index + 1], line) &&
        line.words > min_size(division->width, (size_t)division->height))
        return true;
    /* "3 3 2" is the size if a line that is no row, such as "0 0", stands before the rows. */
    return same_shape(line, division->first) && (index > 0 || is_last);
}

/* ---- The step ---- */

/* Of the places where the rows may begin, the one that gives the most cells is taken. So in "2 3",
 * "1 1", "2 3", "0 1 0", "0 0 0", the rows are the last two lines. */
static struct division find_division(struct text rest) {
    struct division best = {.width = 0}, start = {.size.at = rest.at};
    while (start.above_count < MOST_JUDGE_LINES) {
        const struct line line = parse_line(take_long_line(&rest));
        if (!is_few_numbers(line)) break;
        start.above[start.above_count++] = line;
        for (size_t i = 0; i < line.words; i++)
            start.size.numbers[start.size.count++] = line.numbers[i];
        take_while(&rest, is_line_end);
        const struct division division = with_height(start, rest);
        if (cell_count(&division) > cell_count(&best) && !has_row_above(&division)) best = division;
    }
    return best;
}

bool take_judges_numbers(struct drawing *drawing) {
    const struct division division = find_division(drawing->body);
    if (division.width == 0) return true;
    for (size_t i = 0; i < division.above_count; i++)
        if (is_doubtful(&division, i))
            return refuse_drawing(drawing, division.above[i].text.at,
                                  "%s may be a judge's numbers or the first row; leave only the "
                                  "rows, with the width and the height above them",
                                  quoted_text(division.above[i].text).text);
    drawing->size = division.size;
    drawing->body = division.rows;
    return true;
}
