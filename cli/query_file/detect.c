/* Choosing between rows and tokens for a file without a header. Both layouts are tried on the first
 * lines with a copy of the parser, and `decide` weighs the two trials. Rows are preferred, since
 * tokens may be wrapped in any way and so fit by chance more often. A good first row does not wait
 * for more text, because its writer may be waiting for the answer.
 *
 * Beside each branch stands an input that takes the branch. A / is a line end, and ... means that
 * the rest has not come yet. */
#include "preamble.h"

enum { SAMPLE = 100 }; /* the most queries that a trial reads */

enum verdict { FITS, FAILS, TRIAL_NEEDS_TEXT };

struct trial {
    struct layout layout;
    enum verdict verdict;
    int32_t tried, good; /* how many queries were read, and how many of them were good */
    bool first_good;
    bool complete; /* The file has as many queries as its count promises. */
    bool ended;    /* The trial needs no more text, or can get no more. */

    /* The other members are set only by a trial of rows. */
    int32_t width, second_width; /* the number of fields in the first two records */
    int32_t cells;               /* the first record's fields, with empty ones at its end */
    bool even;                   /* Every record is as wide as the first. */
    bool row_wide;               /* The first record is as wide as some kind of row. */
    bool numeric; /* The first record begins with a number, and has blanks or tabs. */
};

static void note_record(struct trial *trial, const struct parser *parser) {
    const struct record *record = parser->record;
    if (trial->tried == 1) trial->second_width = record->count;
    trial->even &= trial->tried == 0 || record->count == trial->width;
    if (trial->tried > 0) return;
    trial->width = record->count;
    trial->cells = record->cells;
    trial->row_wide = number_columns(parser->dialect, record->count, &(struct columns){0}) ||
                      names_a_square(parser->dialect, record);
    trial->numeric = (record->separator == BLANKS || record->separator == '\t') &&
                     record->count > 0 && is_numeric(record->fields[0]) &&
                     !names_a_square(parser->dialect, record);
}

/* Returns a copy of the parser with another layout. The copy keeps its dialect in `dialect`. */
static struct parser parser_on_trial(const struct parser *real, struct layout layout,
                                     struct dialect *dialect) {
    *dialect = *real->dialect;
    dialect->on_trial = true;
    struct parser parser = *real;
    parser.dialect = dialect;
    parser.layout = layout;
    return parser;
}

/* Runs a copy of the parser. A trial of rows goes on past bad rows, to compare their widths. */
static struct trial try_layout(const struct parser *real, struct layout layout) {
    struct trial trial = {layout, FITS, .even = true, .ended = true};
    struct dialect dialect;
    struct parser parser = parser_on_trial(real, layout, &dialect);
    for (enum event event; trial.tried < SAMPLE && (event = parser_next(&parser)) != FINISHED;) {
        if (event == EMPTY_ROW) continue;
        if (event == PARSER_NEEDS_TEXT) {
            trial.ended = !can_wait(real);
            if (parser.surplus_line > 0 || (trial.ended && trial.good == 0)) trial.verdict = FAILS;
            if (trial.verdict == FITS && !trial.ended) trial.verdict = TRIAL_NEEDS_TEXT;
            break;
        }
        if (event != QUERY) trial.verdict = FAILS;
        if (event == BAD_FILE || (event == BAD_QUERY && layout.kind == TOKENS)) break;
        if (layout.kind == ROWS) note_record(&trial, &parser);
        trial.first_good |= trial.tried++ == 0 && event == QUERY;
        trial.good += event == QUERY;
    }
    trial.complete = trial.verdict != FAILS && parser.has_count && parser.cases == parser.count;
    return trial;
}

static struct layout token_layout(const struct dialect *dialect) {
    struct layout layout = {.kind = TOKENS, .counted = !for_king(dialect), .fixed = true};
    const int32_t sides = for_king(dialect) || dialect->goals_only ? 0 : 1;
    number_columns(dialect, sides + coordinate_count(dialect), &layout.columns);
    return layout;
}

/* Returns the layout of rows, which has a count if the first line is a number alone. */
static struct layout row_layout(const struct parser *parser) {
    const struct record *record = parser->record;
    struct layout layout = parser->layout;
    struct cursor first = parser->cursor;
    layout.kind = ROWS;
    layout.counted = may_have_count(parser->dialect) &&
                     next_record(&first, layout.separator, parser->record) == TAKEN &&
                     record->count == 1 && record->flaw == NO_FLAW && is_numeric(record->fields[0]);
    return layout;
}

