#include "drawing.h"

enum spacing {
    PACKED,          /* Every character is a cell, but for blanks around the row. */
    SEPARATED,       /* Blanks or a comma stand between the cells. */
    BLANKS_ARE_CELLS /* which takes --blocked */
};

/* A size that the drawing states for itself. */
struct stated_size {
    size_t line; /* 0 if it states none */
    knight_board board;
    bool either_way; /* It may be the height and then the width. */
};

struct drawing {
    struct text rest;
    size_t line; /* the last that was taken from `rest` */
    const char *blocked;
    bool moving_ai;
    enum spacing spacing;
    uint8_t letter_counts[128];
    bool column_in_use[KNIGHT_MAX_SIDE]; /* It holds something other than blanks and commas. */
    struct maze *maze;
    struct drawing_fault *fault;
};

static bool refuse(struct drawing *drawing, size_t line, size_t column, struct long_phrase why) {
    *drawing->fault = (struct drawing_fault){line, column, why};
    return false;
}

static bool is_separator(char c) { return is_blank(c) || c == ','; }

static struct text take_character(struct text *text) {
    const struct text character = {
        text->at, (size_t)(after_character(text->at, text->at + text->size) - text->at)};
    *text = text_after(*text, character.size);
    return character;
}

static bool is_among(struct text character, const char *set) {
    for (struct text rest = text_of(set); rest.size > 0;) {
        const struct text other = take_character(&rest);
        if (other.size == character.size && memcmp(other.at, character.at, other.size) == 0)
            return true;
    }
    return false;
}

/* ---- The rows ---- */

static enum spacing find_spacing(struct text rows, const char *blocked) {
    if (blocked && strpbrk(blocked, " ,")) return BLANKS_ARE_CELLS;
    bool cells_touch = false, inner_blanks = false;
    while (rows.size > 0) {
        bool after_cell = false, after_blank = false;
        for (struct text row = take_line(&rows); row.size > 0;) {
            const char c = *take_character(&row).at;
            cells_touch |= after_cell && !is_separator(c);
            inner_blanks |= after_blank && !is_blank(c);
            after_cell = !is_separator(c);
            after_blank = is_blank(c);
        }
    }
    return !cells_touch ? SEPARATED : blocked && inner_blanks ? BLANKS_ARE_CELLS : PACKED;
}

static bool read_cell(struct drawing *drawing, struct text cell, knight_square at, size_t column) {
    const char c = *cell.at, *blocked = drawing->blocked;
    const bool hole = is_among(cell, blocked ? blocked : drawing->moving_ai ? "@OTW" : "#*@Xx");
    const bool open = blocked              ? (uint8_t)c >= ' '
                      : drawing->moving_ai ? is_among(cell, ".GS")
                                           : c == '.' || is_letter(c);
    if (!hole && !open)
        return refuse(
            drawing, drawing->line, column,
            long_phrase(
                "%s is neither open nor a hole here; say which characters are holes with --blocked",
                quoted_bytes(cell.at, cell.size).text));
    if (at.x >= KNIGHT_MAX_SIDE || at.y >= KNIGHT_MAX_SIDE)
        return refuse(
            drawing, drawing->line, column,
            long_phrase("the drawing passes the limit of %d squares a side", KNIGHT_MAX_SIDE));
    if (hole) append(&drawing->maze->holes, &at, sizeof at);
    drawing->column_in_use[at.x] |= !is_separator(c);
    if (is_letter(c)) append(&drawing->maze->letters[(size_t)c], &at, sizeof at);
    return true;
}

static bool refuse_ragged(struct drawing *drawing, size_t column, const char *how) {
    const int32_t width = drawing->maze->board.width;
    return refuse(drawing, drawing->line, column,
                  long_phrase("this row is %s than the first, which has %d cell%s", how, width,
                              plural((uint64_t)width)));
}

static bool read_grid_row(struct drawing *drawing, struct text row) {
    knight_board *board = &drawing->maze->board;
    knight_square at = {0, board->height++};
    size_t column = 1;
    if (drawing->spacing != BLANKS_ARE_CELLS) {
        column += (size_t)(trimmed(row).at - row.at);
        row = trimmed(row);
    }
    for (bool comma_may_follow = false; row.size > 0; column++) {
        const struct text cell = take_character(&row);
        if (drawing->spacing == SEPARATED && is_separator(*cell.at)) {
            if (*cell.at != ',') continue;
            if (!comma_may_follow)
                return refuse(drawing, drawing->line, column,
                              long_phrase("a cell is empty; write . for an open square"));
            comma_may_follow = false;
            continue;
        }
        if (!read_cell(drawing, cell, at, column)) return false;
        if (at.y > 0 && at.x == board->width) return refuse_ragged(drawing, column, "longer");
        at.x++;
        comma_may_follow = true;
    }
    if (at.y == 0) board->width = at.x;
    return at.x == board->width || refuse_ragged(drawing, column, "shorter");
}

