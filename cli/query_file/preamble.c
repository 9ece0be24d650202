#include "preamble.h"
#include "cli/query/row.h"

#include <strings.h>

/* ---- What one line seems to be, taken by itself ---- */

enum line_kind {
    EMPTY_LINE,
    COMMENT_LINE,
    SEPARATOR_LINE, /* sep=; */
    RULER_LINE,
    NUMBER_LINE, /* a number alone */
    QUERY_LINE,  /* a query, perhaps mistyped */
    TEXT_LINE    /* a header, a title, or a row with labels */
};

/* Returns the separator that a sep= line names, or GUESS_SEPARATOR for any other line. */
static char stated_separator(struct text line) {
    take_char(&line, '"');
    if (line.size < sizeof "sep=" || strncasecmp(line.at, "sep=", 4) != 0) return GUESS_SEPARATOR;
    const char c = line.at[4];
    const bool usable =
        c == '\t' || (is_printable(c) && !is_digit(c) && !is_letter(c) && !is_one_of(c, "\"#"));
    return (char)(usable ? c : GUESS_SEPARATOR);
}

/* Tells whether a record is mostly numbers, as in "8 0 O 7 7", or ends in squares, as in "8 a1 h8",
 * the mistyped "e2 4e", or "e4" in a list of goals. */
static bool is_like_query(const struct dialect *dialect, const struct record *record,
                          int32_t numbers) {
    enum { LONGEST_TYPO = 5 };
    const int32_t count = record->count;
    const struct text first = record->fields[0], last = record->fields[count - 1];
    if (numbers == count || (count >= 4 && numbers >= 3 && (has_digit(first) || first.size <= 2)))
        return true;
    if (count == 1) return dialect->goals_only && has_form_of(dialect, TO, first);
    if (count == 2 && (dialect->goals_only || !has_form_of(dialect, TO, first))) return false;
    const bool typo = has_digit(last) && !is_numeric(last) && last.size <= LONGEST_TYPO;
    if (count == 2) return typo || has_form_of(dialect, TO, last);
    return count <= 4 && first.size > 0 && is_digit(*first.at) &&
           has_form_of(dialect, TO, record->fields[count - 2]) && has_form_of(dialect, TO, last);
}

static enum line_kind kind_of_line(const struct dialect *dialect, const struct record *record) {
    if (record->flaw == HAS_NUL || record->flaw == TOO_LONG) return QUERY_LINE;
    if (record->count == 0) return EMPTY_LINE;
    if (stated_separator(record->first_line) != GUESS_SEPARATOR) return SEPARATOR_LINE;
    if (record->comment) return COMMENT_LINE;
    if (is_ruler(record->first_line)) return RULER_LINE;
    const int32_t numbers = count_numbers(record);
    if (numbers == 1 && record->count == 1) return NUMBER_LINE;
    return is_like_query(dialect, record, numbers) ? QUERY_LINE : TEXT_LINE;
}

static bool is_in_word(char c) { return !is_one_of(c, " \t,;|\"()[]"); }

/* Tells whether a line's words include the squares of a query: "Ann: a1 to h8", "Ann 0 0 7 7". */
static bool holds_query(const struct dialect *dialect, struct text line) {
    int32_t squares = 0, numbers = 0;
    while (line.size > 0) {
        const struct text word = take_while(&line, is_in_word);
        line = text_after(line, line.size > 0);
        numbers += is_numeric(word);
        /* A word such as a1-h8 counts as two squares. */
        if (word.size > 1 && is_letter(*word.at) && is_digit(word.at[1]) &&
            role_named(dialect, word) == ROLE_COUNT)
            squares += word.size > 3 && is_digit(word.at[word.size - 1]) ? 2 : 1;
    }
    return squares >= (dialect->goals_only ? 1 : 2) || numbers >= (dialect->goals_only ? 2 : 4);
}

/* ---- Looking for the header, line by line ---- */

