/* Which lines of a drawing are its rows, and what stands above them. */
#include "drawing.h"

/* ---- Moving AI maps ---- */

static bool read_moving_ai_header(struct drawing *drawing) {
    knight_board *size = &drawing->size;
    drawing->size_kind = MOVING_AI_SIZE;
    for (;;) {
        const char *const at = drawing->rows.at;
        struct text line = trimmed(take_line(&drawing->rows));
        if (take_word(&line, "type")) {
            if (!take_word(&(struct text){line.at, line.size}, "octile"))
                warn_of_drawing(drawing, at,
                                phrase("the type is %s, but the map is read as squares",
                                       quoted_text(line).text));
            continue;
        }
        if (take_word(&line, "map") && line.size == 0 && size->width > 0 && size->height > 0)
            return true;
        int32_t *side = take_word(&line, "width")    ? &size->width
                        : take_word(&line, "height") ? &size->height
                                                     : NULL;
        if (!side || !take_digits(&line, side) || line.size > 0)
            return refuse_drawing(drawing, at,
                                  "a Moving AI map begins with the lines `type octile`, "
                                  "`height H`, `width W` and `map`");
        if (*side < 1 || *side > KNIGHT_MAX_SIDE)
            return refuse_drawing(drawing, at, "a side must be 1 to %d", KNIGHT_MAX_SIDE);
        if (!drawing->size_at) drawing->size_at = at;
    }
}

/* ---- Lines of numbers ---- */

struct line {
    struct text text;
    size_t words;
    size_t width; /* in cells, as far as one line can tell */
    bool marked;  /* The line holds one of MARKS. */
    bool numbers; /* The line is blank, or all its words are whole numbers. */
};

static struct line survey_line(struct text *rest) {
    struct line line = {take_long_line(rest), .numbers = true};
    for (struct text left = line.text, word; (word = next_word(&left, MARKS)).size > 0;
         line.words++) {
        line.width = word.size;
        if (word.size > 1) take_char(&word, '-');
        line.numbers = line.numbers && is_digits(word);
    }
    for (const char *mark = MARKS; *mark; mark++)
        line.marked |= has_byte(line.text, *mark);
    /* A line that begins with an empty cell is left to be refused as a row. */
    if (line.marked && (line.words == 0 || is_one_of(*without_margins(line.text).at, ";,")))
        line.numbers = false;
    if (line.words > 1 || line.marked) line.width = line.words;
    return line;
}

static struct line survey_first_line(struct text text) { return survey_line(&text); }

static bool same_shape(struct line a, struct line b) {
    return a.words == b.words && a.width == b.width && a.marked == b.marked;
}

/* Reads N, W H or WxH from the front of a line, and returns whether the line holds nothing else.
 * A line that begins with 0 is a row of digits instead, and gives a width of 0. */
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

/* Whether `size` is that of the rows, with the width or the height first. */
static bool agrees(knight_board size, size_t width, size_t height) {
    const knight_board board = {(int32_t)min_size(width, INT32_MAX),
                                (int32_t)min_size(height, INT32_MAX)};
    return same_board(size, board) || same_board(transposed_board(size), board);
}

/* Returns the lines that must be rows: from the first to the last line that is not all numbers. If
 * all lines are numbers, returns a run of lines of one shape: the first run that has the stated
 * size, or else the run with the most cells. */
static struct text certain_rows(struct text rest, knight_board size) {
    struct text certain = {NULL, 0}, best = {rest.at, 0};
    size_t most = 0;
    for (struct line line = survey_line(&rest); line.text.at < end_of(rest);) {
        const struct line first = line;
        size_t height = 0;
        const char *end = first.text.at;
        for (; line.text.at < end_of(rest) && same_shape(line, first);
             line = survey_line(&rest), height++) {
            end = end_of(line.text);
            if (!line.numbers) certain = text_between(certain.at ? certain.at : line.text.at, end);
        }
        const size_t cells = agrees(size, first.width, height) ? SIZE_MAX : first.width * height;
        if (cells <= most || first.words == 0) continue;
        most = cells;
        best = text_between(first.text.at, end);
    }
    return certain.at ? certain : best;
}

