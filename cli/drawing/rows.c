#include "rows.h"

/* ---- Moving AI maps ---- */

static bool read_moving_ai_header(struct drawing *drawing, struct rows *rows) {
    knight_board *size = &rows->size;
    rows->size_kind = MOVING_AI_SIZE;
    for (;;) {
        const char *const at = rows->text.at;
        struct text line = trimmed(take_line(&rows->text));
        if (take_word(&line, "type")) {
            if (!take_word(&(struct text){line.at, line.size}, "octile") &&
                drawing->warning_count == 0)
                warn_of_drawing(drawing, at,
                                phrase("the type is %s, but the map is read as a grid of squares",
                                       quoted_bytes(line.at, line.size).text));
            continue;
        }
        if (take_word(&line, "map") && line.size == 0 && size->width > 0 && size->height > 0)
            return true;
        int32_t *side = take_word(&line, "width")    ? &size->width
                        : take_word(&line, "height") ? &size->height
                                                     : NULL;
        if (!side || !take_digits(&line, side) || line.size > 0)
            return refuse_drawing(drawing, at,
                                  phrase("a Moving AI map begins with the lines `type octile`, "
                                         "`height H`, `width W` and `map`"));
        if (*side < 1 || *side > KNIGHT_MAX_SIDE)
            return refuse_drawing(drawing, at, phrase("a side must be 1 to %d", KNIGHT_MAX_SIDE));
        if (!rows->size_at) rows->size_at = at;
    }
}

/* ---- Lines of numbers ---- */

struct line {
    struct text text;
    size_t words;
    size_t width; /* in cells, as far as one line can tell */
    bool marked;  /* It holds a comma or the like. */
    bool numbers; /* Its words are all whole numbers, or it is blank. */
};

static bool is_whole_number(struct text word) {
    if (word.size > 1) take_char(&word, '-');
    while (word.size > 0 && is_digit(*word.at))
        word = text_after(word, 1);
    return word.size == 0;
}

static struct line next_line(struct text *rest) {
    struct line line = {take_line(rest), .numbers = true};
    for (struct text left = line.text, word; (word = next_word(&left, MARKS)).size > 0;
         line.words++) {
        line.numbers = line.numbers && is_whole_number(word);
        line.width = word.size;
    }
    for (const char *mark = MARKS; *mark; mark++)
        line.marked |= memchr(line.text.at, *mark, line.text.size) != NULL;
    /* A line that begins with an empty cell is left to be refused as a row. */
    if (line.marked && (line.words == 0 || is_one_of(*without_margins(line.text).at, ";,")))
        line.numbers = false;
    if (line.words > 1) line.width = line.words;
    return line;
}

static struct line first_line_of(struct text text) { return next_line(&text); }
static const char *end_of(struct text text) { return text.at + text.size; }

static bool same_shape(struct line a, struct line b) {
    return a.words == b.words && a.width == b.width && a.marked == b.marked;
}

/* Reads N, W H or WxH from the front of a line, and returns whether that is all of it. A leading 0
 * marks a row of digits instead, and gives a width of 0. */
static bool take_size(struct text line, knight_board *size) {
    line = without_margins(line);
    *size = (knight_board){0, 0};
    if (line.size == 0 || *line.at == '0' || !take_digits(&line, &size->width)) return false;
    take_gap(&line, MARKS);
    const bool crossed = take_char(&line, 'x');
    take_gap(&line, "");
    const bool second = take_digits(&line, &size->height);
    if (!second) size->height = size->width;
    take_gap(&line, MARKS);
    return line.size == 0 && (second || !crossed);
}

static bool agrees(knight_board size, size_t width, size_t height) {
    const knight_board board = {(int32_t)min_size(width, INT32_MAX),
                                (int32_t)min_size(height, INT32_MAX)};
    return same_board(size, board) || same_board(transposed_board(size), board);
}

/* Of lines that are all numbers, the rows are the run of one shape that has the stated size, or
 * else the run with the most cells. */
