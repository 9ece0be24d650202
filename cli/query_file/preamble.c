#include "preamble.h"
#include "cli/fields/number.h"
#include "cli/query/header.h"
#include "cli/query/row.h"

#include <inttypes.h>
#include <strings.h>

/* What a line near the top of a file seems to be, taken by itself. */

enum line_kind {
    NOTHING_LINE, /* empty */
    COMMENT_LINE,
    SEPARATOR_LINE, /* sep=; */
    RULER_LINE,
    NUMBER_LINE, /* a number alone */
    QUERY_LINE,  /* a query, or a fair try at one */
    TEXT_LINE    /* a header, a title, or a row with labels */
};

/* What a sep= line names, or GUESS_SEPARATOR if it is none. */
static char stated_separator(struct text line) {
    take_char(&line, '"');
    if (line.size < sizeof "sep=" || strncasecmp(line.at, "sep=", 4) != 0) return GUESS_SEPARATOR;
    const char c = line.at[4];
    const bool usable = c == '\t' || (c >= ' ' && c <= '~' && !is_digit(c) && !is_letter(c) &&
                                      c != '"' && c != '#');
    return (char)(usable ? c : GUESS_SEPARATOR);
}

/* Whether it is `version 1`, with which a Moving AI scenario begins. */
static bool is_scenario_line(const struct dialect *dialect, struct text line) {
    /* A spreadsheet may have put it in quotes, and empty cells after it. */
    while (line.size > 0 && is_one_of(line.at[line.size - 1], ",;\t \""))
        line.size--;
    line = trimmed(line);
    take_char(&line, '"');
    if (for_king(dialect) || dialect->goals_only || !take_word(&line, "version")) return false;
    const struct number version = parse_number(line);
    return version.kind == WHOLE && version.value == 1;
}

static bool is_square(const struct dialect *dialect, struct text text) {
    return has_form_of(dialect, TO, text);
}

/* Mostly numbers, or ending in squares. */
static bool is_like_query(const struct dialect *dialect, const struct record *record,
                          int32_t numbers) {
    enum { LONGEST_SLIP = 5 };
    const int32_t count = record->count;
    const struct text first = record->fields[0], last = record->fields[count - 1];
    if (numbers == count || (count >= 4 && numbers >= 3 && (has_digit(first) || first.size <= 2)))
        return true;
    if (count == 1) return dialect->goals_only && is_square(dialect, first);
    if (count == 2 && dialect->goals_only) return false;
    if (count == 2)
        return is_square(dialect, first) &&
               (is_square(dialect, last) ||
                (has_digit(last) && !is_numeric(last) && last.size <= LONGEST_SLIP));
    return count <= 4 && first.size > 0 && is_digit(*first.at) &&
           is_square(dialect, record->fields[count - 2]) && is_square(dialect, last);
}

static enum line_kind kind_of_line(const struct dialect *dialect, const struct record *record) {
    if (record->flaw == HAS_NUL || record->flaw == TOO_LONG) return QUERY_LINE;
    if (record->count == 0) return NOTHING_LINE;
    if (stated_separator(record->first_line) != GUESS_SEPARATOR) return SEPARATOR_LINE;
    if (record->comment) return COMMENT_LINE;
    if (is_ruler(record->first_line)) return RULER_LINE;
    const int32_t numbers = count_numbers(record);
    if (numbers == 1 && record->count == 1) return NUMBER_LINE;
    return is_like_query(dialect, record, numbers) ? QUERY_LINE : TEXT_LINE;
}

/* Whether two squares or four numbers stand anywhere among its words. */
static bool holds_query(const struct dialect *dialect, struct text line) {
    int32_t squares = 0, numbers = 0;
    while (line.size > 0) {
        struct text word = {line.at, 0};
        while (word.size < line.size && !is_one_of(word.at[word.size], " \t,;|\"()[]"))
            word.size++;
        line = text_after(line, min_size(word.size + 1, line.size));
        numbers += is_numeric(word);
        if (word.size > 1 && is_letter(*word.at) && is_digit(word.at[1]) &&
            role_named(dialect, word) == ROLE_COUNT)
            squares += word.size > 3 && is_digit(word.at[word.size - 1]) ? 2 : 1; /* as in a1-h8 */
    }
    return squares >= (dialect->goals_only ? 1 : 2) || numbers >= (dialect->goals_only ? 2 : 4);
}

enum { MOST_LONE_NUMBERS = 3 }; /* More than these are a judge file with a number on each line. */

enum { LEAST_QUERY_NUMBERS = 4 }; /* Above a line with fewer, `version 1` is a mere title. */

