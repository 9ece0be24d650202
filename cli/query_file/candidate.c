#include "candidate.h"
#include "cli/fields/number.h"
#include "cli/query/row.h"

#define SEPARATORS ",;\t| "

struct layout candidate_layout(const struct candidate *candidate) {
    struct layout layout = {.kind = ROWS,
                            .separator = candidate->separator,
                            .has_header = true,
                            .header_line = candidate->line,
                            .bordered = candidate->bordered,
                            .columns = candidate->header.columns,
                            .fixed = true,
                            .width_unknown = candidate->width_unknown};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        layout.least_cells = max32(layout.least_cells, layout.columns.of[role] + 1);
    return layout;
}

static bool may_separate(const struct parser *parser, char separator) {
    return parser->layout.separator == GUESS_SEPARATOR || separator == *SEPARATORS;
}

/* A sep= line overrules the usual separators. */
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
    for (const char *separator = SEPARATORS; *separator && may_separate(parser, *separator);
         separator++) {
        const enum take take = cut_with(parser, start, *separator);
        if (take == CURSOR_NEEDS_TEXT) return false;
        if (take != TAKEN || record->flaw != NO_FLAW) continue;
        const struct header header = read_header(dialect, record);
        /* A comment is a header as it stands only where its # names a column: #,n,x1,y1,x2,y2. */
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
    /* As in `# columns: n,x1,y1,x2,y2`. */
    const char *colon = memchr(comment.at, ':', comment.size);
    if (colon && colon + 1 < comment.at + comment.size)
        comment = text_after(comment, (size_t)(colon + 1 - comment.at));
    read_candidate(parser,
                   (struct cursor){comment.at, comment.at + comment.size, true, .line = line},
                   &candidate);
    /* Where one name is enough for a header, prose such as `# sorted by x` would be one. */
    if (parser->dialect->goals_only && *candidate.header.problem.text) candidate.header.known = 0;
    return candidate;
}

struct candidate numbered_candidate(const struct parser *parser, struct cursor start) {
    const struct columns *wanted = &parser->dialect->wanted.numbered;
    const struct record *record = parser->record;
    struct candidate best = {{*wanted, .known = 1}, parser->layout.separator, .proven = true};
    int32_t most = -1;
    for (const char *separator = SEPARATORS; *separator && may_separate(parser, *separator);
         separator++) {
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

/* The same names, that many columns further on. */
static struct candidate shifted(struct candidate candidate, int32_t by) {
    struct columns *columns = &candidate.header.columns;
    columns->count += by;
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        if (has_role(columns, role)) columns->of[role] += by;
    return candidate;
}

/* Its rows are: bucket, map, width, height, start, goal, length. The name of the map may hold
 * blanks if tabs separate them. */
struct candidate scenario_candidate(const struct record *first_row) {
    enum { FIRST_VALUE = 2, COLUMNS = 9 };
    const bool tabs = memchr(first_row->text.at, '\t', first_row->text.size);
    struct candidate scenario = {{usual_columns(2, LEAPER_NUMBERS), .known = 1},
                                 (char)(tabs ? '\t' : first_row->separator),
                                 .scenario = true,
                                 .proven = true};
    scenario = shifted(scenario, FIRST_VALUE);
    scenario.header.columns.count = COLUMNS;
    return scenario;
}

static enum likeness likeness_under(const struct parser *parser,
                                    const struct candidate *candidate) {
    const struct layout layout = candidate_layout(candidate);
    return likeness_to_row(parser->dialect, &layout, parser->record);
}

/* R and a printed DataFrame give row names no cell in the header. R quotes them, and a DataFrame
 * sets them left of its first name. A cell too many with neither sign is left to be refused. */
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
    /* The last cell is empty, so it may as well be a separator too many. */
    const enum role first = role_of_column(&candidate->header.columns, 0);
    return first >= FROM && first != ROLE_COUNT
               ? is_numeric(name)
               : any_bare && (first != ROLE_COUNT || is_text_of(name, "1"));
}

bool fit_row(const struct parser *parser, struct cursor start, struct candidate *candidate) {
    if (*candidate->header.problem.text || cut_with(parser, start, candidate->separator) != TAKEN)
        return false;
    const struct candidate named = shifted(*candidate, 1);
    if (has_row_name(candidate, parser->record) && likeness_under(parser, &named) == ALIKE)
        *candidate = named;
    /* Prose that is separated by blanks is half like a row too easily. */
    return candidate->proven = likeness_under(parser, candidate) >=
                               (candidate->separator == BLANKS ? ALIKE : HALF_LIKE);
}

/* Whether the row would be read just as well without the comment. */
static bool adds_nothing(const struct parser *parser, const struct header *header) {
    struct columns usual;
    if (parser->dialect->wanted.given || !record_columns(parser->dialect, parser->record, &usual))
        return false;
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        if (has_role(&header->columns, role) && header->columns.of[role] != usual.of[role])
            return false;
    return header->known == usual.count || *header->lookalikes[LIKE_BOARD].text ||
           *header->problem.text;
}

bool fit_row_to_comment(const struct parser *parser, struct cursor start,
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
        if (likeness_under(parser, &fitted) != ALIKE) continue;
        if (adds_nothing(parser, &fitted.header)) {
            if (role_of_column(&fitted.header.columns, 0) == ROLE_COUNT &&
                !*fitted.header.lookalikes[LIKE_BOARD].text && !for_king(parser->dialect))
                warn_of_board_column(parser->warnings, record->line);
            return false;
        }
        *candidate = fitted;
        return candidate->proven = true;
    }
    return false;
}
