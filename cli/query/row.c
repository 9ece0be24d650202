#include "row.h"
#include "doubt.h"
#include "header.h"

#define KING_HINT "; if these are king queries (r1 c1 r2 c2 r3 c3), use `knight-lookup king`"

enum likeness likeness_to_row(const struct dialect *dialect, const struct layout *layout,
                              const struct record *record) {
    const struct columns *columns = &layout->columns;
    const int32_t least = layout->separator == BLANKS ? columns->count : layout->least_cells;
    if (record->cells < least || record->count > columns->count) return UNLIKE;
    int32_t roles = 0, mismatches = 0;
    bool labelled = false; /* A word stands first, where a value should: "Total,0,0,7,7". */
    for (enum role role = SIDE; role < ROLE_COUNT; role++) {
        if (!has_role(columns, role)) continue;
        const bool mismatch = !has_form_of(dialect, role, record->fields[columns->of[role]]);
        roles++;
        mismatches += mismatch;
        labelled |= mismatch && columns->of[role] == 0;
    }
    if (mismatches == 0 || (mismatches == 1 && roles >= 4 && !labelled)) return ALIKE;
    return 2 * mismatches <= roles ? HALF_LIKE : UNLIKE;
}

bool is_ruler(struct text line) {
    size_t dashes = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (!is_one_of(line.at[i], "-=+|: ")) return false;
        dashes += line.at[i] == '-' || line.at[i] == '=';
    }
    return dashes >= 2;
}

bool is_scenario_line(const struct dialect *dialect, struct text line) {
    /* A spreadsheet may have saved the line as `"version 1",,,`. */
    while (line.size > 0 && is_one_of(line.at[line.size - 1], ",;\t \""))
        line.size--;
    line = trimmed(line);
    take_char(&line, '"');
    if (for_king(dialect) || dialect->goals_only || !take_word(&line, "version")) return false;
    const struct number version = parse_number(line);
    return version.kind == WHOLE && version.value == 1;
}

/* Says what a row should hold, for a record with the wrong number of fields. */
static struct phrase right_shape(const struct dialect *dialect, const struct record *record) {
    const char *batch_hint = "; for knight queries use `knight-lookup batch`";
    if (for_king(dialect))
        return phrase("a king query has 6: r1 c1 r2 c2 r3 c3%s",
                      record->count == JUDGE_FIELDS ? batch_hint : "");
    if (dialect->list_of_holes) return phrase("a line holds one square, such as 3 4 or e4");
    if (dialect->goals_only)
        return phrase("with --from a line holds one square, the goal alone, such as 3 4 or e4%s",
                      columns_hint(dialect));
    if (dialect->format == CHESS_FORMAT)
        return phrase("a chess query is two squares, such as e2 e4");
    if (record->count == 4 || (record->count == 2 && has_byte(record->fields[0], ',')))
        return phrase("no board: give --board, or put its side first, as in n x1 y1 x2 y2");
    return phrase(
        "a query is n x1 y1 x2 y2, or x1 y1 x2 y2 with --board, or two squares "
        "such as e2 e4; other columns need a header or --columns, and a judge file with a fault "
        "near its start needs --format judge");
}

static bool refuse_shape(const struct dialect *dialect, const struct record *record,
                         struct fault *fault) {
    return set_fault(fault, "%s has %d field%s, but %s", quoted_text(record->first_line).text,
                     record->count, plural((uint64_t)record->count),
                     right_shape(dialect, record).text);
}

/* Tells whether a record holds words and no query: "My queries", or "n a1 b1 a2 b2". */
static bool is_only_words(const struct dialect *dialect, const struct record *record) {
    if (names_a_square(dialect, record)) return false;
    return !has_digit(record->first_line) || (record->count > 4 && count_numbers(record) == 0);
}

static bool refuse_text(const struct dialect *dialect, const struct record *record,
                        struct fault *fault) {
    set_fault(fault, "%s is not a %s, nor a header with known names such as %s%s",
              quoted_text(record->first_line).text, dialect->goals_only ? "square" : "query",
              for_king(dialect)     ? "r1 c1 r2 c2 r3 c3"
              : dialect->goals_only ? "x and y"
                                    : "n x1 y1 x2 y2, or from and to",
              columns_hint(dialect));
    if (!for_king(dialect) &&
        !*read_header(&(struct dialect){.kind = KING_QUERY}, record).problem.text)
        add_hint(fault, KING_HINT);
    return false;
}

