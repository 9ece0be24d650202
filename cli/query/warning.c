#include "warning.h"

void print_warnings(FILE *file, const char *name, const struct warnings *warnings, uint32_t given) {
    for (size_t kind = 0; (warnings->raised & ~given) >> kind; kind++)
        if ((warnings->raised & ~given) >> kind & 1)
            print_fault(file, name, warnings->of[kind].line, warnings->of[kind].text);
}

/* Returns false if this kind of warning has been raised before. */
static bool raise_once(struct warnings *warnings, size_t kind, uint64_t line) {
    if (warnings->raised >> kind & 1) return false;
    warnings->raised |= 1U << kind;
    warnings->of[kind].line = line;
    return true;
}

#define WARN(kind, line, ...)                                                                      \
    (void)(raise_once(warnings, kind, line) &&                                                     \
           set_fault(&warnings->of[kind], "warning: " __VA_ARGS__))

void warn_of_header(struct warnings *warnings, const struct dialect *dialect,
                    const struct header *header, uint64_t line) {
    const struct phrase *names = header->lookalikes;
    if (*names[LIKE_BOARD].text && !dialect->only_board)
        WARN(LIKE_BOARD, line,
             "the column %s is ignored, and every query is on the %s board; if it gives the board, "
             "say so with --columns",
             names[LIKE_BOARD].text, board_name(dialect->board).text);
    if (*names[LIKE_PIECE].text)
        WARN(LIKE_PIECE, line,
             "the column %s is ignored: every query is for one piece, which --piece sets",
             names[LIKE_PIECE].text);
    if (*names[LIKE_HOLES].text)
        WARN(LIKE_HOLES, line,
             "the column %s is ignored: holes come from --hole, --holes or --maze, and apply to "
             "every query",
             names[LIKE_HOLES].text);
}

void warn_of_board_column(struct warnings *warnings, uint64_t line) {
    WARN(BOARD_COLUMN, line,
         "the first column was taken for the board; if it is a label, give --board and say which "
         "columns to read with --columns");
}

void warn_of_side(struct warnings *warnings, const struct entry *entry) {
    WARN(THOUSANDS_MARK, entry->line,
         "a side was read as %d, but may mean %d000; write plain digits", entry->doubtful_side,
         entry->doubtful_side);
}

void warn_of_scenario(struct warnings *warnings, const struct dialect *dialect, uint64_t line) {
    if (!dialect->only_board)
        WARN(MISSING_MAZE, line,
             "this scenario is answered on a board without holes; name its map with --maze");
    if (dialect->default_piece && raise_once(warnings, DEFAULT_PIECE, line))
        set_fault(&warnings->of[DEFAULT_PIECE],
                  "note: the answers are the knight's; --piece grid8 has Moving AI's steps");
}

/* Returns a path without its folders and without .gz: maps/den.map.gz gives den.map. */
static struct text base_name(struct text path) {
    const char *const end = end_of(path), *at = end;
    while (at > path.at && at[-1] != '/' && at[-1] != '\\')
        at--;
    return text_between(at, end - at > 3 && memcmp(end - 3, ".gz", 3) == 0 ? end - 3 : end);
}

/* Standard input, and the /dev/fd/63 of a shell's <(...), have no name to compare. */
static bool is_other_map(const char *drawing, struct text map) {
    return drawing && !same_text(base_name(text_of(drawing)), base_name(map)) && map.size > 0 &&
           strcmp(drawing, "-") != 0 && strcmp(drawing, "/dev/stdin") != 0 &&
           !begins_with(text_of(drawing), "/dev/fd/");
}

/* Tells whether a record is 0,1,2,3..., the header that pandas gives to unnamed columns. */
static bool counts_its_columns(const struct record *record) {
    for (int32_t i = 0; i < record->count; i++)
        if (record->fields[i].size != 1 || *record->fields[i].at != '0' + i) return false;
    return record->separator != BLANKS;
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

void warn_of_row(struct warnings *warnings, const struct dialect *dialect,
                 const struct layout *layout, const struct record *record,
                 const struct entry *entry, bool first) {
    const struct columns *columns = &layout->columns;
    if (may_mistake_board(dialect, layout) && !same_board(entry->asked.query.board, dialect->board))
        warn_of_board_column(warnings, record->line);
    const struct text map = record->fields[MAP_COLUMN];
    if (layout->scenario && is_other_map(dialect->drawing, map))
        WARN(OTHER_MAP, record->line, "this row is for the map %s, but --maze is %s",
             quoted_text(map).text, shown_path(dialect->drawing).text);
    if (first && !layout->has_header && record->count >= 4 && counts_its_columns(record))
        WARN(NUMBERED_HEADER, record->line,
             "line %" PRIu64
             " was taken for a query, but looks like a header of column numbers; if it is one, "
             "remove it",
             record->line);

    /* A stray separator may shift a row's values unnoticed, if the row's last cell is empty. */
    const int32_t usual_cells = first ? columns->count : max32(columns->count, layout->first_cells);
    if (layout->has_header && record->cells > usual_cells && record->count == columns->count &&
        role_of_column(columns, columns->count - 1) == ROLE_COUNT)
        WARN(EXTRA_CELLS, record->line,
             "this row has %d cells, more than the header and the rows before it; a stray "
             "separator or a row name may have shifted its values",
             record->cells);

    struct text rest = record->text;
    if (rest.size == record->first_line.size || warnings->raised >> QUERY_IN_QUOTES & 1) return;
    for (uint64_t line = record->line; rest.size > 0; line++)
        if (hides_query(dialect, columns, record, take_line(&rest)))
            WARN(QUERY_IN_QUOTES, line,
                 "this line reads as a query, but lies inside quotes that open on line %" PRIu64
                 ", so it has no answer",
                 record->line);
}
