#include "strip.h"
#include "cli/fields/number.h"
#include "output/guard.h"

static void describe_masks(struct strip_format *format) {
    const struct layout *layout = &format->parser.layout;
    const struct columns *columns = &layout->columns;
    if (has_role(columns, TO) || columns->count > MAX_SCANNED_COLUMNS ||
        is_one_of(layout->row_separator, "(["))
        return;
    format->picks = choose_picks(format->parser.dialect, columns);
    format->grammar =
        (struct grammar){layout->kind == ROWS, layout->row_separator, (uint32_t)columns->count,
                         (uint32_t)format->picks.numbers, .bad_start = format->bad_start};
    for (int32_t column = 0; column < columns->count; column++)
        if (role_of_column(columns, column) != ROLE_COUNT)
            format->grammar.is_read[column] = UINT64_MAX;
    if (layout->kind == TOKENS && checks_case_lines(format->parser.dialect))
        set_case_rule(&format->grammar, case_rule_of(&format->parser));
    format->scan = choose_scanner(&format->grammar);
    format->build_queries = build_queries;
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) format->build_queries = build_queries_avx2;
#endif
}

void describe_strips(struct strip_format *format, const struct parser *parser, bool guard) {
    const struct layout *layout = &parser->layout;
    *format = (struct strip_format){.parser = *parser};
    /* The copy of the parser expects no count and no header: the careful reader handles both. */
    format->parser.has_count = format->parser.layout.counted = false;
    format->parser.layout.header_line = 0;
    /* These bytes begin comments, squares in brackets, or blanks that are not ASCII. */
    for (size_t byte = 0; byte <= UINT8_MAX; byte++)
        format->bad_start[byte] =
            is_one_of((char)byte, "#([\xc2\xe2\xef") || (guard && may_start_formula((char)byte));
    /* Only the parser checks which map a row names. */
    if (layout->scenario) return;
    describe_masks(format);
    format->by_fields = layout->kind == ROWS && describe_fields(&format->fields, parser->dialect,
                                                                layout, format->bad_start);
}

static void list_row_ends(struct strip *strip) {
    struct query_end *end = strip->ends;
    for (size_t slice = 0; slice < strip->scan.bytes / SLICE; slice++) {
        for (uint64_t left = strip->scan.line_ends[slice]; left; left &= left - 1) {
            const size_t at = slice * SLICE + lowest_bit(left);
            *end++ = (struct query_end){(uint32_t)at, (uint32_t)after_line_end(strip->text, at)};
        }
    }
}

static size_t read_by_masks(struct strip *strip, const struct strip_format *format,
                            struct text text) {
    const struct grammar *grammar = &format->grammar;
    /* A number takes two bytes or more, so this much text cannot overfill the strip. */
    text.size = min_size(text.size, (size_t)STRIP_QUERIES * 2 * grammar->numbers);
    /* Work past a fault is wasted, so the text is cut to about twice what the last scan read. */
    text.size = min_size(text.size, 2 * strip->scan.bytes + 8 * SLICE);
    format->scan(grammar, text, strip->mid_line, &strip->scan);
    const size_t count = strip->scan.queries;
    format->build_queries(&format->picks, strip->scan.numbers, count, strip->room.fields);
    if (format->parser.dialect->appending) list_row_ends(strip);
    return count;
}

/* Whether the parser's query is one that needs nothing but an answer. */
static bool is_ordinary(const struct parser *parser, const struct strip_format *format,
                        const char *begin) {
    if (parser->layout.kind == TOKENS) return true;
    const struct text text = parser->record->text;
    return parser->entry.chess == format->parser.layout.chess &&
           !memchr(text.at, CONTROL_Z, text.size) &&
           (!parser->dialect->appending || text.at == begin);
}

static size_t read_by_parser(struct strip *strip, const struct strip_format *format,
                             struct record *record) {
    const struct text text = strip->text;
    strip->gap = 0;
    if (!reserve_fields(record)) return 0;
    struct parser parser = format->parser;
    parser.record = record;
    parser.cursor = (struct cursor){text.at, text.at + text.size, .line = 1, .mid_line = true};
    parser.tokens.token_line = strip->mid_line ? 1 : 0;
    const size_t most = min_size(strip->slow_run, MOST_PARSED);
    for (size_t count = 0; count < most; count++) {
        const char *begin = parser.cursor.at;
        const enum event event = parser_next(&parser);
        if (event != QUERY || !is_ordinary(&parser, format, begin)) {
            /* The parser reports a bad token at once, but the gap must cover its whole case. */
            for (struct text token; parser.tokens.column % parser.layout.columns.count > 0 &&
                                    next_token(&parser.cursor, &token) == TAKEN;)
                parser.tokens.column++;
            strip->gap = event == PARSER_NEEDS_TEXT ? 0 : (size_t)(parser.cursor.at - text.at);
            return count;
        }
        if (for_king(parser.dialect))
            strip->room.king[count] = parser.entry.asked;
        else
            strip->room.plain[count] = parser.entry.asked.query;
        strip->ends[count].bytes = (uint32_t)(parser.cursor.at - text.at);
        strip->parsed[count].lines = parser.cursor.line - 1;
        if (parser.dialect->appending) strip->parsed[count].row = appended_row_of(&parser);
    }
    return most;
}

/* Counts the queries before the first that names another board than --board or the maze. The
 * scanners do not check that, so the careful reader must refuse the query. */