static struct text best_run(struct text rest, knight_board size) {
    struct text best = {rest.at, 0};
    size_t most = 0;
    for (struct line line = next_line(&rest); line.text.at < end_of(rest);) {
        const struct line first = line;
        struct text run = line.text;
        size_t height = 0;
        for (; line.text.at < end_of(rest) && same_shape(line, first);
             line = next_line(&rest), height++)
            run = text_between(run.at, end_of(line.text));
        if (agrees(size, first.width, height)) return run;
        if (first.width * height <= most) continue;
        most = first.width * height;
        best = run;
    }
    return best;
}

/* The lines that are rows for certain: from the first that is not numbers to the last. */
static struct text certain_rows(struct text text, knight_board size) {
    struct text certain = {NULL, 0};
    for (struct text rest = text; rest.size > 0;) {
        const struct line line = next_line(&rest);
        if (!line.numbers)
            certain = text_between(certain.at ? certain.at : line.text.at, end_of(line.text));
    }
    return certain.at ? certain : best_run(text, size);
}

/* What the certain rows say about lines of numbers beside them. */
struct row_kind {
    struct line row;
    const char *blocked;
    bool digits;      /* They may be cells. */
    bool floor;       /* The rows have another floor. */
    bool digit_walls; /* Blanks are the only floor that there is. */
};

static bool is_like_row(struct line line, const struct row_kind *kind) {
    if (line.words == 0 || !line.numbers) return false;
    if (kind->digit_walls && !has_floor(line.text, kind->blocked) &&
        line.text.size == kind->row.text.size)
        return true;     /* "1  1" */
    if (line.words == 1) /* 111 beside 1S1 */
        return line.width == count_symbols(without_margins(kind->row.text));
    /* 0 1 beside 0 S, or 0 0 0 beside S # E */
    return same_shape(line, kind->row) && (kind->digits || (!kind->floor && line.words > 2));
}

/* Widens the certain rows to all the lines of their kind in `whole`. */
static struct text all_rows(struct text whole, struct text certain, const char *blocked) {
    const bool blocks_digits = blocked && has_digit(text_of(blocked));
    const struct row_kind kind = {first_line_of(certain), blocked,
                                  blocks_digits || has_digit(certain), has_floor(certain, blocked),
                                  blocks_digits &&
                                      !has_floor(text_between(certain.at, end_of(whole)), blocked)};
    const char *begin = certain.at, *end = end_of(certain);
    for (struct text above = text_between(whole.at, begin);
         above.size > 0 && begin == certain.at;) {
        const struct line line = next_line(&above);
        if (blocked && is_like_row(line, &kind)) begin = line.text.at;
    }
    for (struct text below = text_between(end, end_of(whole)); below.size > 0;) {
        const struct line line = next_line(&below);
        if (is_like_row(line, &kind)) end = end_of(line.text);
    }
    return text_between(begin, end);
}

/* Lines at the top that are like the rows are none if the stated size is met without them. Where
 * the rows hold digits, that is so only of the size's own line. */
static struct text rows_of_size(struct text rows, struct text certain, const struct rows *stated) {
    const struct line row = first_line_of(certain);
    const bool digits = has_digit(certain);
    size_t height = 0;
    for (struct text rest = rows; rest.size > 0; height++)
        take_line(&rest);
    for (struct text rest = rows;; take_line(&rest), height--) {
        if (rest.at > stated->size_at && (agrees(stated->size, row.width, height) ||
                                          agrees(stated->size, row.text.size, height)))
            return rest;
        if (rest.at >= certain.at ||
            (digits && rest.at > stated->size_at && !is_line_end(*rest.at)))
            return rows;
    }
}