/* What the certain rows say about the lines of numbers beside them. */
struct row_kind {
    struct line row; /* the first of the certain rows */
    const struct cell_list *list;
    bool digits;      /* Digits may be cells. */
    bool floor;       /* The certain rows have a floor other than blanks. */
    bool digit_walls; /* Digits may be holes, and blanks are the only floor. */
};

static bool is_like_row(struct line line, const struct row_kind *kind) {
    if (line.words == 0 || !line.numbers) return false;
    if (kind->digit_walls && !has_floor(line.text, kind->list) &&
        line.text.size == kind->row.text.size)
        return true;                     /* "1  1" */
    if (line.words == 1 && !line.marked) /* 111 beside 1S1 */
        return line.width == count_symbols(without_margins(kind->row.text));
    /* 0 1 beside 0 S, -1 -1 beside . #, or 0 0 0 beside S # E */
    return same_shape(line, kind->row) &&
           (kind->digits || has_byte(line.text, '-') || (!kind->floor && line.words > 2));
}

/* Widens the certain rows to all the lines of their kind in `whole`. */
static struct text all_rows(struct text whole, struct text certain, const struct cell_list *list) {
    const bool lists_digits = list->kind != NO_LIST && has_digit(text_of(list->text));
    const struct line row = survey_first_line(certain);
    const struct text word = next_word(&(struct text){certain.at, certain.size}, MARKS "\"'[");
    const bool named_tiles = row.marked && word.size > 1 && is_name(word); /* floor,wall */
    const struct row_kind kind = {row, list, lists_digits || named_tiles || has_digit(certain),
                                  has_floor(certain, list),
                                  (lists_digits || list->kind == OPEN_LIST) &&
                                      !has_floor(text_between(certain.at, end_of(whole)), list)};
    const char *begin = certain.at, *end = end_of(certain);
    for (struct text above = text_between(whole.at, begin);
         above.size > 0 && begin == certain.at;) {
        const struct line line = survey_line(&above);
        if (list->kind != NO_LIST && is_like_row(line, &kind)) begin = line.text.at;
    }
    for (struct text below = text_between(end, end_of(whole)); below.size > 0;) {
        const struct line line = survey_line(&below);
        if (is_like_row(line, &kind)) end = end_of(line.text);
    }
    return text_between(begin, end);
}

/* Drops lines from the top of `rows`, if that leaves exactly the stated size. If the certain rows
 * hold digits, only the line that states the size may be dropped. */
static struct text rows_of_size(const struct drawing *drawing, struct text certain) {
    const struct text rows = drawing->rows;
    const struct line row = survey_first_line(certain);
    const bool digits = has_digit(certain);
    size_t height = 0;
    for (struct text rest = rows; rest.size > 0;)
        height += take_long_line(&rest).size > 0 || row.words == 1;
    for (struct text rest = rows;; height -= take_long_line(&rest).size > 0 || row.words == 1) {
        const bool may_begin = rest.at > drawing->size_at && !is_line_end(*rest.at);
        if (may_begin && (agrees(drawing->size, row.width, height) ||
                          agrees(drawing->size, row.text.size, height)))
            return rest;
        if (rest.at >= certain.at || (digits && may_begin)) return rows;
    }
}