enum step { GO_ON, AT_QUERIES, AT_END, STEP_NEEDS_TEXT };

/* The later of two is the likelier header, unless it merely repeats the first. */
static bool is_better(const struct candidate *next, const struct candidate *best) {
    const struct columns *a = &next->header.columns, *b = &best->header.columns;
    return is_candidate(next) && !is_beyond_doubt(best) &&
           (next->header.known >= best->header.known || is_beyond_doubt(next)) &&
           (a->count != b->count || memcmp(a->of, b->of, sizeof a->of) != 0);
}

static void adopt(struct preamble *preamble, const struct parser *parser,
                  const struct candidate *candidate, struct cursor start) {
    preamble->best = *candidate;
    preamble->best_offset = (size_t)(start.at - parser->cursor.at);
    preamble->below_top = true;
}

/* Whether the line at `start` is a row under the best header, or failing that under a comment. */
static bool is_first_row(struct preamble *preamble, const struct parser *parser,
                         struct cursor start) {
    if (is_candidate(&preamble->best))
        return fit_row(parser, start, &preamble->best) || is_beyond_doubt(&preamble->best);
    return preamble->first_text == 0 && preamble->lone_numbers <= 1 &&
           is_candidate(&preamble->in_comment) &&
           fit_row_to_comment(parser, start, &preamble->in_comment);
}

static enum step take_comment(struct preamble *preamble, const struct parser *parser,
                              struct cursor start) {
    const struct text line = parser->record->first_line;
    struct candidate next;
    if (!read_candidate(parser, start, &next)) return STEP_NEEDS_TEXT;
    if (is_better(&next, &preamble->best)) adopt(preamble, parser, &next, start);
    next = comment_candidate(parser, line, start.line);
    if (is_candidate(&next) && next.header.known >= preamble->in_comment.header.known)
        preamble->in_comment = next;
    return GO_ON;
}

static enum step take_text(struct preamble *preamble, const struct parser *parser,
                           struct cursor start) {
    const struct text line = parser->record->first_line;
    struct candidate next;
    if (!read_candidate(parser, start, &next)) return STEP_NEEDS_TEXT;
    if (is_better(&next, &preamble->best))
        adopt(preamble, parser, &next, start);
    else if (is_first_row(preamble, parser, start))
        return AT_QUERIES;
    if (preamble->first_text == 0) preamble->first_text = start.line;
    if (preamble->first_query == 0 && holds_query(parser->dialect, line))
        preamble->first_query = start.line;
    return GO_ON;
}

static enum step take_line_at(struct preamble *preamble, struct parser *parser,
                              struct cursor start) {
    const bool wanted = parser->dialect->wanted.given;
    const bool numbered = wanted && !parser->dialect->wanted.any_name;
    split_move(parser->record);
    enum line_kind kind = kind_of_line(parser->dialect, parser->record);
    if (kind == NOTHING_LINE || (kind == COMMENT_LINE && numbered)) return GO_ON;
    if (kind == COMMENT_LINE) return take_comment(preamble, parser, start);
    if (kind == SEPARATOR_LINE && !preamble->below_top) {
        parser->layout.separator = stated_separator(parser->record->first_line);
        return GO_ON;
    }
    if (!preamble->below_top && is_scenario_line(parser->dialect, parser->record->first_line)) {
        preamble->scenario_line = start.line;
        return GO_ON;
    }
    if (preamble->scenario_line > 0 && !preamble->below_top && !wanted &&
        count_numbers(parser->record) >= LEAST_QUERY_NUMBERS) {
        const struct candidate scenario = scenario_candidate(parser->record);
        adopt(preamble, parser, &scenario, start);
        return AT_QUERIES;
    }

    preamble->below_top = true;
    if (kind == RULER_LINE) return GO_ON;
    if (numbered) {
        const struct candidate first = numbered_candidate(parser, start);
        adopt(preamble, parser, &first, start);
        return AT_QUERIES;
    }
    /* The names that --columns gives may look like anything, squares too. */
    if (kind == QUERY_LINE && wanted && !is_candidate(&preamble->best)) {
        struct candidate next;
        if (read_candidate(parser, start, &next) && is_candidate(&next)) kind = TEXT_LINE;
    }
    if (kind == NUMBER_LINE && !is_beyond_doubt(&preamble->best))
        return ++preamble->lone_numbers < MOST_LONE_NUMBERS ? GO_ON : AT_QUERIES;
    if (kind == TEXT_LINE || kind == SEPARATOR_LINE) return take_text(preamble, parser, start);
    is_first_row(preamble, parser, start);
    return AT_QUERIES;
}

