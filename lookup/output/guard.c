#include "guard.h"
#include "cli/fields/number.h"
#include "cli/query/row.h"

/* Whether the text after a sign is like 12% or 1,234.50, in which nothing can be run. */
static bool is_amount(struct text text) {
    for (const char *at = text.at; at < end_of(text);) {
        const size_t blank = blank_size(at, end_of(text));
        if (blank == 0 && !is_digit(*at) && !is_one_of(*at, ".,'%")) return false;
        at += blank > 0 ? blank : 1;
    }
    return has_digit(text);
}

/* The full-width forms of = + - and @ start a formula in East Asian locales. */
static bool starts_formula(struct text cell) {
    if (cell.size == 0 || !may_start_formula(*cell.at)) return false;
    if (*cell.at == '\xef')
        return cell.size >= 3 && cell.at[1] == '\xbc' && is_one_of(cell.at[2], "\x9d\x8b\x8d\xa0");
    cell.size -= cell.at[cell.size - 1] == '"';
    const bool has_sign = *cell.at == '+' || *cell.at == '-';
    return !is_numeric(trimmed(cell)) && !(has_sign && is_amount(text_after(cell, 1)));
}

/* As in a spreadsheet, quotes hide separators only in a cell that begins with a quote. */
static struct text first_cell(struct text text, const char *separators) {
    const bool quoted = text.size > 0 && *text.at == '"';
    bool inside = false, closed = !quoted;
    size_t size = 0;
    for (; size < text.size && (inside || !is_one_of(text.at[size], separators)); size++) {
        closed |= !inside && text.at[size] != '"';
        inside ^= !closed && text.at[size] == '"';
    }
    return (struct text){text.at, size};
}

/* Also guards =1+1 after any byte of `breaks`, where a spreadsheet that uses another separator may
 * begin a cell. Prose such as "a = b", "==", "=>" or "- item" is not guarded after such a byte. */
static char *put_guarded_cell(char *out, struct text cell, const char *breaks, uint64_t *guarded) {
    const char *const unguarded_end = out + cell.size;
    if (take_char(&cell, '"')) *out++ = '"';
    if (starts_formula(cell)) *out++ = '\'';
    for (size_t i = 0; i < cell.size; i++) {
        if (cell.at[i] == '=' && i > 0 && is_one_of(cell.at[i - 1], breaks) && i + 1 < cell.size &&
            !is_one_of(cell.at[i + 1], " =>"))
            *out++ = '\'';
        *out++ = cell.at[i];
    }
    *guarded += out != unguarded_end;
    return out;
}

static char *put_guarded_cells(char *out, struct text text, const char *separators,
                               const char *breaks, uint64_t *guarded) {
    for (;;) {
        const struct text cell = first_cell(text, separators);
        out = put_guarded_cell(out, cell, breaks, guarded);
        if (cell.size == text.size) return out;
        *out++ = text.at[cell.size];
        text = text_after(text, cell.size + 1);
    }
}

char *put_guarded_row(char *out, struct text row, char separator, uint64_t *guarded) {
    const char separators[] = {separator, (char)(separator == BLANKS ? '\t' : '\0'), '\0'};
    return put_guarded_cells(out, row, separators, "\r\n", guarded);
}

char *put_guarded_lines(char *out, struct text lines, uint64_t *guarded) {
    while (lines.size > 0) {
        const struct text line = take_line(&lines);
        out = is_ruler(line) ? put_text(out, line)
                             : put_guarded_cells(out, line, ",;\t|", " ", guarded);
        out = put_text(out, text_between(line.at + line.size, lines.at));
    }
    return out;
}
