/* Step 1 of the grammar: the lines of the text that may hold rows. */
#include "refusal.h"
#include "rows.h"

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

bool take_body(struct drawing *drawing) {
    struct text rest = drawing->text;
    const char *const foreign = is_stated(drawing) ? NULL : foreign_kind(rest);
    if (foreign) return refuse_drawing(drawing, rest.at, "this is %s", foreign);

    struct text after_first = rest;
    if (is_separator_line(take_long_line(&after_first))) rest = after_first;
    if (!is_stated(drawing)) take_while(&rest, is_line_end);
    while (rest.size > 0 && is_line_end(rest.at[rest.size - 1]))
        rest.size--;
    if (rest.size == 0) return refuse_drawing(drawing, drawing->text.at, "the drawing has no rows");
    drawing->body = rest;
    return true;
}

bool check_no_empty_line(struct drawing *drawing) {
    for (struct text rest = drawing->body; rest.size > 0;) {
        const struct text line = take_long_line(&rest);
        if (line.size > 0) continue;
        skip_space(&rest);
        if (rest.size == 0) break;
        return refuse_drawing(drawing, line.at,
                              "an empty line stands between rows, before %s; remove it, with any "
                              "title, legend or second maze",
                              quoted_text(first_line(rest)).text);
    }
    return true;
}