/* `text` begins with a line that is not blank. */
static bool pass_number_lines(struct drawing *drawing, struct rows *rows) {
    const struct text text = rows->text;
    struct text after_first = text;
    const struct line first = next_line(&after_first);
    const bool sized = take_size(first.text, &rows->size) && without_margins(after_first).size > 0;
    const struct text certain = certain_rows(sized ? after_first : text, rows->size);
    rows->size_at = text.at;
    rows->text = all_rows(text, certain, drawing->blocked);
    if (sized) rows->text = rows_of_size(rows->text, certain, rows);

    if (rows->text.at > text.at && (sized || first.words <= 2))
        rows->size_kind = SIZE_LINE;
    else if (rows->text.at > text.at && has_digit(certain) && first_line_of(certain).words > 1)
        rows->size_kind = SIZE_AND_MORE;
    const struct text below = without_margins(text_between(end_of(rows->text), end_of(text)));
    if (below.size > rows->text.size)
        return refuse_drawing(drawing, rows->text.at,
                              phrase("this line is not like the rows of numbers below it; leave "
                                     "out any title, header and row names"));
    return below.size == 0 ||
           refuse_drawing(
               drawing, below.at,
               phrase("this line of numbers is not like the rows above it; only the size, "
                      "the start and the goal may stand outside the rows, and only above them"));
}

/* ---- Blank lines ---- */

static struct text without_blank_lines(struct text text) {
    struct text rows = {end_of(text), 0};
    while (text.size > 0) {
        const struct text line = take_line(&text);
        if (next_word(&(struct text){line.at, line.size}, "").size > 0)
            rows = text_between(rows.size > 0 ? rows.at : line.at, end_of(line));
    }
    return rows;
}

static bool is_blank_row(struct text line, const struct form *form) {
    return without_margins(line).size == 0 && count_symbols(line) >= form->widest;
}

/* Where blanks are cells, the lines of blanks next to the rows are rows too. */
static void add_blank_rows(struct rows *rows, struct text whole) {
    struct form *form = &rows->form;
    const char *begin = whole.at, *end = end_of(rows->text);
    for (struct text above = text_between(whole.at, rows->text.at); above.size > 0;)
        if (!is_blank_row(take_line(&above), form)) begin = above.at;
    struct text below = text_between(end, end_of(whole));
    for (take_line(&below); below.size > 0;) {
        const struct text line = take_line(&below);
        if (!is_blank_row(line, form)) break;
        end = end_of(line);
    }
    rows->text = text_between(begin, end);
    for (struct text rest = rows->text; rest.size > 0;)
        form->shortest = min_size(form->shortest, count_symbols(take_line(&rest)));
}

bool find_rows(struct drawing *drawing, struct rows *rows) {
    *rows = (struct rows){.text = without_blank_lines(drawing->text)};
    struct text first = trimmed(take_line(&(struct text){rows->text.at, rows->text.size}));
    const bool moving_ai = take_word(&first, "type") && first.size > 0;
    if (rows->text.size > 0 &&
        !(moving_ai ? read_moving_ai_header : pass_number_lines)(drawing, rows))
        return false;
    if (rows->text.size == 0)
        return refuse_drawing(drawing, rows->text.at, phrase("the drawing has no rows"));
    rows->form = find_form(rows->text, drawing->blocked);
    if (rows->form.blank_cells && !rows->form.opener) add_blank_rows(rows, drawing->text);
    return true;
}

bool check_size(struct drawing *drawing, const struct rows *rows, knight_board board) {
    const knight_board size = rows->size;
    const bool agreed = rows->size_kind == MOVING_AI_SIZE
                            ? same_board(size, board)
                            : agrees(size, (size_t)board.width, (size_t)board.height);
    if (rows->size_kind == NO_SIZE || agreed) return true;
    if (rows->size_kind != SIZE_AND_MORE && size.width > 0)
        return refuse_drawing(drawing, rows->size_at,
                              phrase("the size is given as %s, but the rows make it %s",
                                     board_name(size).text, board_name(board).text));
    return (rows->size_kind == SIZE_AND_MORE &&
            same_board((knight_board){size.width, size.width}, board)) ||
           refuse_drawing(drawing, rows->size_at,
                          phrase("this line is neither like the rows below it nor their size, %s; "
                                 "leave out any header and row names",
                                 board_name(board).text));
}