/* Tells whether the first lines are shaped like tokens, even if their values are bad. For a bad
 * file, the shape decides which message is given. */
static bool is_shaped_like_tokens(const struct dialect *dialect, const struct trial *rows) {
    const int32_t width = rows->width, fields = for_king(dialect) ? KING_FIELDS : JUDGE_FIELDS;
    /* "1 / 8 / 0 0 / 7 7", but not "1 / a1 h8" */
    if (rows->layout.counted)
        return rows->numeric ? !rows->first_good || width == JUDGE_FIELDS
                             : !rows->row_wide && rows->good == 0;
    /* "8 0 0 7 7" */
    if (!rows->numeric || width == fields) return false;
    /* "2 8 0 0 7 7 4 0 0 3 0" */
    if (!for_king(dialect)) return width > 2 * fields && !(rows->even && rows->tried > 1);
    /* "1 1 / 3 3 / 2 2", for the king */
    return width % fields == 0 || width > 2 * fields ||
           (fields % width == 0 && rows->second_width == width);
}

/* Tells whether to read rows, with any bad row taken for a typo, even if tokens would fit. */
static bool prefers_rows(const struct trial *rows, const struct trial *tokens) {
    /* "8,0,x,7,7" */
    if (!rows->numeric || rows->verdict != FAILS) return true;
    /* "3 / 9 8 0 0 7 7 / 9 8 0 0 7" */
    if (rows->layout.counted && rows->width > JUDGE_FIELDS) return false;
    /* "8 0 x 7 7 / 4 0 0 3 0" */
    if (rows->even && rows->tried > 1 && (rows->row_wide || !tokens->layout.counted)) return true;
    /* "1 1 3 3 2 2 / 1 1 3 3 2", for the king */
    return !tokens->layout.counted && (rows->first_good || 4 * rows->good > rows->tried);
}

enum choice { CHOOSE_ROWS, CHOOSE_TOKENS, CHOICE_NEEDS_TEXT, TIE };

/* Tells whether the only line so far shows too little: it is neither a row nor a case of tokens. */
static bool needs_second_line(const struct trial *rows, const struct trial *tokens) {
    /* "8 0 0 7 7 / ..." */
    if (rows->ended || rows->tried > 1 || rows->first_good || tokens->good > 0) return false;
    /* "2 / e2e / ..." and "2 8 / ..." */
    return rows->layout.counted ? !rows->numeric && !rows->row_wide
                                : rows->numeric && tokens->verdict != FAILS;
}

/* Lines of six numbers may be good rows, and good judge cases too. */
static bool both_fit(const struct trial *rows, const struct trial *tokens) {
    /* "2 / 9 9 0 0 1 2 / 5 4 0 0 3 0", which fails as tokens */
    if (rows->verdict == FAILS || tokens->verdict == FAILS || tokens->good == 0 ||
        !tokens->layout.counted)
        return false;
    /* "1 8 0 0 0 7" */
    return rows->layout.counted || (tokens->complete && rows->tried == 1);
}

static enum choice decide(const struct dialect *dialect, const struct trial *rows,
                          const struct trial *tokens) {
    const bool counted = rows->layout.counted;
    /* "2 / ..." */
    if (rows->tried == 0 && !rows->ended) return CHOICE_NEEDS_TEXT;
    /* any input, with --format or --from */
    if (dialect->format != ANY_FORMAT || dialect->goals_only) return CHOOSE_ROWS;
    /* "1 / 8 0 0 7 7", with --output append */
    if (dialect->appending && (rows->first_good || rows->tried == 0) && counted) return CHOOSE_ROWS;

    /* Each of the next three tests has its example inputs in its own function. */
    if (needs_second_line(rows, tokens)) return CHOICE_NEEDS_TEXT;
    if (is_shaped_like_tokens(dialect, rows)) return CHOOSE_TOKENS;
    if (both_fit(rows, tokens))
        return !rows->ended ? CHOICE_NEEDS_TEXT : counted ? CHOOSE_TOKENS : TIE;

    /* Otherwise the layout is rows, unless rows fail and tokens fit. */
    const bool unsettled = tokens->verdict == TRIAL_NEEDS_TEXT && !tokens->complete;
    /* "2 8 0 / 0 7 / ..." */
    if (unsettled && rows->numeric && !rows->first_good) return CHOICE_NEEDS_TEXT;
    if (prefers_rows(rows, tokens)) return CHOOSE_ROWS;
    /* "1 8 / 0 0 / 7 7" */
    if (tokens->verdict == FITS || (tokens->complete && (rows->tried > 1 || !rows->row_wide)))
        return CHOOSE_TOKENS;
    /* "1 8 0 0 1 7 / ..." */
    if (tokens->verdict == TRIAL_NEEDS_TEXT && (!rows->first_good || counted))
        return CHOICE_NEEDS_TEXT;
    /* Both fail: "3 / 9 8 0 0 7 7 / 9 8 0 0 7" is refused as tokens, and "8 0" as a row. */
    return counted && !rows->even ? CHOOSE_TOKENS : CHOOSE_ROWS;
}