/* Looks at lines until one is like a query. */
static enum step look_down(struct preamble *preamble, struct parser *parser) {
    for (;;) {
        struct cursor start = preamble->below_top ? preamble->probe : parser->cursor;
        start.at = parser->cursor.at + preamble->probe_offset;
        start.end = parser->cursor.end;
        start.final = parser->cursor.final;
        cursor_settle(&start);
        if (!preamble->below_top) parser->cursor = start;

        struct cursor after = start;
        const enum take take = next_record(&after, parser->layout.separator, parser->record);
        if (take != TAKEN) return take == CURSOR_NEEDS_TEXT ? STEP_NEEDS_TEXT : AT_END;
        const bool was_below_top = preamble->below_top;
        const enum step step = take_line_at(preamble, parser, start);
        if (step == STEP_NEEDS_TEXT) preamble->below_top = was_below_top;
        if (step != GO_ON) return step;
        preamble->probe = after;
        if (preamble->below_top)
            preamble->probe_offset = (size_t)(after.at - parser->cursor.at);
        else
            parser->cursor = after;
    }
}

/* Moves the parser's cursor down to the header. What stands above it is no title if it is like a
 * row, as in a sheet that was sorted header and all. */
static bool pass_titles(const struct preamble *preamble, struct parser *parser,
                        const struct layout *layout) {
    struct cursor above = parser->cursor;
    const char *const header = above.end = above.at + preamble->best_offset;
    above.final = true;
    while (next_record(&above, layout->separator, parser->record) == TAKEN) {
        if (!has_content(parser->record) ||
            likeness_to_row(parser->dialect, layout, parser->record) != ALIKE)
            continue;
        parser->fault.line = parser->record->line;
        return set_fault(&parser->fault,
                         "this query stands above the header on line %" PRIu64
                         "; move the header up",
                         layout->header_line);
    }
    parser->cursor =
        (struct cursor){header, parser->cursor.end, parser->cursor.final, .line = above.line};
    return true;
}

static enum detection refuse(struct parser *parser, uint64_t line, const char *why,
                             const char *hint) {
    parser->fault.line = line;
    set_fault(&parser->fault, "%s%s", why, hint);
    return REFUSED;
}

static enum detection accept(const struct preamble *preamble, struct parser *parser,
                             const struct candidate *header) {
    if (*header->header.problem.text)
        return refuse(parser, header->line, header->header.problem.text,
                      columns_hint(parser->dialect));
    if (header->scenario && parser->dialect->base != 0)
        return refuse(parser, preamble->scenario_line,
                      "a Moving AI scenario counts from 0; leave out --base 1", "");
    if (header->scenario && !parser->dialect->only_board)
        warn_of_missing_maze(parser->warnings, preamble->scenario_line);
    struct layout layout = candidate_layout(header);
    if (header == &preamble->in_comment) {
        layout.counted = preamble->lone_numbers > 0;
        layout.header_line = 0;
    } else if (!pass_titles(preamble, parser, &layout)) {
        return REFUSED;
    }
    parser->layout = layout;
    parser->doubtful_title = preamble->first_query;
    warn_of_header(parser->warnings, parser->dialect, &header->header, header->line);
    return FOUND;
}

/* "Routes from London to Paris" has the makings of a header, but must prove itself. */
static bool is_prose(const struct candidate *candidate) {
    return !candidate->proven && candidate->separator == BLANKS &&
           2 * candidate->header.known <= candidate->header.columns.count;
}

enum detection find_header(struct preamble *preamble, struct parser *parser) {
    const enum step step = look_down(preamble, parser);
    if (step == STEP_NEEDS_TEXT && can_wait(parser)) return DETECTION_NEEDS_TEXT;
    const struct candidate *best = &preamble->best;
    const bool any_query = step == AT_QUERIES || preamble->first_query > 0;
    if (is_candidate(best) && (parser->dialect->wanted.given || !is_prose(best) || !any_query))
        return accept(preamble, parser, best);
    if (preamble->in_comment.proven) return accept(preamble, parser, &preamble->in_comment);

    if (step == STEP_NEEDS_TEXT && preamble->first_text > 0 &&
        preamble->first_query != preamble->first_text)
        return refuse(parser, preamble->first_text,
                      "no header and no query follows this text within the limit of 128 KiB", "");
    if (parser->dialect->wanted.given && preamble->below_top)
        return refuse(parser, parser->cursor.line,
                      "no header above the queries has the names that --columns gives", "");
    return NOT_FOUND;
}
