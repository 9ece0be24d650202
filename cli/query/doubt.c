#include "doubt.h"

/* ---- Files without a header ---- */

bool check_not_column_numbers(const struct dialect *dialect, const struct record *record,
                              struct fault *fault) {
    if (dialect->format != ANY_FORMAT || record->count < 4 || record->separator == BLANKS)
        return true;
    for (int32_t i = 0; i < record->count; i++)
        if (record->fields[i].size != 1 || *record->fields[i].at != '0' + i) return true;
    return set_fault(fault,
                     "%s may be a header of column numbers, as pandas writes; if it is, remove "
                     "the line, and if it is a query, add --format rows",
                     quoted_text(record->first_line).text);
}

static bool check_not_six_numbers(const struct dialect *dialect, const struct layout *layout,
                                  struct fault *fault) {
    const struct columns *const columns = &layout->columns;
    if (layout->has_header || dialect->format == ROWS_FORMAT || !has_role(columns, WIDTH) ||
        !has_role(columns, FROM_X))
        return true;
    return set_fault(fault,
                     "six numbers with no header can mean three things: for w h x1 y1 x2 y2, add "
                     "--format rows; if the first is an id, add --columns n=2,x1=3,y1=4,x2=5,y2=6; "
                     "for king queries, use `knight-lookup king`");
}

/* ---- Stray separators ---- */

/* Whether the cell after the query's last value could be that value, moved one cell on. */
static bool may_be_shifted(const struct dialect *dialect, const struct columns *columns,
                           const struct record *record) {
    enum role last = SIDE;
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        if (columns->of[role] > columns->of[last]) last = role;
    const int32_t next = columns->of[last] + 1;
    return next < record->count && has_form_of(dialect, last, record->fields[next]);
}

/* Some programs end every row but the header with a separator. So the first row may have empty
 * cells past the header, unless they can come from a shift, and later rows may have as many. */
static bool check_no_extra_cells(const struct dialect *dialect, const struct layout *layout,
                                 const struct record *record, struct fault *fault) {
    const int32_t named = layout->columns.count;
    if (!layout->has_header || layout->scenario ||
        record->cells <= max32(named, layout->first_cells))
        return true;
    const bool first_had_none = layout->proven && layout->first_cells <= named;
    if (!first_had_none && !may_be_shifted(dialect, &layout->columns, record)) return true;
    return set_fault(
        fault,
        "the row has %d cells, but there are %d columns, so a stray separator or a row "
        "name may have shifted its values; remove the extra cell, or name its column",
        record->cells, named);
}

/* ---- Ditto marks ---- */

/* Whether a quote that stands alone in its cell opens a quoted text, as in `a1,b3,"`. */
static bool has_lone_opening_quote(const struct record *record) {
    const char separator = record->separator;
    bool in_quotes = false, at_cell_start = true;
    for (struct text rest = record->text; rest.size > 0;) {
        const char c = *rest.at;
        rest = text_after(rest, 1);
        if (c == '"' && at_cell_start && !in_quotes) {
            const char *after = rest.at;
            while (after < end_of(rest) && *after == ' ' && separator != BLANKS)
                after++;
            if (after < end_of(rest) && (*after == separator || is_line_end(*after))) return true;
        }
        if (c == '"') in_quotes = !in_quotes;
        at_cell_start = c == separator || (at_cell_start && c == ' ');
    }
    return false;
}

/* Returns a cell of a line, cutting at every separator, even inside quotes. */
static struct text loose_cell(struct text line, char separator, int32_t column) {
    struct text cell = {line.at, 0};
    for (; column >= 0; column--) {
        line = separator == BLANKS ? trimmed(line) : line;
        const char *end = memchr(line.at, separator, line.size);
        cell = (struct text){line.at, end ? (size_t)(end - line.at) : line.size};
        line = text_after(line, cell.size + (end != NULL));
    }
    cell = trimmed(cell);
    take_char(&cell, '"');
    cell.size -= cell.size > 0 && cell.at[cell.size - 1] == '"';
    return cell;
}

/* Tells whether one line of a record reads as a query, other than the record's own. */
static bool hides_query(const struct dialect *dialect, const struct columns *columns,
                        const struct record *record, struct text line) {
    struct entry entry = blank_entry(dialect, 0);
    struct fault fault;
    bool other = false;
    for (enum role role = SIDE; role < ROLE_COUNT; role++) {
        if (!has_role(columns, role)) continue;
        const struct text cell = loose_cell(line, record->separator, columns->of[role]);
        if (!read_value(dialect, role, cell, &entry, &fault)) return false;
        other |= cell.at != record->fields[columns->of[role]].at;
    }
    return other;
}

static bool check_no_ditto_mark(const struct dialect *dialect, const struct layout *layout,
                                const struct record *record, struct fault *fault) {
    if (record->text.size == record->first_line.size || dialect->wanted.given ||
        !has_lone_opening_quote(record))
        return true;
    uint64_t line = record->line;
    for (struct text rest = record->text; rest.size > 0; line++)
        if (hides_query(dialect, &layout->columns, record, take_line(&rest)))
            return set_fault(fault,
                             "a quote alone in its cell opens a text that takes in the query on "
                             "line %" PRIu64
                             "; if it is a ditto mark, write out what it stands for, and if the "
                             "text is one cell, name the columns with --columns",
                             line);
    return true;
}

/* ---- Scenarios ---- */

/* A maze from a pipe has no name, and nor has an older table. There the first row names the map. */
static bool check_map_name(const struct dialect *dialect, const struct layout *layout,
                           const struct record *record, struct fault *fault) {
    const struct text map = record->fields[MAP_COLUMN];
    const bool named = dialect->maze && *dialect->maze->name.text;
    const struct text expected =
        named ? text_of(dialect->maze->name.text) : map_name(text_of(layout->first_map.text));
    if (map.size == 0 || expected.size == 0 || same_text(expected, map_name(map))) return true;
    if (!named)
        return set_fault(
            fault,
            "this row is for the map %s, but the first row is for %s; answer the rows of "
            "each map in a run of their own",
            quoted_text(map).text, quoted(layout->first_map.text).text);
    if (dialect->drawing)
        return set_fault(fault,
                         "this row is for the map %s, but --maze is %s; name that map with --maze, "
                         "or give the drawing that name",
                         quoted_text(map).text, shown_path(dialect->drawing).text);
    return set_fault(fault,
                     "this row is for the map %s, but the table was made from %s; name that map's "
                     "table with --tables, or make the table from a drawing of that name",
                     quoted_text(map).text, quoted_text(expected).text);
}

bool check_no_doubt(const struct dialect *dialect, const struct layout *layout,
                    const struct record *record, struct fault *fault) {
    return check_not_six_numbers(dialect, layout, fault) &&
           check_no_extra_cells(dialect, layout, record, fault) &&
           check_no_ditto_mark(dialect, layout, record, fault) &&
           (!layout->scenario || check_map_name(dialect, layout, record, fault));
}