/* `9,8,0,0,7,` has a separator too many, or else is a longer row that lacks its last value. Only
 * the second row can tell, so this is the one good row that waits for more text. */
static enum detection settle_width(struct parser *parser, const struct trial *rows) {
    struct layout longer = rows->layout;
    longer.fixed = rows->cells > rows->width &&
                   number_columns(parser->dialect, rows->width + 1, &longer.columns);
    if (!longer.fixed) return FOUND; /* "8,0,0,7,7" */
    struct dialect dialect;
    struct parser probe = parser_on_trial(parser, longer, &dialect);
    /* "8,0,0,7,7," would have a height of 0 as the longer row. */
    if (parser_next(&probe) != BAD_QUERY || probe.entry.values_read != rows->width) return FOUND;
    /* "9,8,0,0,7, / ..." */
    if (rows->tried == 1 && !rows->ended) return DETECTION_NEEDS_TEXT;
    /* "9,8,0,0,7, / 8,8,0,0,7,7" */
    if (rows->second_width == rows->width + 1) parser->layout = longer;
    return FOUND;
}

/* Tries the whole input as one judge case that has no count: "7 / 1 1 / 3 2" or "7 / 1 1 3 2".
 * Five numbers are too few for a count and a case, so the input has no other reading. */
static enum verdict try_lone_case(const struct parser *parser) {
    struct cursor cursor = parser->cursor;
    struct text token;
    for (uint64_t count = 0, line = 0;; count++, line = cursor.line) {
        const enum take take = next_token(&cursor, &token);
        if (take == CURSOR_NEEDS_TEXT && can_wait(parser)) return TRIAL_NEEDS_TEXT;
        if (take != TAKEN || count == JUDGE_FIELDS)
            return take == EXHAUSTED && count == JUDGE_FIELDS ? FITS : FAILS;
        const bool begins_line = cursor.line != line, begins_goal = count == 3;
        if ((begins_line != (count < 2) && !begins_goal) || has_byte(token, ',')) return FAILS;
    }
}

enum detection detect_layout(struct parser *parser) {
    const struct dialect *dialect = parser->dialect;
    const struct trial rows = try_layout(parser, row_layout(parser));
    const struct trial tokens = try_layout(parser, token_layout(dialect));
    const enum choice choice =
        dialect->format == JUDGE_FORMAT ? CHOOSE_TOKENS : decide(dialect, &rows, &tokens);
    /* With --board, "1 / 0 0 / 7 7" is more likely a count and a case that lacks its side. */
    const bool may_lack_count = choice == CHOOSE_TOKENS && tokens.layout.counted &&
                                dialect->format == ANY_FORMAT && !dialect->board_given;
    const enum verdict lone_case = may_lack_count ? try_lone_case(parser) : FAILS;
    if (choice == CHOICE_NEEDS_TEXT || lone_case == TRIAL_NEEDS_TEXT) return DETECTION_NEEDS_TEXT;
    if (choice == TIE)
        return refuse_file(parser, parser->cursor.line,
                           "this is one judge case, or else a row of six numbers; "
                           "say which with --format judge, --format rows or --columns");
    if (choice == CHOOSE_TOKENS && dialect->appending)
        return refuse_file(parser, parser->cursor.line,
                           "--output append needs a query on each row, but these "
                           "queries span lines or share a line; use --output csv");

    parser->layout = choice == CHOOSE_TOKENS ? tokens.layout : rows.layout;
    if (lone_case == FITS) parser->layout.counted = false;
    return choice == CHOOSE_ROWS && !rows.layout.counted ? settle_width(parser, &rows) : FOUND;
}
