#include "parser.h"
#include "doubt.h"
#include "row.h"

enum { TWO_PAIRS = 0x5 }; /* the token_state.shape of "1 1\n3 2" */

static enum event stop_at_fault(struct parser *parser) {
    parser->finished = true;
    return BAD_FILE;
}

/* Tells whether a case is past the count. Such cases are counted for the message, but not read. */
static bool is_surplus(struct parser *parser, uint64_t line) {
    if (!parser->has_count || parser->cases < parser->count) return false;
    if (parser->surplus_line == 0) parser->surplus_line = line;
    return true;
}

static enum event end_of_input(struct parser *parser) {
    const struct cursor *cursor = &parser->cursor;
    struct fault *fault = &parser->fault;
    parser->finished = true;
    if (parser->cases == 0 && parser->query_like_title > 0) {
        fault->line = parser->query_like_title;
        set_fault(fault, "this line holds something like a query, but no row follows the header%s",
                  columns_hint(parser->dialect));
        return BAD_FILE;
    }
    if (parser->tokens.column == 0 && (!parser->has_count || parser->cases == parser->count))
        return FINISHED;

    fault->line = parser->surplus_line ? parser->surplus_line : cursor->line - !cursor->mid_line;
    const struct phrase part =
        phrase("%d of the %d numbers", parser->tokens.column, parser->layout.columns.count);
    if (!parser->has_count)
        set_fault(fault, "the input ends after %s of a query", part.text);
    else
        set_fault(fault, "the count is %" PRIu64 ", but the input holds %" PRIu64 " case%s%s",
                  parser->count, parser->cases, plural(parser->cases),
                  parser->tokens.column ? phrase(" and %s of another", part.text).text : "");
    const bool cut_short =
        parser->tokens.column && !parser->tokens.refused && !parser->surplus_line;
    return cut_short ? BAD_QUERY : BAD_FILE;
}

static enum event take_count(struct parser *parser, struct text field, uint64_t line) {
    parser->fault.line = line;
    parser->has_count = true;
    return read_count(field, &parser->count, &parser->fault) ? NO_EVENT : stop_at_fault(parser);
}

static bool must_check_lines(const struct parser *parser) {
    return checks_case_lines(parser->dialect) && !parser->surplus_line;
}

/* Ends the file at a case whose lines are wrong, since nothing shows where the next case begins. A
 * case that has been refused for a value has its place in the output already. */
static enum event stop_at_shift(struct parser *parser) {
    parser->finished = true;
    return parser->tokens.refused ? BAD_FILE : BAD_QUERY;
}

/* A case whose tokens have all been taken is a query only once the rest of its line is known. */
static enum event end_case(struct parser *parser) {
    struct token_state *tokens = &parser->tokens;
    const enum line_check check = must_check_lines(parser)
                                      ? check_rest_of_line(case_rule_of(parser), tokens->shape,
                                                           parser->cursor, &parser->fault)
                                      : LINE_FITS;
    if (check == LINE_NEEDS_TEXT) return PARSER_NEEDS_TEXT;
    if (check == LINE_FAILS) return stop_at_shift(parser);
    if (parser->cases++ == 0) tokens->first_shape = tokens->shape;
    tokens->column = 0;
    parser->layout.proven |= !tokens->refused;
    return tokens->refused ? NO_EVENT : QUERY;
}

static enum event take_token(struct parser *parser, struct text token) {
    const struct dialect *dialect = parser->dialect;
    const struct columns *columns = &parser->layout.columns;
    struct token_state *tokens = &parser->tokens;
    struct fault *fault = &parser->fault;
    const uint64_t line = fault->line = parser->cursor.line, line_before = tokens->token_line;
    tokens->token_line = line;
    if (parser->layout.counted && !parser->has_count) return take_count(parser, token, line);
    const int32_t column = tokens->column++;
    if (column == 0) {
        parser->entry = blank_entry(dialect, line);
        tokens->refused = is_surplus(parser, line);
        /* The first case counts as beginning its line, even beside the count. */
        tokens->shape = parser->cases == 0 ? ONE_LINE : 0;
    }
    tokens->shape |= (uint32_t)(line != line_before) << column;
    if (must_check_lines(parser) &&
        !is_allowed_shape(case_rule_of(parser), tokens->shape, column + 1)) {
        fault->line = line_before;
        refuse_shape_of_case(case_rule_of(parser), tokens->shape, column, fault);
        return stop_at_shift(parser);
    }
    if (tokens->refused) return NO_EVENT;

