#include "strip.h"
#include "cli/fields/number.h"

static void plan_words(struct strip_plan *plan, const struct dialect *dialect,
                       const struct layout *layout) {
    const struct columns *columns = &layout->columns;
    if (has_role(columns, TO) || columns->count > MAX_PLAIN_COLUMNS || dialect->appending) return;
    plan->grammar = (struct grammar){.rows = layout->kind == ROWS,
                                     .separator = layout->row_separator,
                                     .columns = (uint32_t)columns->count};
    for (int32_t column = 0; column < columns->count; column++)
        if (role_of_column(columns, column) == ROLE_COUNT) plan->grammar.ignored |= 1U << column;
    plan->build_queries = plan_queries(&plan->query_plan, dialect, columns);
    plan->scan = choose_scanner(&plan->grammar);
}

void plan_strips(struct strip_plan *plan, const struct parser *parser, bool guard) {
    plan->parser = *parser;
    plan->parser.has_count = plan->parser.layout.counted = false; /* The session keeps the count. */
    plan->parser.layout.header_line = 0;
    plan->scan = NULL;
    plan_words(plan, parser->dialect, &parser->layout);
    plan->by_fields = parser->layout.kind == ROWS &&
                      plan_fields(&plan->field_plan, parser->dialect, &parser->layout, guard);
    const struct layout *layout = &parser->layout;
    plan->scanned_row = (struct appended_row){
        .separator = layout->row_separator,
        .missing_cells = missing_cells(layout, layout->row_separator,
                                       max32(layout->first_cells, layout->columns.count)),
        .bordered = layout->bordered,
        .checked = true};
}

static size_t read_words(struct strip *strip, const struct strip_plan *plan, struct text text) {
    _Alignas(64) uint32_t numbers[STRIP_BYTES / 2 + SCAN_SLACK];
    strip->scan = plan->scan(&plan->grammar, text, numbers);
    const size_t count =
        plan->grammar.rows ? strip->scan.lines : strip->scan.numbers / plan->grammar.columns;
    plan->build_queries(&plan->query_plan, numbers, count, strip->room.fields);
    return count;
}

/* Whether the parser's query is one that needs nothing but an answer. */
static bool is_ordinary(const struct parser *parser, const struct strip_plan *plan,
                        const char *begin) {
    if (parser->layout.kind == TOKENS) return true;
    const struct text text = parser->record->text;
    return parser->entry.chess == plan->parser.layout.chess &&
           !memchr(text.at, CONTROL_Z, text.size) &&
           (!parser->dialect->appending || text.at == begin);
}

static size_t read_by_parser(struct strip *strip, const struct strip_plan *plan, uint32_t warned,
                             struct record *record) {
    const struct text text = strip->text;
    struct warnings warnings;
    struct parser parser = plan->parser;
    warnings.raised = warned;
    parser.warnings = &warnings;
    parser.record = record;
    parser.cursor = (struct cursor){text.at, text.at + text.size, .line = 1, .mid_line = true};
    for (size_t count = 0; count < min_size(strip->patience, MOST_PARSED); count++) {
        const char *begin = parser.cursor.at;
        const enum event event = parser_next(&parser);
        const uint32_t bytes = (uint32_t)(parser.cursor.at - text.at);
        if (event != QUERY || warnings.raised != warned || !is_ordinary(&parser, plan, begin)) {
            /* A bad token is reported at once, but its case goes on. */
            for (struct text token;
                 parser.tokens.column > 0 && next_token(&parser.cursor, &token) == TAKEN;)
                parser.tokens.column = (parser.tokens.column + 1) % parser.layout.columns.count;
            strip->odd_bytes =
                event == PARSER_NEEDS_TEXT ? 0 : (size_t)(parser.cursor.at - text.at);
            return count;
        }
        if (for_king(parser.dialect))
            strip->room.king[count] = parser.entry.asked;
        else
            strip->room.plain[count] = parser.entry.asked.query;
        strip->ends[count].bytes = bytes;
        strip->parsed[count].lines = parser.cursor.line - 1;
        if (parser.dialect->appending) strip->parsed[count].row = appended_row_of(&parser);
    }
    return min_size(strip->patience, MOST_PARSED);
}

