#include "read_drawing.h"
#include "cells.h"

static size_t distinct_count(const struct cells *cells) {
    return cells->distinct.size / sizeof(struct distinct_cell);
}

static struct distinct_cell *cell_at(const struct cells *cells, knight_square square) {
    const uint16_t *grid = cells->grid.data;
    return (struct distinct_cell *)cells->distinct.data + grid[square_index(cells->board, square)];
}

/* The cell if it is one byte, and otherwise 0. */
static char byte_of(const struct distinct_cell *cell) {
    return (char)(cell->text.size == 1 ? *cell->text.at : '\0');
}

/* ---- Holes and floor ---- */

/* Returns whether the word names any cell. */
static bool block_cells(const struct cells *cells, struct text word) {
    struct distinct_cell *distinct = cells->distinct.data;
    bool any = false;
    for (size_t i = 0; i < distinct_count(cells); i++)
        if (names_cell(word, distinct[i].text)) any = distinct[i].hole = true;
    return any;
}

/* A word that is no cell is a set of characters. */
static bool block_word(const struct cells *cells, struct text word) {
    if (block_cells(cells, word)) return true;
    bool any = false;
    while (word.size > 0)
        any |= block_cells(cells, take_symbol(&word));
    return any;
}

static bool apply_blocked(struct drawing *drawing, const struct rows *rows,
                          const struct cells *cells) {
    const char separator = rows->form.separator, marks[] = {',', separator, '\0'};
    struct text list = text_of(drawing->blocked);
    bool any = (separator == PACKED || without_margins(list).size == 0) && block_word(cells, list);
    while (separator != PACKED && list.size > 0)
        any |= block_word(cells, next_word(&list, marks));
    if (!any)
        warn_of_drawing(
            drawing, rows->text.at,
            phrase("no cell is %s, so --blocked makes no hole", quoted(drawing->blocked).text));

    const struct distinct_cell *distinct = cells->distinct.data;
    for (size_t i = 0; i < distinct_count(cells); i++)
        if (!distinct[i].hole && (uint8_t)*distinct[i].text.at < ' ')
            return refuse_drawing(drawing, distinct[i].text.at,
                                  phrase("%s is a control character, and no cell",
                                         quoted_bytes(distinct[i].text.at, 1).text));
    return true;
}

static bool apply_usual_holes(struct drawing *drawing, bool moving_ai, const struct cells *cells) {
    struct distinct_cell *distinct = cells->distinct.data;
    const struct distinct_cell *doubtful = NULL;
    for (struct distinct_cell *cell = distinct; cell < distinct + distinct_count(cells); cell++) {
        const char c = byte_of(cell);
        cell->hole = is_one_of(c, moving_ai ? "@OTWotw" : "#*@Xx");
        if (!cell->hole && c != '.' && !(moving_ai ? is_one_of(c, "GSEgse") : is_letter(c)))
            return refuse_drawing(
                drawing, cell->text.at,
                phrase(
                    "%s is neither open nor a hole here; say which cells are holes with --blocked",
                    quoted_bytes(cell->text.at, cell->text.size).text));
        if (!doubtful && !cell->hole && is_one_of(c, "WTO") && cell->count > 1) doubtful = cell;
    }
    if (doubtful)
        warn_of_drawing(drawing, doubtful->text.at,
                        phrase("'%c' stands %zu times and is read as floor; if it is a wall, say "
                               "which cells are holes with --blocked",
                               byte_of(doubtful), doubtful->count));
    return true;
}

/* ---- Headers and row names ---- */

/* Whether the cells from the corner on count up from 0 or 1, as 0,1,2 or V1,V2 do. */
static bool counts_up(const struct cells *cells, knight_square step) {
    int32_t first = 0, count = 0;
    bool named = false;
    for (knight_square at = {0, 0}; on_board(cells->board, at);
         at = after_move(at, step), count++) {
        struct text cell = cell_at(cells, at)->text;
        int32_t number = 0;
        for (; cell.size > 0 && is_letter(*cell.at); cell = text_after(cell, 1))
            named = true;
        if (!take_digits(&cell, &number) || cell.size > 0) return false;
        if (count == 0) first = number;
        if (first > 1 || number != first + count) return false;
    }
    return count >= (named ? 2 : 3);
}

/* Whether the first row is names that stand once, and all else is numbers. */
static bool names_columns(const struct cells *cells) {
    const struct distinct_cell *distinct = cells->distinct.data;
    const size_t width = (size_t)cells->board.width;
    for (size_t i = 0; i < distinct_count(cells); i++)
        if (i < width
                ? distinct[i].count > 1 || !is_letter(*distinct[i].text.at) || distinct[i].hole
                : !is_numeric(distinct[i].text))
            return false;
    return width > 2 && distinct_count(cells) > width;
}

static void warn_of_labels(struct drawing *drawing, const struct rows *rows,
                           const struct cells *cells) {
    if (counts_up(cells, (knight_square){1, 0}) ||
        (rows->form.separator != PACKED && names_columns(cells)))
        warn_of_drawing(
            drawing, rows->text.at,
            phrase("this line is read as a row, but may be a header; if it is one, remove it"));
    if (counts_up(cells, (knight_square){0, 1}))
        warn_of_drawing(
            drawing, rows->text.at,
            phrase("the first column is read as squares, but may be row names; if so, remove it"));
}

static void fill_maze(struct maze *maze, const struct cells *cells) {
    maze->board = cells->board;
    for (knight_square at = {0, 0}; at.y < maze->board.height; at.y++) {
        for (at.x = 0; at.x < maze->board.width; at.x++) {
            const struct distinct_cell *cell = cell_at(cells, at);
            if (cell->hole) append(&maze->holes, &at, sizeof at);
            if (is_letter(byte_of(cell)) && (!cell->hole || cell->count == 1))
                append(&maze->letters[(size_t)byte_of(cell)], &at, sizeof at);
        }
    }
}

bool read_drawing(struct drawing *drawing, struct maze *maze) {
    struct rows rows;
    struct cells cells = {0};
    *maze = (struct maze){.drawn = true};
    const bool read =
        find_rows(drawing, &rows) && cut_cells(drawing, &rows, &cells) &&
        (drawing->blocked ? apply_blocked(drawing, &rows, &cells)
                          : apply_usual_holes(drawing, rows.size_kind == MOVING_AI_SIZE, &cells)) &&
        check_size(drawing, &rows, cells.board);
    if (read) {
        warn_of_labels(drawing, &rows, &cells);
        fill_maze(maze, &cells);
    }
    buffer_free(&cells.grid);
    buffer_free(&cells.distinct);
    return read;
}