/* Reads all that is left as rows. */
static bool read_grid(struct drawing *drawing) {
    const struct text rows = drawing->rest;
    const size_t first_line = drawing->line + 1;
    drawing->maze->holes.size = 0;
    *drawing->maze = (struct maze){.holes = drawing->maze->holes, .drawn = true};
    drawing->spacing = find_spacing(drawing->rest, drawing->blocked);
    while (drawing->rest.size > 0) {
        drawing->line++;
        if (!read_grid_row(drawing, take_line(&drawing->rest))) return false;
    }
    if (drawing->maze->board.width == 0)
        return refuse(drawing, first_line, 1, long_phrase("the drawing has no rows"));

    /* Numbers such as -1 or 10 in columns would otherwise be read as several cells each. */
    const bool suspect = has_digit(rows) && !(drawing->blocked && strpbrk(drawing->blocked, " ,"));
    for (int32_t x = 0; x < drawing->maze->board.width && suspect; x++)
        if (!drawing->column_in_use[x])
            return refuse(
                drawing, first_line, (size_t)x + 1,
                long_phrase(
                    "this column seems to separate cells, but a cell must be one character"));
    return true;
}

/* ---- What stands above the rows ---- */

static bool read_moving_ai_header(struct drawing *drawing, struct stated_size *stated) {
    for (;;) {
        struct text line = trimmed(take_line(&drawing->rest));
        drawing->line++;
        if (take_word(&line, "type")) continue;
        if (take_word(&line, "map") && line.size == 0 && stated->board.width > 0 &&
            stated->board.height > 0)
            return true;
        int32_t *side = take_word(&line, "width")    ? &stated->board.width
                        : take_word(&line, "height") ? &stated->board.height
                                                     : NULL;
        if (!side || !take_digits(&line, side) || line.size > 0)
            return refuse(drawing, drawing->line, 1,
                          long_phrase("a Moving AI map begins with the lines `type octile`, "
                                      "`height H`, `width W` and `map`"));
        if (*side < 1 || *side > KNIGHT_MAX_SIDE)
            return refuse(drawing, drawing->line, 1,
                          long_phrase("a side must be 1 to %d", KNIGHT_MAX_SIDE));
        if (stated->line == 0) stated->line = drawing->line;
    }
}

/* N, or two numbers. A leading 0 marks a row of digits instead. */
static bool parse_size(struct text line, knight_board *board) {
    if (line.size == 0 || *line.at == '0' || !take_digits(&line, &board->width)) return false;
    board->height = board->width;
    if (line.size == 0) return true;
    line = trimmed(line);
    if (!take_char(&line, ',')) take_char(&line, 'x');
    line = trimmed(line);
    return take_digits(&line, &board->height) && line.size == 0;
}

static bool check_size(struct drawing *drawing, struct stated_size stated) {
    const knight_board board = drawing->maze->board;
    if (same_board(stated.board, board) ||
        (stated.either_way && same_board(transposed_board(stated.board), board)))
        return true;
    return refuse(drawing, stated.line, 1,
                  long_phrase("the size is given as %s, but the rows make it %s",
                              board_name(stated.board).text, board_name(board).text));
}

/* Drops empty lines at both ends, and returns how many stood at the front. */
static size_t trim_lines(struct text *text) {
    size_t dropped = 0;
    for (struct text rest = *text; rest.size > 0 && trimmed(take_line(&rest)).size == 0; dropped++)
        *text = rest;
    for (size_t end = text->size;
         end > 0 && (is_blank(text->at[end - 1]) || is_line_end(text->at[end - 1])); end--)
        if (is_line_end(text->at[end - 1])) text->size = end - 1;
    return dropped;
}

bool parse_drawing(struct text text, const char *blocked, struct maze *maze,
                   struct drawing_fault *fault) {
    const size_t empty_lines = trim_lines(&text);
    struct drawing whole = {text, empty_lines, blocked, .maze = maze, .fault = fault};
    struct stated_size stated = {0};
    struct text first = trimmed(take_line(&text));
    *maze = (struct maze){0};
    if (first.size > strlen("type") && take_word(&first, "type")) {
        whole.moving_ai = true;
        return read_moving_ai_header(&whole, &stated) && read_grid(&whole) &&
               check_size(&whole, stated);
    }
    if (!parse_size(first, &stated.board)) return read_grid(&whole);

    /* The first line is the size if the rest agrees with it. Otherwise it may be a row of digits.
     */
    struct drawing below = whole;
    stated.line = ++below.line;
    stated.either_way = true;
    below.line += trim_lines(&text);
    below.rest = text;
    if (read_grid(&below) && check_size(&below, stated)) return true;
    whole.fault = &(struct drawing_fault){0};
    return blocked && read_grid(&whole);
}
