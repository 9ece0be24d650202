#include "candidate.h"
#include "cli/query/row.h"

struct layout candidate_layout(const struct candidate *candidate) {
    struct layout layout = {.kind = ROWS,
                            .separator = candidate->separator,
                            .has_header = true,
                            .header_line = candidate->line,
                            .bordered = candidate->bordered,
                            .columns = candidate->header.columns,
                            .fixed = true,
                            .scenario = candidate->scenario,
                            .width_unknown = candidate->width_unknown};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        layout.least_cells = max32(layout.least_cells, layout.columns.of[role] + 1);
    return layout;
}

/* Returns the separators to try. After a sep= line, cut_with ignores them, so one is enough. */
static const char *separators_to_try(const struct parser *parser) {
    return parser->layout.separator == GUESS_SEPARATOR ? ",;\t| " : ",";
}

/* Cuts the record at `start` with `separator`, unless a sep= line has set another separator. */
static enum take cut_with(const struct parser *parser, struct cursor start, char separator) {
    const char stated = parser->layout.separator;
    return next_record(&start, (char)(stated == GUESS_SEPARATOR ? separator : stated),
                       parser->record);
}

bool read_candidate(const struct parser *parser, struct cursor start, struct candidate *candidate) {
    const struct dialect *dialect = parser->dialect;
    const struct record *record = parser->record;
    int32_t least_known = dialect->wanted.given || dialect->goals_only ? 1 : 2;
    *candidate = (struct candidate){0};
    for (const char *separator = separators_to_try(parser); *separator; separator++) {
        const enum take take = cut_with(parser, start, *separator);
        if (take == CURSOR_NEEDS_TEXT) return false;
        if (take != TAKEN || record->flaw != NO_FLAW) continue;
        const struct header header = read_header(dialect, record);
        /* A line that begins with # is a header here only if # is a column: #,n,x1,y1,x2,y2. */
        if (record->comment &&
            (record->separator == BLANKS || record->fields[0].size != 1 || *header.problem.text))
            continue;
        if (header.known < least_known) continue;
        *candidate =
            (struct candidate){header, record->separator, record->line, is_quoted(record, 0),
                               .indent = (size_t)(record->fields[0].at - record->text.at)};
        candidate->bordered = record->separator == '|' && record->fields[0].size == 0 &&
                              record->cells > record->count;
        least_known = header.known + 1;
    }
    return true;
}

struct candidate comment_candidate(const struct parser *parser, struct text comment,
                                   uint64_t line) {
    struct candidate candidate;
    for (comment = trimmed(comment); take_char(&comment, '#');)
        comment = trimmed(comment);
    /* A label before a colon is dropped: `# columns: n,x1,y1,x2,y2`. */
    const char *colon = memchr(comment.at, ':', comment.size);
    if (colon && colon + 1 < end_of(comment))
        comment = text_after(comment, (size_t)(colon + 1 - comment.at));
    const struct cursor start = {comment.at, end_of(comment), true, .line = line};
    read_candidate(parser, start, &candidate);
    /* A list of goals needs only one known name, but `# sorted by x` is no header. */
    if (parser->dialect->goals_only && *candidate.header.problem.text) candidate.header.known = 0;
    return candidate;
}

struct candidate numbered_candidate(const struct parser *parser, struct cursor start) {
    const struct columns *wanted = &parser->dialect->wanted.numbered;
    const struct record *record = parser->record;
    struct candidate best = {{*wanted, .known = 1}, parser->layout.separator, .proven = true};
    int32_t most = -1;
    for (const char *separator = separators_to_try(parser); *separator; separator++) {
        if (cut_with(parser, start, *separator) != TAKEN || record->cells < wanted->count) continue;
        int32_t values = 0;
        bool names = true;
        for (enum role role = SIDE; role < ROLE_COUNT; role++) {
            if (!has_role(wanted, role)) continue;
            const struct text field = record->fields[wanted->of[role]];
            const bool value = has_form_of(parser->dialect, role, field);
            values += value;
            names &= !value && (!has_digit(field) || (role < FROM && is_letter(*field.at)));
        }
        if (values <= most) continue;
        most = values;
        best.header.columns.count = record->cells;
        best.separator = record->separator;
        best.line = names ? record->line : 0;
    }
    best.width_unknown = most < 0;
    return best;
}

/* Returns the candidate with every role moved `by` columns to the right. */
static struct candidate shifted(struct candidate candidate, int32_t by) {
    struct columns *columns = &candidate.header.columns;
    columns->count += by;
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        if (has_role(columns, role)) columns->of[role] += by;
    return candidate;
}

/* A scenario's row is: bucket, map, width, height, start, goal, length. If tabs separate the
 * fields, the map's name may hold any other separator, as in "my;old.map". */