enum { JUDGE_LONE_NUMBERS = 3 }; /* This many lines of one number are taken for a judge file. */

enum step { GO_ON, AT_QUERIES, AT_END, STEP_NEEDS_TEXT };

/* Whether `next` replaces `best` as the header. A certain `best` stays, as does one with the same
 * columns. Otherwise `next` must be certain, or know at least as many names. */
static bool is_better(const struct candidate *next, const struct candidate *best) {
    const struct columns *a = &next->header.columns, *b = &best->header.columns;
    return is_candidate(next) && !is_certain(best) &&
           (next->header.known >= best->header.known || is_certain(next)) &&
           (a->count != b->count || memcmp(a->of, b->of, sizeof a->of) != 0);
}

static void set_best(struct preamble *preamble, const struct parser *parser,
                     struct candidate candidate, struct cursor start) {
    preamble->best = candidate;
    preamble->best_offset = (size_t)(start.at - parser->cursor.at);
    preamble->seen_content = true;
}

/* Tries the line at `start` as a row under the best candidate or, if there is none, under the
 * candidate in a comment. A candidate that the row fits becomes proven. */
static void try_first_row(struct preamble *preamble, const struct parser *parser,
                          struct cursor start) {
    if (is_candidate(&preamble->best))
        fit_row(parser, start, &preamble->best);
    else if (preamble->first_text == 0 && preamble->lone_numbers <= 1 &&
             is_candidate(&preamble->in_comment))
        fit_row_to_comment(parser, start, &preamble->in_comment);
}

static enum step examine_comment(struct preamble *preamble, const struct parser *parser,
                                 struct cursor start) {
    const struct text line = parser->record->first_line;
    struct candidate next;
    if (!read_candidate(parser, start, &next)) return STEP_NEEDS_TEXT;
    if (is_better(&next, &preamble->best)) set_best(preamble, parser, next, start);
    next = comment_candidate(parser, line, start.line);
    if (is_candidate(&next) && next.header.known >= preamble->in_comment.header.known)
        preamble->in_comment = next;
    return GO_ON;
}

static enum step examine_text(struct preamble *preamble, const struct parser *parser,
                              struct cursor start) {
    const struct text line = parser->record->first_line;
    struct candidate next;
    if (!read_candidate(parser, start, &next)) return STEP_NEEDS_TEXT;
    const bool better = is_better(&next, &preamble->best);
    /* A row may hold known names by chance: "w,n,g1,f3" under "color,piece,from,to". */
    if (!better || *next.header.problem.text) {
        try_first_row(preamble, parser, start);
        if (preamble->best.proven || is_certain(&preamble->best) || preamble->in_comment.proven)
            return AT_QUERIES;
    }
    if (better) set_best(preamble, parser, next, start);
    if (preamble->first_text == 0) preamble->first_text = start.line;
    if (preamble->query_like_text == 0 && holds_query(parser->dialect, line))
        preamble->query_like_text = start.line;
    return GO_ON;
}