/* Narrows the rows to leave out the lines of numbers that a judge puts above them. */
static bool pass_number_lines(struct drawing *drawing) {
    const struct text text = drawing->rows;
    struct text after_first = text;
    const struct line first = survey_line(&after_first);
    const bool sized =
        take_size(first.text, &drawing->size) && without_margins(after_first).size > 0;
    const struct text certain = certain_rows(sized ? after_first : text, drawing->size);
    drawing->size_at = text.at;
    drawing->rows = all_rows(text, certain, drawing->list);
    if (sized) drawing->rows = rows_of_size(drawing, certain);

    if (drawing->rows.at > text.at && (sized || first.words <= 2))
        drawing->size_kind = SIZE_LINE;
    else if (drawing->rows.at > text.at && has_digit(certain) &&
             survey_first_line(certain).words > 1)
        drawing->size_kind = SIZE_AND_MORE;
    const struct text below = without_margins(text_between(end_of(drawing->rows), end_of(text)));
    if (below.size > drawing->rows.size)
        return refuse_drawing(drawing, drawing->rows.at,
                              "this line is not like the rows of numbers below it; leave out any "
                              "title, header and row names");
    return below.size == 0 ||
           refuse_drawing(drawing, below.at,
                          "this line of numbers is not like the rows above it; only the size, the "
                          "start and the goal may stand outside the rows, and only above them");
}

/* ---- What programs write around the rows ---- */

/* Leaves out the lines at the top and at the bottom that hold nothing but white space. */
static struct text without_blank_lines(struct text text) {
    const struct text content = without_margins(text);
    const char *begin = content.at;
    while (content.size > 0 && begin > text.at && !is_line_end(begin[-1]))
        begin--;
    return text_between(begin, end_of(first_line(text_between(end_of(content), end_of(text)))));
}

/* Leaves out a spreadsheet's first line "sep=;", and its last rows of empty cells, such as ",,". */
static struct text without_spreadsheet_lines(struct text text, const struct cell_list *list) {
    struct text rest = text, first = take_long_line(&rest);
    if (is_in_quotes(first)) first = (struct text){first.at + 1, first.size - 2};
    if (first.size == 5 && begins_with(first, "sep=") && is_one_of(first.at[4], MARKS "\t "))
        text = without_blank_lines(rest);
    const char *marks = text.size > 0 && has_byte(text, ';') ? ";\"\r\n" : ",\"\r\n";
    struct text rows = text;
    for (const char *at = end_of(text); at > text.at && is_one_of(*--at, marks);)
        if (is_line_end(*at)) rows = text_between(text.at, at);
    if (rows.size == text.size) return text;
    rows = without_blank_lines(rows);
    return find_form(rows, list).separator == *marks ? rows : text;
}

/* Leaves out the code around pasted rows, as in "maze = [[0, 1]];" or "array([[0, 1]])". */
static struct text without_code(struct text text) {
    const char *at = without_margins(text).at, *last = end_of(text) - (text.size > 0);
    if (text.size == 0 || !is_letter(*at)) return text;
    while (last > at && !is_one_of(*last, "[]{}"))
        last--;
    /* `before` is the last byte that is not a blank. */
    for (char before = '\0'; at < last && is_one_of(*last, CLOSERS); at++) {
        if (is_one_of(before, "=(]") && is_one_of(*at, "[{") &&
            is_one_of(*without_margins(text_between(at + 1, last + 1)).at, OPENERS "\"'"))
            return text_between(at, last + 1);
        if (!is_name((struct text){at, 1}) && !is_one_of(*at, " .:=*<>[](")) break;
        if (*at != ' ') before = *at;
    }
    return text;
}

/* Finds a sign that NumPy or pandas has left out cells, or returns NULL. The signs are "[[0 ...
 * 0]", "0 0 ... 0 0" and "[99 rows x 99 columns]". Long texts are not searched. */
static const char *find_ellipsis(struct text text) {
    const bool nested = begins_with(text, "[[");
    while (text.size > 0 && text.size < MAX_LINE) {
        struct text line = take_line(&text);
        const char *dots = NULL;
        size_t words = 0, numbers = 0;
        for (struct text word; (word = next_word(&line, ",")).size > 0;) {
            if (is_text_of(word, "columns]")) return word.at;
            if (is_text_of(word, "...")) dots = word.at;
            numbers += is_numeric(word);
            words++;
        }
        if (dots && (nested || (numbers >= 4 && words == numbers + 1))) return dots;
    }
    return NULL;
}