bool read_scenario_candidate(struct record *first_row, struct candidate *candidate) {
    enum { COLUMNS = 9, LEAST_NUMBERS = 4 };
    const bool tabs = has_byte(first_row->text, '\t');
    if (tabs) cut_line(first_row->text, '\t', first_row);
    const struct candidate plain = {{usual_columns(2, LEAPER_NUMBERS), .known = 1},
                                    (char)(tabs ? '\t' : first_row->separator),
                                    .scenario = true,
                                    .proven = true};
    *candidate = shifted(plain, MAP_COLUMN + 1);
    candidate->header.columns.count = COLUMNS;
    return count_numbers(first_row) >= LEAST_NUMBERS;
}

static enum likeness likeness_under(const struct parser *parser,
                                    const struct candidate *candidate) {
    const struct layout layout = candidate_layout(candidate);
    return likeness_to_row(parser->dialect, &layout, parser->record);
}

/* Tells whether a row begins with a name that has no cell in the header. R quotes row names, as in
 * `"1",8,0,0,7,7`, and a printed DataFrame sets them left of the first column name. A row with an
 * extra cell but neither sign is refused later. */
static bool has_row_name(const struct candidate *candidate, const struct record *record) {
    if (record->cells != candidate->header.columns.count + 1) return false;
    const struct text name = record->fields[0];
    if (record->separator == BLANKS &&
        (size_t)(name.at - record->text.at) + name.size < candidate->indent)
        return true;
    bool any_bare = false;
    for (int32_t i = 1; i < record->count; i++)
        any_bare |= !is_quoted(record, i);
    if (!candidate->quoted || !is_quoted(record, 0)) return false;
    if (record->count == record->cells) return any_bare || is_text_of(name, "1");
    /* The last cell is empty, as in `"1","a1","h8",`, and may come from a stray separator. */
    const enum role first = role_of_column(&candidate->header.columns, 0);
    if (first >= FROM && first != ROLE_COUNT) return is_numeric(name);
    return any_bare && (first != ROLE_COUNT || is_text_of(name, "1"));
}

void fit_row(const struct parser *parser, struct cursor start, struct candidate *candidate) {
    if (*candidate->header.problem.text || cut_with(parser, start, candidate->separator) != TAKEN)
        return;
    const struct candidate named = shifted(*candidate, 1);
    if (has_row_name(candidate, parser->record) && likeness_under(parser, &named) == ALIKE) {
        *candidate = named;
        candidate->numbered_rows = is_numeric(parser->record->fields[0]);
    }
    /* A title such as "Week 3 of 12" is easily HALF_LIKE a row that is separated by blanks. */
    candidate->proven =
        likeness_under(parser, candidate) >= (candidate->separator == BLANKS ? ALIKE : HALF_LIKE);
}

/* Tells whether the row in parser->record would be read the same without the comment. */
static bool is_redundant(const struct parser *parser, const struct header *header) {
    struct columns usual;
    if (parser->dialect->wanted.given || !record_columns(parser->dialect, parser->record, &usual))
        return false;
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        if (has_role(&header->columns, role) && header->columns.of[role] != usual.of[role])
            return false;
    /* Six numbers need their header, and so does a first column that the comment calls an id. */
    if (has_role(&usual, WIDTH) && has_role(&usual, FROM_X)) return false;
    const bool first_is_known = role_of_column(&header->columns, 0) != ROLE_COUNT;
    return header->known == usual.count || header->hints_at_board ||
           (*header->problem.text && (first_is_known || for_king(parser->dialect)));
}

void fit_row_to_comment(const struct parser *parser, struct cursor start,
                        struct candidate *candidate) {
    const struct record *record = parser->record;
    const char separators[] = {candidate->separator, GUESS_SEPARATOR};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (cut_with(parser, start, separators[i]) != TAKEN) continue;
        /* Unknown words may stand before the names, as in `# rows of n x1 y1 x2 y2`. */
        const int32_t surplus = max32(candidate->header.columns.count - record->cells, 0);
        bool drops_a_name = false;
        for (int32_t column = 0; column < surplus; column++)
            drops_a_name |= role_of_column(&candidate->header.columns, column) != ROLE_COUNT;
        struct candidate fitted = shifted(*candidate, drops_a_name ? 0 : -surplus);
        fitted.separator = record->separator;
        if (!drops_a_name && fitted.header.doubted_column < surplus)
            *fitted.header.doubt.text = '\0';
        if (likeness_under(parser, &fitted) != ALIKE) continue;
        if (is_redundant(parser, &fitted.header)) return;
        *candidate = fitted;
        candidate->proven = true;
        return;
    }
}