/* The scanners cannot warn that a row names a board other than --board. */
static size_t before_other_board(const struct strip *strip, const struct strip_plan *plan,
                                 uint32_t warned) {
    const struct parser *parser = &plan->parser;
    if (!may_mistake_board(parser->dialect, &parser->layout) || for_king(parser->dialect) ||
        warned >> BOARD_COLUMN & 1)
        return strip->queries.count;
    size_t count = 0;
    while (count < strip->queries.count &&
           same_board(strip->room.plain[count].board, parser->dialect->board))
        count++;
    return count;
}

void read_strip(struct strip *strip, const struct strip_plan *plan, struct text text,
                uint32_t warned, struct record *record) {
    enum { WORTHWHILE_RUN = 16 };
    const struct text front = {text.at, min_size(text.size, STRIP_BYTES)};
    strip->text = text;
    strip->queries = for_king(plan->parser.dialect) ? (struct queries){.king = strip->room.king}
                                                    : (struct queries){.plain = strip->room.plain};
    strip->source = BY_WORDS;
    strip->queries.count = plan->scan ? read_words(strip, plan, front) : 0;
    if (strip->queries.count == 0 && plan->by_fields) {
        strip->source = BY_FIELDS;
        strip->queries.count =
            scan_fields(&plan->field_plan, front, plan->scan ? strip->patience : STRIP_QUERIES,
                        strip->room.fields, strip->ends);
    }
    strip->queries.count = before_other_board(strip, plan, warned);
    if (strip->queries.count == 0) {
        strip->source = BY_PARSER;
        strip->queries.count = read_by_parser(strip, plan, warned, record);
    }
    const bool quickest = strip->source == (plan->scan ? BY_WORDS : BY_FIELDS);
    if (!quickest)
        strip->patience = min_size(2 * strip->patience, STRIP_QUERIES);
    else if (strip->queries.count >= WORTHWHILE_RUN)
        strip->patience = 1;
}

/* Walks back from the end of a scan to the end of its first `queries`, of which there are some. */
static struct consumed first_queries(const struct grammar *grammar, struct text text,
                                     struct scan scan, size_t queries) {
    size_t at = scan.bytes, lines = scan.lines;
    if (grammar->rows) {
        while (lines >= queries)
            lines -= ends_line(text, --at);
        at = after_line_end(text, at);
        return (struct consumed){at, queries, queries, text.at[at - 1] == '\r'};
    }
    for (size_t numbers = scan.numbers; numbers >= queries * grammar->columns;) {
        lines -= ends_line(text, --at);
        numbers -= !is_digit(text.at[at]) && is_digit(text.at[at - 1]);
    }
    return (struct consumed){at, queries, lines, false};
}

struct consumed strip_front(const struct strip *strip, const struct strip_plan *plan,
                            size_t count) {
    if (count == 0) return (struct consumed){0};
    if (strip->source == BY_WORDS)
        return first_queries(&plan->grammar, strip->text, strip->scan, count);
    const size_t bytes = strip->ends[count - 1].bytes;
    return (struct consumed){bytes, count,
                             strip->source == BY_FIELDS ? count : strip->parsed[count - 1].lines,
                             strip->text.at[bytes - 1] == '\r'};
}

/* Just past the next line end or, with `in_line`, past the next word and the byte after it. */
static size_t after_gap(struct text text, size_t at, bool in_line) {
    while (in_line && at < text.size && (uint8_t)text.at[at] <= ' ')
        at++;
    while (at < text.size && (in_line ? (uint8_t)text.at[at] > ' ' : !is_line_end(text.at[at])))
        at++;
    return at < text.size ? after_line_end(text, at) : text.size;
}

/* Whether every judge case in sight, from here on, has its side above its coordinates. */
static bool begins_case(const struct strip_plan *plan, struct text text) {
    enum { CASES = 6 };
    struct cursor cursor = {text.at, text.at + text.size, .line = 1};
    struct text token;
    int64_t side = 0;
    for (size_t i = 0; i < CASES * JUDGE_FIELDS && next_token(&cursor, &token) == TAKEN; i++) {
        const int64_t value = parse_number(token).value;
        if (i % JUDGE_FIELDS == 0)
            side = value;
        else if (value >= side + plan->parser.dialect->base)
            return false;
    }
    return true;
}

size_t guess_first_query(const struct strip_plan *plan, struct text text) {
    const struct layout *layout = &plan->parser.layout;
    const bool judge = layout->kind == TOKENS && has_role(&layout->columns, SIDE);
    size_t at = after_gap(text, 0, judge);
    for (size_t passed = 1;
         judge && passed < JUDGE_FIELDS && !begins_case(plan, text_after(text, at)); passed++)
        at = after_gap(text, at, true);
    return at;
}