static size_t before_other_board(const struct strip *strip, const struct strip_format *format) {
    const struct parser *parser = &format->parser;
    const struct columns *columns = &parser->layout.columns;
    if (!parser->dialect->board_given || !(has_role(columns, SIDE) || has_role(columns, WIDTH)))
        return strip->queries.count;
    size_t count = 0;
    while (count < strip->queries.count &&
           same_board(query_at(strip->queries, count)->board, parser->dialect->board))
        count++;
    return count;
}

void read_strip(struct strip *strip, const struct strip_format *format, struct text text,
                struct record *record) {
    enum { WORTHWHILE_RUN = 16 };
    const struct text front = {text.at, min_size(text.size, STRIP_BYTES)};
    strip->text = text;
    strip->mid_line |= strip->queries.count > 0;
    strip->queries = for_king(format->parser.dialect)
                         ? (struct queries){.king = strip->room.king}
                         : (struct queries){.plain = strip->room.plain};
    strip->source = BY_MASKS;
    strip->queries.count = format->scan ? read_by_masks(strip, format, front) : 0;
    if (strip->queries.count == 0 && format->by_fields) {
        strip->source = BY_FIELDS;
        strip->queries.count =
            scan_fields(&format->fields, front, format->scan ? strip->slow_run : STRIP_QUERIES,
                        strip->room.fields, strip->ends);
    }
    strip->queries.count = before_other_board(strip, format);
    if (strip->queries.count == 0) {
        strip->source = BY_PARSER;
        strip->queries.count = read_by_parser(strip, format, record);
    }
    const bool quickest = strip->source == (format->scan ? BY_MASKS : BY_FIELDS);
    if (!quickest)
        strip->slow_run = min_size(2 * strip->slow_run, STRIP_QUERIES);
    else if (strip->queries.count >= WORTHWHILE_RUN)
        strip->slow_run = 1;
}

static bool ends_line(const struct scan *scan, size_t at) {
    return scan->line_ends[at / SLICE] >> at % SLICE & 1;
}

/* Returns the text that a scan's first `count` rows take, by walking back. */
static struct consumed first_rows(const struct scan *scan, struct text text, size_t count) {
    size_t at = scan->bytes;
    for (size_t lines = scan->lines; lines >= count;)
        lines -= ends_line(scan, --at);
    at = after_line_end(text, at);
    return (struct consumed){at, count, count, text.at[at - 1] == '\r'};
}

/* Returns the text that a scan's first `count` cases take, up to the last digit of their `numbers`.
 */
static struct consumed first_cases(const struct scan *scan, size_t count, size_t numbers) {
    size_t slice = scan->bytes / SLICE, numbers_before = scan->count, lines = scan->lines;
    while (numbers_before >= numbers) {
        numbers_before -= count_bits(scan->number_ends[--slice]);
        lines -= count_bits(scan->line_ends[slice]);
    }
    uint64_t ends = scan->number_ends[slice];
    while (++numbers_before < numbers)
        ends &= ends - 1;
    lines += count_bits(scan->line_ends[slice] & (ends - 1) & ~ends);
    return (struct consumed){slice * SLICE + lowest_bit(ends), count, lines, false};
}

struct consumed strip_front(const struct strip *strip, const struct strip_format *format,
                            size_t count) {
    if (count == 0) return (struct consumed){0};
    if (strip->source == BY_MASKS)
        return format->grammar.rows
                   ? first_rows(&strip->scan, strip->text, count)
                   : first_cases(&strip->scan, count, count * format->grammar.numbers);
    const size_t bytes = strip->ends[count - 1].bytes;
    const uint64_t lines = strip->source == BY_FIELDS ? count : strip->parsed[count - 1].lines;
    return (struct consumed){bytes, count, lines, strip->text.at[bytes - 1] == '\r'};
}

/* The offset past the next line end or, with `by_word`, past the next word and one more byte. */
static size_t next_boundary(struct text text, size_t at, bool by_word) {
    while (by_word && at < text.size && (uint8_t)text.at[at] <= ' ')
        at++;
    while (at < text.size && (by_word ? (uint8_t)text.at[at] > ' ' : !is_line_end(text.at[at])))
        at++;
    return at < text.size ? after_line_end(text, at) : text.size;
}

/* Whether the text may begin with a judge case: the first few cases must fit their boards. */
static bool begins_case(const struct strip_format *format, struct text text) {
    enum { CASES = 3 };
    struct cursor cursor = {text.at, text.at + text.size, .line = 1};
    struct text token;
    int64_t side = 0;
    for (size_t i = 0; i < CASES * JUDGE_FIELDS && next_token(&cursor, &token) == TAKEN; i++) {
        const int64_t value = parse_number(token).value;
        if (i % JUDGE_FIELDS == 0)
            side = value;
        else if (value >= side + format->parser.dialect->base)
            return false;
    }
    return true;
}

size_t guess_first_query(const struct strip_format *format, struct text text) {
    const struct layout *layout = &format->parser.layout;
    const bool judge = layout->kind == TOKENS && has_role(&layout->columns, SIDE);
    /* Where the lines of cases are checked, the careful reader must see each line to its end. */
    const bool by_word = judge && (!checks_case_lines(format->parser.dialect) ||
                                   (!has_byte(text, '\n') && !has_byte(text, '\r')));
    size_t at = next_boundary(text, 0, by_word);
    for (size_t passed = 1;
         judge && passed < JUDGE_FIELDS && !begins_case(format, text_after(text, at)); passed++)
        at = next_boundary(text, at, by_word);
    return at;
}