/* ---- Lines of blanks around the rows ---- */

static bool is_blank_row(struct text line, const struct form *form) {
    return without_margins(line).size == 0 && count_symbols(line) >= form->widest;
}

/* Where blanks are cells, the lines of blanks above and below the rows are rows too, up to any
 * stated size. */
static void add_blank_rows(struct drawing *drawing) {
    const struct text whole = drawing->text;
    struct form *form = &drawing->form;
    const char *begin = whole.at, *end = end_of(drawing->rows);
    for (struct text above = text_between(whole.at, drawing->rows.at); above.size > 0;)
        if (!is_blank_row(take_line(&above), form)) begin = above.at;
    size_t height = line_at(drawing, end) - line_at(drawing, begin) + 1;
    struct text below = text_between(end, end_of(whole));
    for (take_line(&below); below.size > 0;) {
        const struct text line = take_line(&below);
        if (!is_blank_row(line, form) ||
            (drawing->size_kind != NO_SIZE && agrees(drawing->size, form->widest, height++)))
            break;
        end = end_of(line);
    }
    drawing->rows = text_between(begin, end);
    for (struct text rest = drawing->rows; rest.size > 0;)
        form->shortest = min_size(form->shortest, count_symbols(take_long_line(&rest)));
}

/* With --cells, every line is a row, but for the empty lines at the end. */
static void take_stated_rows(struct drawing *drawing) {
    struct form *form = &drawing->form;
    form->blank_cells = form->filled = form->separator == PACKED;
    drawing->rows = drawing->text;
    while (drawing->rows.size > 0 && is_line_end(end_of(drawing->rows)[-1]))
        drawing->rows.size--;
    for (struct text rest = drawing->rows; form->filled && rest.size > 0;)
        form->widest = max_size(form->widest, count_symbols(take_long_line(&rest)));
}

bool find_rows(struct drawing *drawing) {
    if (drawing->form.stated) {
        take_stated_rows(drawing);
        return true;
    }
    const struct text text = without_blank_lines(drawing->text);
    drawing->rows = without_code(without_spreadsheet_lines(text, drawing->list));
    const char *ellipsis = find_ellipsis(drawing->rows);
    if (ellipsis)
        return refuse_drawing(drawing, ellipsis,
                              "the print is shortened with ..., so cells are missing; save it all "
                              "with numpy.savetxt or to_csv(header=False, index=False)");
    struct text first = trimmed(first_line(drawing->rows));
    const bool moving_ai = take_word(&first, "type") && first.size > 0;
    if (!(moving_ai ? read_moving_ai_header : pass_number_lines)(drawing)) return false;
    if (drawing->rows.size > 0) drawing->form = find_form(drawing->rows, drawing->list);
    if (drawing->form.blank_cells && !drawing->form.opener) add_blank_rows(drawing);
    return true;
}

bool check_size(struct drawing *drawing) {
    const knight_board size = drawing->size, board = drawing->board;
    const bool agreed = drawing->size_kind == MOVING_AI_SIZE
                            ? same_board(size, board)
                            : agrees(size, (size_t)board.width, (size_t)board.height);
    if (drawing->size_kind == NO_SIZE || agreed) return true;
    if (drawing->size_kind != SIZE_AND_MORE && size.width > 0)
        return refuse_drawing(
            drawing, drawing->size_at,
            "the size is given as %s, but the rows make it %s; if this is no size, remove line %zu",
            board_name(size).text, board_name(board).text, line_at(drawing, drawing->size_at));
    const knight_board square = {size.width, size.width};
    if (drawing->size_kind == SIZE_AND_MORE && same_board(square, board)) return true;
    return refuse_drawing(drawing, drawing->size_at,
                          "this line is neither like the rows below it nor their size, %s; leave "
                          "out any header and row names",
                          board_name(board).text);
}
