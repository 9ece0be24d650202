/* Step 3 of the grammar: a judge's numbers, which give the size and may give a start or a count. */
#include "judge.h"

/* A line's words stand between blanks, commas and semicolons. */
struct line_shape {
    size_t words;
    size_t length;   /* in bytes, if the line is one word, and otherwise 0 */
    bool is_numbers; /* The line holds 1 to MOST_NUMBERS_A_LINE whole numbers, and nothing else. */
    int32_t numbers[MOST_NUMBERS_A_LINE];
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
        shape.is_numbers = shape.is_numbers && shape.words < MOST_NUMBERS_A_LINE &&
                           parse_judges_number(word, &shape.numbers[shape.words]);
        shape.length = shape.words == 0 ? word.size : 0;
        shape.words++;
    }
    return shape;
}

static bool same_shape(struct line_shape a, struct line_shape b) {
    return a.words == b.words && a.length == b.length;
}

bool is_line_of_numbers(struct text line) { return shape_of(line).is_numbers; }

bool is_stated_side(const struct stated_size *size, size_t side) {
    for (size_t i = 0; i < size->count; i++)
        if (size->numbers[i] > 0 && (size_t)size->numbers[i] == side) return true;
    return false;
}

/* ---- Finding the rows that the numbers describe ---- */

/* One way to divide the lines into numbers above, rows, and numbers below. */
struct division {
    struct stated_size size;
    struct text nearest;   /* the last line of numbers above the rows */
    int32_t first, height; /* the rows, as indices of lines */
    size_t width;          /* 0 if the division does not fit */
};

static size_t cell_count(const struct division *division) {
    return division->width * (size_t)division->height;
}

static bool only_numbers_below(const struct drawing *drawing, const struct division *division) {
    const struct line_shape row = shape_of(drawing->rows[division->first].text);
    int32_t lines = 0;
    for (int32_t i = division->first + division->height; i < drawing->row_count; i++) {
        const struct line_shape line = shape_of(drawing->rows[i].text);
        if (line.words == 0 && trimmed(drawing->rows[i].text).size == 0) continue;
        if (!line.is_numbers || same_shape(line, row) || ++lines > MOST_JUDGE_LINES) return false;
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
static size_t stated_width(const struct drawing *drawing, const struct division *division) {
    const struct row *const rows = drawing->rows + division->first;
    const struct text first = rows[0].text;
    const struct line_shape shape = shape_of(first);
    if (is_stated_side(&division->size, shape.words) && shape.words > 1) return shape.words;
    size_t longest = 0;
    for (int32_t y = 0; y < division->height; y++)
        longest = max_size(longest, count_symbols(rows[y].text));
    const size_t separators = count_byte(first, ',') + count_byte(first, ';') +
                              count_byte(first, '\t') + count_byte(first, '|');
    const size_t widths[] = {longest, count_symbols(trimmed(first)), separators + 1};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        if (is_stated_side(&division->size, widths[i])) return widths[i];
    return 0;
}

/* Whether a line of numbers, such as "1 1", is too unlike a row to be a row of the same maze. */
static bool is_numbers_unlike(struct text line, struct text row) {
    const struct line_shape shape = shape_of(line);
    const bool alike =
        line.size == row.size || (has_digit(row) && same_shape(shape, shape_of(row)));
    return shape.is_numbers && !alike;
}

static bool takes_in_numbers(const struct drawing *drawing, const struct division *division) {
    const struct text first = drawing->rows[division->first].text;
    const struct text last = drawing->rows[division->first + division->height - 1].text;
    return is_numbers_unlike(first, last) || is_numbers_unlike(last, first);
}

/* Completes a division whose first row is set, with the greatest height that fits. */
static struct division with_height(const struct drawing *drawing, struct division division) {
    struct division best = {.width = 0};
    for (size_t i = 0; i < division.size.count; i++) {
        division.height = division.size.numbers[i];
        if (division.height < 1 || division.height > drawing->row_count - division.first ||
            !only_numbers_below(drawing, &division) || takes_in_numbers(drawing, &division))
            continue;
        division.width = stated_width(drawing, &division);
        if (cell_count(&division) > 1 && division.height > best.height) best = division;
    }
    return best;
}

static bool has_shape_of_row(const struct drawing *drawing, const struct division *division,
                             struct text line) {
    const struct line_shape row = shape_of(drawing->rows[division->first].text);
    return row.is_numbers && same_shape(shape_of(line), row);
}

static bool first_line_holds_size(const struct drawing *drawing, const struct division *division) {
    struct stated_size size = division->size;
    size.count = shape_of(drawing->rows->text).words;
    return is_stated_side(&size, division->width) &&
           is_stated_side(&size, (size_t)division->height);
}

/* A line with the shape of a row is a row, unless it is like "2 2" or "4 4 1". The first line
 * must then hold the size itself, or a maze's first rows could pass for one. */
static bool is_row_above(const struct drawing *drawing, const struct division *division,
                         struct text line) {
    if (!has_shape_of_row(drawing, division, line)) return false;
    const size_t words = shape_of(line).words;
    const bool between_blanks = !has_byte(line, ',') && !has_byte(line, ';');
    if (words != 2 && !(between_blanks && (words == 3 || words == 4))) return true;
    return line.at == drawing->rows->text.at && !first_line_holds_size(drawing, division);
}

static bool has_row_above(const struct drawing *drawing, const struct division *division) {
    for (int32_t i = 0; i < division->first; i++)
        if (is_row_above(drawing, division, drawing->rows[i].text)) return true;
    return false;
}

/* Of the places where the rows may begin, the one that gives the most cells is taken. So in "2 3",
 * "1 1", "2 3", "0 1 0", "0 0 0", the rows are the last two lines. */
static struct division find_division(const struct drawing *drawing) {
    struct division best = {.width = 0};
    struct stated_size size = {.at = drawing->rows[0].text.at};
    int32_t next = 0;
    for (int32_t lines = 0; lines < MOST_JUDGE_LINES && next < drawing->row_count; lines++) {
        const struct text text = drawing->rows[next++].text;
        const struct line_shape line = shape_of(text);
        if (!line.is_numbers) break;
        memcpy(size.numbers + size.count, line.numbers, line.words * sizeof *line.numbers);
        size.count += line.words;
        while (next < drawing->row_count && drawing->rows[next].text.size == 0)
            next++;
        const struct division division =
            with_height(drawing, (struct division){size, text, .first = next});
        if (cell_count(&division) > cell_count(&best) && !has_row_above(drawing, &division))
            best = division;
    }
    return best;
}

/* ---- The step ---- */

bool take_judges_numbers(struct drawing *drawing) {
    const struct division division = find_division(drawing);
    if (division.width == 0) return true;
    const struct text line = division.nearest;
    if (has_shape_of_row(drawing, &division, line) && shape_of(line).words > 2) {
        set_mend(drawing, "above the rows, leave only the width and the height");
        return refuse_drawing(drawing, line.at, "%s may be a judge's numbers or the first row",
                              quoted_text(line).text);
    }
    drawing->size = division.size;
    keep_rows(drawing, division.first, division.height);
    return true;
}