static enum step examine_line(struct preamble *preamble, struct parser *parser,
                              struct cursor start) {
    const bool wanted = parser->dialect->wanted.given;
    const bool numbered = wanted && !parser->dialect->wanted.any_name;
    split_move(parser->record);
    enum line_kind kind = kind_of_line(parser->dialect, parser->record);
    if (kind == EMPTY_LINE || (kind == COMMENT_LINE && numbered)) return GO_ON;
    if (kind == COMMENT_LINE) return examine_comment(preamble, parser, start);
    if (kind == SEPARATOR_LINE && !preamble->seen_content) {
        parser->layout.separator = stated_separator(parser->record->first_line);
        return GO_ON;
    }
    if (!preamble->seen_content && is_scenario_line(parser->dialect, parser->record->first_line)) {
        preamble->scenario_line = start.line;
        return GO_ON;
    }
    struct candidate next;
    if (preamble->scenario_line > 0 && !preamble->seen_content && !wanted &&
        read_scenario_candidate(parser->record, &next)) {
        set_best(preamble, parser, next, start);
        return AT_QUERIES;
    }

    preamble->seen_content = true;
    if (kind == RULER_LINE) return GO_ON;
    if (numbered) {
        set_best(preamble, parser, numbered_candidate(parser, start), start);
        const bool count = kind == NUMBER_LINE && may_have_count(parser->dialect) &&
                           preamble->lone_numbers == 0 &&
                           parser->dialect->wanted.numbered.count > 1;
        preamble->lone_numbers += count;
        return count ? GO_ON : AT_QUERIES;
    }
    /* The names that --columns gives may look like a query: "a1,b1" for from=a1,to=b1. */
    if (kind == QUERY_LINE && wanted && !is_candidate(&preamble->best) &&
        read_candidate(parser, start, &next) && is_candidate(&next))
        kind = TEXT_LINE;
    /* A number alone may be a count or a title such as "2024", so the search goes on. */
    if (kind == NUMBER_LINE && !is_certain(&preamble->best))
        return ++preamble->lone_numbers < JUDGE_LONE_NUMBERS ? GO_ON : AT_QUERIES;
    if (kind == TEXT_LINE || kind == SEPARATOR_LINE) return examine_text(preamble, parser, start);
    try_first_row(preamble, parser, start);
    return AT_QUERIES;
}

/* Examines lines until one is like a query, or the text runs out. */
static enum step examine_lines(struct preamble *preamble, struct parser *parser) {
    for (;;) {
        struct cursor start = preamble->seen_content ? preamble->probe : parser->cursor;
        start.at = parser->cursor.at + preamble->probe_offset;
        start.end = parser->cursor.end;
        start.final = parser->cursor.final;
        cursor_settle(&start);
        if (!preamble->seen_content) parser->cursor = start;

        struct cursor after = start;
        const enum take take = next_record(&after, parser->layout.separator, parser->record);
        if (take != TAKEN) return take == CURSOR_NEEDS_TEXT ? STEP_NEEDS_TEXT : AT_END;
        const bool had_seen_content = preamble->seen_content;
        const enum step step = examine_line(preamble, parser, start);
        if (step == STEP_NEEDS_TEXT) preamble->seen_content = had_seen_content;
        if (step != GO_ON) return step;
        preamble->probe = after;
        if (preamble->seen_content)
            preamble->probe_offset = (size_t)(after.at - parser->cursor.at);
        else
            parser->cursor = after;
    }
}

/* ---- Using the header ---- */

enum detection refuse_file(struct parser *parser, uint64_t line, const char *why, ...) {
    parser->fault.line = line;
    FORMAT_INTO(parser->fault.text, why);
    return REFUSED;
}

/* Moves the parser's cursor down to the header. A row above the header is refused and not skipped,
 * since the header of a sheet may have been sorted in among its rows. */
static enum detection skip_titles(const struct preamble *preamble, struct parser *parser,
                                  const struct layout *layout) {
    struct cursor above = parser->cursor;
    const char *const header = above.end = above.at + preamble->best_offset;
    above.final = true;
    const struct record *record = parser->record;
    while (next_record(&above, layout->separator, parser->record) == TAKEN)
        if (has_content(record) && likeness_to_row(parser->dialect, layout, record) == ALIKE)
            return refuse_file(parser, record->line,
                               "this query stands above the header on line %" PRIu64
                               "; move the header up",
                               layout->header_line);
    parser->cursor =
        (struct cursor){header, parser->cursor.end, parser->cursor.final, .line = above.line};
    return FOUND;
}