    const enum role role = role_of_column(columns, column);
    const bool last = tokens->column == columns->count;
    tokens->refused = !read_token(dialect, role, token, &parser->entry, fault) ||
                      (last && !check_entry(dialect, &parser->entry, fault));
    if (!tokens->refused) return NO_EVENT;
    /* If "7\n1 1\n3 2\n8..." lacks its count, the first case reads as lines of two numbers. */
    const bool in_pairs = tokens->shape == (role <= FROM_X ? ONE_LINE : TWO_PAIRS);
    if (!last && parser->cases == 0 && parser->has_count && (role == SIDE || in_pairs) &&
        dialect->format == ANY_FORMAT)
        add_hint(fault,
                 "; the first number was taken as the count of cases, so add a count if the file "
                 "has none");
    return BAD_QUERY;
}

/* Under a first column of labels, `#12,8,0,0,7,7` may be a query as well as a comment. */
static enum event take_comment(struct parser *parser) {
    const struct layout *layout = &parser->layout;
    if (!layout->has_header || role_of_column(&layout->columns, 0) != ROLE_COUNT ||
        likeness_to_row(parser->dialect, layout, parser->record) == UNLIKE)
        return NO_EVENT;
    parser->fault.line = parser->record->line;
    set_fault(&parser->fault,
              "the row begins with # like a comment, but reads as a query; put its first cell in "
              "quotes, or remove the # or the row");
    return BAD_QUERY;
}

/* Tells whether the record is a ruler under the header, the foot of a box, or psql's `(3 rows)`.
 * Elsewhere a line of dashes may be a row whose values are missing. */
static bool is_decoration(const struct parser *parser) {
    struct text line = trimmed(parser->record->text);
    int32_t rows = 0;
    if (parser->layout.header_line == 0) return false;
    if (is_ruler(line)) return parser->cases == 0 || *line.at == '+';
    return take_char(&line, '(') && take_digits(&line, &rows) && (uint64_t)rows == parser->cases &&
           (is_text_of(line, " row)") || is_text_of(line, " rows)"));
}

static enum event take_record(struct parser *parser) {
    const struct dialect *dialect = parser->dialect;
    struct layout *layout = &parser->layout;
    struct record *record = parser->record;
    if (record->line == layout->header_line) return dialect->appending ? HEADER : NO_EVENT;
    if (is_empty(record)) return dialect->appending && record->cells > 1 ? EMPTY_ROW : NO_EVENT;
    if (!has_content(record)) return take_comment(parser);
    /* Scenarios that were joined repeat `version 1`, perhaps after a byte-order mark. */
    if (layout->scenario && record->count <= 2 && record->flaw == NO_FLAW &&
        is_scenario_line(dialect, text_between(record->fields[0].at, end_of(record->text))))
        return NO_EVENT;
    if (is_decoration(parser)) return dialect->appending && parser->cases == 0 ? HEADER : NO_EVENT;
    if (layout->counted && !parser->has_count)
        return take_count(parser, record->fields[0], record->line);

    const bool may_be_header = !layout->has_header && !layout->proven && !parser->has_count &&
                               parser->cases == 0 && !dialect->on_trial;
    parser->fault.line = record->line;
    if (may_be_header && !check_not_column_numbers(dialect, record, &parser->fault))
        return stop_at_fault(parser);

    const bool surplus = is_surplus(parser, record->line);
    parser->cases++;
    if (surplus) return NO_EVENT;
    if (!layout->has_header) split_move(record);
    return read_row(dialect, layout, record, &parser->entry, &parser->fault) ? QUERY : BAD_QUERY;
}

/* Takes one token or one record. */
static enum event take_next(struct parser *parser) {
    const bool rows = parser->layout.kind == ROWS;
    if (!rows && parser->tokens.column == parser->layout.columns.count) return end_case(parser);
    struct text token = {0};
    const enum take take =
        rows ? next_record(&parser->cursor, parser->layout.separator, parser->record)
             : next_token(&parser->cursor, &token);
    if (take != TAKEN) return take == CURSOR_NEEDS_TEXT ? PARSER_NEEDS_TEXT : end_of_input(parser);
    return rows ? take_record(parser) : take_token(parser, token);
}

enum event parser_next(struct parser *parser) {
    while (!parser->finished) {
        const enum event event = take_next(parser);
        if (event != NO_EVENT) return event;
    }
    return FINISHED;
}
