/* Step 1 of the grammar: the text becomes lines. */
#include "drawing.h"

static bool is_newline(char c) { return c == '\n'; }

/* Whether a text has the end of a key, such as `walls":`. */
static bool has_json_key(struct text text) {
    for (size_t i = 2; i < text.size; i++)
        if (text.at[i] == ':' && text.at[i - 1] == '"' && is_letter(text.at[i - 2])) return true;
    return false;
}

/* Returns what a file is, if its first bytes show that it is no drawing, and otherwise NULL. */
static const char *foreign_kind(struct text text) {
    const bool is_netpbm = text.size > 2 && text.at[0] == 'P' && is_one_of(text.at[1], "123456") &&
                           is_one_of(text.at[2], " \n");
    const struct text start = {text.at, min_size(text.size, 4096)};
    if (is_netpbm || begins_with(text, "\x89PNG") || has_byte(start, '\0'))
        return "an image or other binary data, not a drawing in text; write an image's pixels as "
               "rows of numbers, as numpy.savetxt does with fmt='%d'";
    if (begins_with(text, "<?xml ") || begins_with(text, "<map "))
        return "XML, not a drawing; in Tiled, export the layer as CSV";
    if (text.size > 0 && is_one_of(*text.at, "{[") && has_json_key(start))
        return "JSON with keys, not a grid; leave only the list of rows, or in Tiled or LDtk, "
               "export the layer as CSV";
    return NULL;
}

/* A spreadsheet may write sep=; or "sep=;" as its first line. */
static bool is_separator_line(struct text line) {
    const bool in_quotes = take_char(&line, '"');
    return begins_with(line, "sep=") && line.size == strlen(in_quotes ? "sep=;\"" : "sep=;");
}

static struct text take_long_line(struct text *text) {
    const char *const end = memchr(text->at, '\n', text->size);
    const struct text line = end ? text_between(text->at, end) : *text;
    *text = text_after(*text, line.size + (end != NULL));
    return line;
}

bool take_lines(struct drawing *drawing) {
    struct text rest = drawing->text;
    const char *const foreign = is_stated(drawing) ? NULL : foreign_kind(rest);
    if (foreign) return refuse_drawing(drawing, rest.at, "this is %s", foreign);

    if (is_separator_line(first_line(rest))) take_line(&rest);
    if (!is_stated(drawing)) take_while(&rest, is_newline);
    while (rest.size > 0 && is_newline(rest.at[rest.size - 1]))
        rest.size--;
    if (rest.size == 0) return refuse_drawing(drawing, drawing->text.at, "the drawing has no rows");
    while (rest.size > 0)
        if (!add_row(drawing, take_long_line(&rest))) return false;
    return true;
}

static bool refuse_empty_line(struct drawing *drawing, int32_t empty, int32_t last) {
    const char *const at = drawing->rows[empty].text.at;
    const size_t line = line_at(drawing, at);
    const bool less_above = empty < last - empty;
    set_mend(drawing,
             "if lines %zu to %zu hold %s or another maze, remove them; otherwise remove line %zu",
             less_above ? line - (size_t)empty : line,
             less_above ? line : line + (size_t)(last - empty), less_above ? "a title" : "a legend",
             line);
    /* An editor that strips the ends of lines leaves nothing of a row of blanks. */
    const struct text rows = text_of_rows(drawing);
    if (has_byte(rows, ' ') && !has_digit(rows) && !has_byte(rows, ','))
        offer_form(drawing, PACKED_FORM, "the line is a row of floor");
    return refuse_drawing(drawing, at, "an empty line stands between rows");
}

bool check_no_empty_line(struct drawing *drawing) {
    int32_t last = drawing->row_count - 1;
    while (last > 0 && without_margins(drawing->rows[last].text).size == 0)
        last--;
    for (int32_t y = 0; y < last; y++)
        if (drawing->rows[y].text.size == 0) return refuse_empty_line(drawing, y, last);
    while (drawing->row_count > 1 && drawing->rows[drawing->row_count - 1].text.size == 0)
        drawing->row_count--;
    return true;
}