static bool check_width(const struct dialect *dialect, struct layout *layout,
                        const struct record *record, struct fault *fault) {
    /* A list of goals or holes may have "e4" on one line and "3 4" on the next. */
    const bool unsettled = !layout->fixed || (dialect->goals_only && !layout->has_header);
    if (unsettled && is_only_words(dialect, record)) return refuse_text(dialect, record, fault);
    if (unsettled && !record_columns(dialect, record, &layout->columns))
        return refuse_shape(dialect, record, fault);

    if (layout->width_unknown && record->cells < layout->least_cells)
        return set_fault(fault, "the row has %d field%s, but --columns names column %d",
                         record->count, plural((uint64_t)record->count), layout->least_cells);
    if (layout->width_unknown) layout->columns.count = record->cells;

    const struct columns *columns = &layout->columns;
    const bool may_be_short = layout->has_header && layout->separator != BLANKS;
    if (record->count <= columns->count &&
        record->cells >= (may_be_short ? layout->least_cells : columns->count))
        return true;
    struct phrase expected =
        phrase("%s %d", layout->header_line ? "the header has" : "rows here have", columns->count);
    if (!layout->has_header)
        expected = phrase("the others have %d: %s", columns->count,
                          role_names(columns, dialect->kind, " ").text);
    const bool row_names =
        layout->header_line && !layout->proven && record->count == columns->count + 1;
    return set_fault(fault, "the row has %d field%s, but %s%s", record->count,
                     plural((uint64_t)record->count), expected.text,
                     row_names ? "; if column 1 holds row names, name it in the header" : "");
}

/* Sets the layout from the first good row. Later rows may leave off notes at the end, but not a
 * column in which the first row has a number: such a row may have lost a value from its middle. */
static void settle_layout(struct layout *layout, const struct record *record,
                          const struct entry *entry) {
    layout->first_cells = record->cells;
    layout->chess = entry->chess;
    layout->fixed = layout->proven = true;
    layout->width_unknown = false;
    layout->row_separator = record->separator;
    const struct text map = record->fields[MAP_COLUMN];
    if (layout->scenario && map.size < sizeof layout->first_map.text)
        layout->first_map = phrase("%.*s", (int)map.size, map.at);
    /* Under a header, the separator is not guessed anew for each row, as text could mislead. */
    if (layout->has_header) layout->separator = record->separator;
    for (int32_t column = layout->least_cells; column < record->count; column++)
        if (is_numeric(record->fields[column])) layout->least_cells = column + 1;
}

/* Adds a hint if a refused coordinate belongs to a square that would fit with x and y swapped. */
static void hint_at_swap(const struct dialect *dialect, const struct columns *columns,
                         const struct record *record, enum role refused, knight_board board,
                         struct fault *fault) {
    if (for_king(dialect) || refused < FROM_X || refused > TO_Y) return;
    const enum role x_role = refused <= FROM_Y ? FROM_X : TO_X;
    const struct number x = parse_number(record->fields[columns->of[x_role]]),
                        y = parse_number(record->fields[columns->of[x_role + 1]]);
    if (x.kind != WHOLE || y.kind != WHOLE || x.value > INT32_MAX || y.value > INT32_MAX) return;
    const knight_square square = {(int32_t)x.value - dialect->base,
                                  (int32_t)y.value - dialect->base};
    if (!on_board(board, square)) add_hint(fault, swap_hint(dialect->maze, board, square));
}

static bool read_values(const struct dialect *dialect, const struct columns *columns,
                        const struct record *record, struct entry *entry, struct fault *fault) {
    for (enum role role = SIDE; role < ROLE_COUNT; role++) {
        if (!has_role(columns, role)) continue;
        if (!read_value(dialect, role, record->fields[columns->of[role]], entry, fault)) {
            hint_at_swap(dialect, columns, record, role, entry->asked.query.board, fault);
            return false;
        }
        entry->values_read++;
    }
    return check_entry(dialect, entry, fault);
}

static const char *const flaw_messages[] = {
    [TOO_LONG] = "the line is longer than the limit of 64 KiB",
    [OPEN_QUOTE] = "a quote opens here, but no closing quote ends the field within 64 KiB",
    [HAS_NUL] = NUL_FAULT};

bool read_row(const struct dialect *dialect, struct layout *layout, const struct record *record,
              struct entry *entry, struct fault *fault) {
    *entry = blank_entry(dialect, record->line);
    fault->line = record->line;
    if (record->flaw != NO_FLAW) return set_fault(fault, "%s", flaw_messages[record->flaw]);
    if (!check_width(dialect, layout, record, fault)) return false;
    if (!dialect->on_trial && !check_no_doubt(dialect, layout, record, fault)) return false;
    if (!read_values(dialect, &layout->columns, record, entry, fault)) {
        /* In a list of goals or holes, "b3 c2" and "1,2 3,4" are two squares, not a bad x and y. */
        if (dialect->goals_only && !layout->has_header && record->count == 2 &&
            has_form_of(dialect, TO, record->fields[0]))
            return refuse_shape(dialect, record, fault);
        if (!layout->fixed && !has_digit(record->fields[0])) add_hint(fault, columns_hint(dialect));
        return false;
    }
    if (!layout->proven) settle_layout(layout, record, entry);
    return true;
}
