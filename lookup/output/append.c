#include "append.h"
#include "cli/input/number.h"
#include "cli/input/record.h"

static bool separates(char c, char separator) {
    return c == separator || (separator == BLANKS && c == '\t');
}

/* As a spreadsheet reads it: only a quote at the very start hides separators. */
static struct text first_cell(struct text text, char separator) {
    const bool quoted = text.size > 0 && *text.at == '"';
    bool inside = false, closed = !quoted;
    size_t size = 0;
    for (; size < text.size && (inside || !separates(text.at[size], separator)); size++) {
        closed |= !inside && text.at[size] != '"';
        inside ^= !closed && text.at[size] == '"';
    }
    return (struct text){text.at, size};
}

static char *put_text(char *out, struct text text) {
    return (char *)memcpy(out, text.at, text.size) + text.size;
}

static char *put_guarded(char *out, struct text cell, uint64_t *guarded) {
    if (take_char(&cell, '"')) *out++ = '"';
    const struct text value = {cell.at,
                               cell.size - (cell.size > 0 && cell.at[cell.size - 1] == '"')};
    if (cell.size > 0 && may_start_formula(*cell.at) && !is_numeric(trimmed(value))) {
        *out++ = '\'';
        ++*guarded;
    }
    return put_text(out, cell);
}

char *put_row(char *out, struct appended_row row, uint64_t *guarded) {
    if (!guarded) return put_text(out, row.text);
    for (struct text rest = row.text; rest.size > 0;) {
        const struct text cell = first_cell(rest, row.separator);
        out = put_guarded(out, cell, guarded);
        if (cell.size == rest.size) break;
        *out++ = rest.at[cell.size];
        rest = text_after(rest, cell.size + 1);
    }
    memset(out, row.separator, (size_t)row.missing_cells);
    return out + row.missing_cells;
}

char *put_new_cell(char *out, struct appended_row row, struct text cell) {
    const bool tabs = row.separator == BLANKS && memchr(row.text.at, '\t', row.text.size);
    *out++ = (char)(row.bordered ? ' ' : tabs ? '\t' : row.separator);
    out = put_text(out, cell);
    return row.bordered ? put_text(out, text_of(" |")) : out;
}