static enum detection check_scenario(struct parser *parser, uint64_t line) {
    const struct dialect *const dialect = parser->dialect;
    if (dialect->base != 0)
        return refuse_file(parser, line, "a Moving AI scenario counts from 0; leave out --base 1");
    if (!dialect->has_maze)
        return refuse_file(parser, line,
                           "a Moving AI scenario needs its map; name the map with --maze, or its "
                           "table with --tables");
    if (!dialect->piece_given)
        return refuse_file(parser, line,
                           "a Moving AI scenario needs a piece; add --piece grid8 for Moving AI's "
                           "own steps, or --piece knight");
    return FOUND;
}

/* Between blanks, the label "Team 12" is two cells. With an empty cell after the query, the row
 * still has the header's width, and so the shift of its values could not be noticed. */
static bool may_shift_unnoticed(const struct candidate *header) {
    if (header->separator != BLANKS || header->line == 0) return false;
    const struct columns *const columns = &header->header.columns;
    bool after_label = false, after_value = false;
    for (int32_t column = header->numbered_rows ? 1 : 0; column < columns->count; column++) {
        const bool ignored = role_of_column(columns, column) == ROLE_COUNT;
        if (ignored && after_value) return true;
        after_value |= after_label && !ignored;
        after_label |= ignored;
    }
    return false;
}

static enum detection check_header(const struct preamble *preamble, struct parser *parser,
                                   const struct candidate *header) {
    if (header->scenario) return check_scenario(parser, preamble->scenario_line);
    if (*header->header.doubt.text)
        return refuse_file(parser, header->line,
                           "%s; to ignore it, say which columns to read with --columns",
                           header->header.doubt.text);
    if (*header->header.problem.text)
        return refuse_file(parser, header->line, "%s%s", header->header.problem.text,
                           columns_hint(parser->dialect));
    if (may_shift_unnoticed(header))
        return refuse_file(
            parser, header->line,
            "blanks separate the cells, and other columns stand both before and "
            "after the query's, so a blank in a label could shift a row's values; "
            "save the table as CSV or with tabs, or leave out the columns on one side");
    return FOUND;
}

static enum detection use_header(const struct preamble *preamble, struct parser *parser,
                                 const struct candidate *header) {
    if (check_header(preamble, parser, header) == REFUSED) return REFUSED;
    struct layout layout = candidate_layout(header);
    if (header == &preamble->in_comment || (header->line == 0 && preamble->lone_numbers > 0)) {
        layout.counted = preamble->lone_numbers > 0;
        layout.header_line = 0;
    } else if (skip_titles(preamble, parser, &layout) == REFUSED) {
        return REFUSED;
    }
    parser->layout = layout;
    parser->query_like_title = preamble->query_like_text;
    return FOUND;
}

/* "Routes from London to Paris" has two known names, but is a title unless a row fits. */
static bool may_be_title(const struct candidate *candidate) {
    return !candidate->proven && candidate->separator == BLANKS &&
           2 * candidate->header.known <= candidate->header.columns.count;
}

enum detection find_header(struct preamble *preamble, struct parser *parser) {
    const enum step step = examine_lines(preamble, parser);
    if (step == STEP_NEEDS_TEXT && can_wait(parser)) return DETECTION_NEEDS_TEXT;
    const struct candidate *best = &preamble->best;
    const bool any_query = step == AT_QUERIES || preamble->query_like_text > 0;
    if (is_candidate(best) && (parser->dialect->wanted.given || !may_be_title(best) || !any_query))
        return use_header(preamble, parser, best);
    if (preamble->in_comment.proven) return use_header(preamble, parser, &preamble->in_comment);

    if (step == STEP_NEEDS_TEXT && preamble->first_text > 0 &&
        preamble->query_like_text != preamble->first_text)
        return refuse_file(parser, preamble->first_text,
                           "no header and no query follows this text within the limit of 128 KiB");
    if (parser->dialect->wanted.given && preamble->seen_content)
        return refuse_file(parser, parser->cursor.line,
                           "no header above the queries has the names that --columns gives");
    return NOT_FOUND;
}
