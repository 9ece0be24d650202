#include "cursor.h"

enum { LONGEST_BLANK = 3 };
enum { COMMENT_PREFIX = 64 }; /* This many bytes of a line tell whether it is a comment. */

size_t wide_blank_size(const char *at, const char *end) {
    static const char *const blanks[] = {
        "\xc2\xa0",                     /* the no-break space */
        "\xe2\x80\xaf", "\xe2\x80\x87", /* the narrow no-break space and the figure space */
        "\xef\xbb\xbf",                 /* a byte-order mark, where files were joined */
    };
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (begins_with(text_between(at, end), blanks[i])) return strlen(blanks[i]);
    return 0;
}

/* ---- Comments ---- */

static bool is_in_word(char c) { return !is_one_of(c, " \t,;|"); }
static struct text first_word(struct text text) { return take_while(&text, is_in_word); }

static bool is_english_error(struct text word) {
    static const char *const errors[] = {"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                         "#NAME?", "#NUM!", "#NULL!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (is_text_of(word, errors[i])) return true;
    return false;
}

/* Matches a spreadsheet's errors in any language, such as #NV or #WERT!, and its overflow, ####. */
static bool is_like_error(struct text word) {
    for (size_t i = 1; i < word.size; i++)
        if ((word.at[i] >= 'a' && word.at[i] <= 'z') ||
            (is_digit(word.at[i]) && word.at[i - 1] != '/'))
            return false;
    return word.size >= 3;
}

/* Tells whether a line that begins with # is a comment. A line that begins with a spreadsheet's
 * error, such as #N/A, is a row with a bad value instead. */
static bool is_comment(struct text line) {
    line.size = min_size(line.size, COMMENT_PREFIX);
    const struct text word = first_word(line), rest = text_after(line, word.size);
    if (trimmed(rest).size == 0) return !is_english_error(word); /* "#TODO", but not "#N/A" */
    const struct text next = first_word(trimmed(text_after(rest, 1)));
    if (!is_like_error(word) || (next.size > 0 && !has_digit(next) && *next.at != '#'))
        return true; /* "#note 1" and "#TODO later" */
    /* "#### 1" and "#TODO 1" are comments, but "#REF! 1", "#N/A 1" and "#NV;1" are rows. */
    const char last = word.at[word.size - 1];
    return *rest.at == ' ' && last != '!' && last != '?' && word.at[2] != '/';
}

/* ---- Lines and tokens ---- */

static void pass_lf(struct cursor *cursor) {
    if (!cursor->after_cr || cursor->at == cursor->end) return;
    cursor->at += *cursor->at == '\n';
    cursor->after_cr = false;
}

static void end_line(struct cursor *cursor) {
    cursor->after_cr = *cursor->at++ == '\r';
    cursor->line++;
    cursor->mid_line = false;
    cursor->skipping = NOT_SKIPPING;
    pass_lf(cursor);
}

/* A NUL ends the skipping of a comment, so that the NUL is refused. */
static bool ends_skip(enum skipping skipping, char c) {
    if (skipping == SKIPPING_TOKEN) return c == ' ' || c == '\t';
    return skipping == SKIPPING_COMMENT && c == '\0';
}

void cursor_settle(struct cursor *cursor) {
    pass_lf(cursor);
    while (cursor->at < cursor->end && cursor->skipping != NOT_SKIPPING) {
        if (is_line_end(*cursor->at))
            end_line(cursor);
        else if (ends_skip(cursor->skipping, *cursor->at))
            cursor->skipping = NOT_SKIPPING;
        else
            cursor->at++;
    }
}

/* Moves to a token or to the end of the text. Returns false if a # needs more text to be judged. */
static bool pass_white_space(struct cursor *cursor) {
    for (cursor_settle(cursor); cursor->at < cursor->end;) {
        const size_t blank = blank_size(cursor->at, cursor->end);
        if (blank > 0) {
            cursor->at += blank;
        } else if (is_line_end(*cursor->at)) {
            end_line(cursor);
        } else if (*cursor->at == '#' && !cursor->mid_line) {
            const size_t ahead = min_size((size_t)(cursor->end - cursor->at), COMMENT_PREFIX);
            const struct text line = first_line((struct text){cursor->at, ahead});
            if (end_of(line) == cursor->end && line.size < COMMENT_PREFIX && !cursor->final)
                return false;
            if (!is_comment(line)) break;
            cursor->skipping = SKIPPING_COMMENT;
            cursor_settle(cursor);
        } else {
            break;
        }
    }
    return true;
}

enum take next_token(struct cursor *cursor, struct text *token) {
    if (!pass_white_space(cursor)) return CURSOR_NEEDS_TEXT;
    if (cursor->at == cursor->end) return cursor->final ? EXHAUSTED : CURSOR_NEEDS_TEXT;
    const char *end = cursor->at;
    while (end < cursor->end && !is_line_end(*end) && !blank_size(end, cursor->end))
        end++;
    const size_t size = (size_t)(end - cursor->at);
    if (end == cursor->end && !cursor->final && size <= MAX_LINE + LONGEST_BLANK)
        return CURSOR_NEEDS_TEXT;

    *token = (struct text){cursor->at, min_size(size, MAX_LINE + 1)};
    cursor->at += token->size;
    cursor->mid_line = true;
    if (size > MAX_LINE) cursor->skipping = SKIPPING_TOKEN;
    return TAKEN;
}

/* ---- Records and fields ---- */

enum { MAX_UNNAMED_COLUMNS = 6, NO_SEPARATOR = '\0' };

/* A cutter holds the state of cutting one record. A line end inside quotes moves `line_end` on. */
struct cutter {
    const char *at, *line_end;
    const char *limit; /* where the search for a closing quote stops */
    char separator;
    uint64_t breaks; /* the line ends inside quotes */
    bool needs_text; /* Cutting ran into `limit`. */
    bool unclosed;   /* A quote has no proper end. */
};

/* Returns the size of a square in brackets at `at`, such as (0, 7), or 0 if there is none. A square
 * in brackets is one field, whatever the separator. */
static size_t closed_bracket_size(const char *at, const char *end) {
    enum { LONGEST = 32 };
    const char *close = memchr(at, *at == '(' ? ')' : ']', min_size((size_t)(end - at), LONGEST));
    const struct text pair = {at, close ? (size_t)(close + 1 - at) : 0};
    return close && parse_square(pair, &(struct notation){0}, &(knight_square){0}) ? pair.size : 0;
}

static inline size_t bracketed_size(const char *at, const char *end) {
    return at < end && (*at == '(' || *at == '[') ? closed_bracket_size(at, end) : 0;
}

/* The separator is the first ; or | outside quotes: "8;0,0;7,7". Failing that it is the comma, if
 * no two values have only blanks between them: "8, 0, 0, 7, 7", but not "8 0,0 7,7". Failing that
 * it is the tab, in a line with at most five tabs and no spaces, so "8\t0\t\t7\t7" has an empty
 * cell. Any other line is cut at BLANKS. */
static char guess_separator(struct text line) {
    const char *const end = end_of(line);
    bool commas = false, gaps = false, spaces = false;
    bool in_quotes = false, after_value = false, after_blank = false;
    int32_t tabs = 0, inner_tabs = 0;
    for (const char *at = line.at; at < end;) {
        in_quotes ^= *at == '"';
        if ((*at == ';' || *at == '|') && !in_quotes) return *at;
        if (!in_quotes && bracketed_size(at, end) > 0) at += bracketed_size(at, end) - 1;
        const size_t blank = in_quotes ? 0 : blank_size(at, end);
        if (blank > 0) {
            tabs += after_value && *at == '\t';
            spaces |= *at != '\t';
        } else {
            const bool comma = *at == ',' && !in_quotes;
            gaps |= after_blank && after_value && !comma;
            commas |= comma;
            after_value = !comma;
            inner_tabs = tabs;
        }
        after_blank = blank > 0;
        at += blank > 0 ? blank : 1;
    }
    if (commas && !gaps) return ',';
    const bool cells = inner_tabs > 0 && inner_tabs < MAX_UNNAMED_COLUMNS && *line.at != '\t';
    return cells && !spaces ? '\t' : BLANKS;
}

static const char *skip_blanks(const char *at, const char *end, char separator) {
    while (at < end && (separator == BLANKS || *at != separator) && blank_size(at, end))
        at += blank_size(at, end);
    return at;
}

/* Cuts an unquoted field, which runs up to the separator, less the blanks at its end. */
static struct text cut_bare(const char **from, const char *end, char separator) {
    const char *const begin = *from, *at = begin + bracketed_size(begin, end), *last = at;
    while (at < end && *at != separator) {
        const size_t blank = blank_size(at, end);
        if (blank > 0 && separator == BLANKS) break;
        if (blank > 0)
            at += blank;
        else
            last = ++at;
    }
    *from = at;
    return text_between(begin, last);
}

/* Cuts a quoted field. A doubled quote stays doubled, since no value of a query holds a quote. */
static struct text cut_quoted(struct cutter *cutter) {
    const char *const open = cutter->at, *close = open + 1;
    uint64_t breaks = 0;
    for (; close < cutter->limit; close++) {
        breaks += *close == '\r' || (*close == '\n' && close[-1] != '\r');
        if (*close != '"') continue;
        if (close + 1 == cutter->limit || close[1] != '"') break;
        close++;
    }
    if (close == cutter->limit) {
        cutter->needs_text = cutter->unclosed = true;
        cutter->at = cutter->line_end;
        return text_between(open, cutter->line_end);
    }
    if (breaks > 0) {
        cutter->breaks += breaks;
        cutter->line_end = end_of(first_line(text_between(close, cutter->limit)));
        cutter->needs_text = cutter->line_end == cutter->limit;
    }
    cutter->at = close + 1;
    if (cut_bare(&cutter->at, cutter->line_end, cutter->separator).size > 0) {
        /* Text follows the closing quote, as in "a"b. Over several lines, that is a stray quote. */
        cutter->unclosed |= breaks > 0;
        return text_between(open, cutter->at);
    }
    const char *inside = skip_blanks(open + 1, close, BLANKS);
    return cut_bare(&inside, close, NO_SEPARATOR);
}

static void set_field(struct record *record, int32_t index, struct text field) {
    if (!buffer_reserve(&record->memory, ((size_t)index + 1) * sizeof field)) fail("out of memory");
    record->fields = record->memory.data;
    record->fields[index] = field;
}

static void cut_fields(struct cutter *cutter, struct record *record) {
    record->count = record->cells = 0;
    /* Fields 0 and 1 always exist, so that callers may read them, and split_move may set them. */
    set_field(record, 1, (struct text){cutter->at, 0});
    record->fields[0] = record->fields[1];
    for (;; cutter->at += cutter->separator != BLANKS) {
        cutter->at = skip_blanks(cutter->at, cutter->line_end, cutter->separator);
        const bool more = cutter->at < cutter->line_end;
        if (!more && cutter->separator == BLANKS) return;
        const struct text field = more && *cutter->at == '"'
                                      ? cut_quoted(cutter)
                                      : cut_bare(&cutter->at, cutter->line_end, cutter->separator);
        set_field(record, record->cells++, field);
        if (field.size > 0) record->count = record->cells;
        if (cutter->at == cutter->line_end) return;
    }
}

void cut_line(struct text line, char separator, struct record *record) {
    record->text = line;
    cut_fields(&(struct cutter){line.at, end_of(line), end_of(line), .separator = separator},
               record);
}

enum take next_record(struct cursor *cursor, char separator, struct record *record) {
    cursor_settle(cursor);
    if (cursor->at == cursor->end) return cursor->final ? EXHAUSTED : CURSOR_NEEDS_TEXT;
    const char *const begin = cursor->at;
    const size_t reach = min_size((size_t)(cursor->end - begin), MAX_LINE + 1);
    const bool may_grow = reach <= MAX_LINE && !cursor->final;
    const char *const first_end = end_of(first_line((struct text){begin, reach}));
    if (first_end == cursor->end && may_grow) return CURSOR_NEEDS_TEXT;

    const char *first = skip_blanks(begin, first_end, BLANKS);
    const bool hash =
        first < first_end && *first == '#' && is_comment(text_between(first, first_end));
    record->line = cursor->line;
    record->first_line = text_between(begin, first_end);
    if (separator == GUESS_SEPARATOR) separator = guess_separator(record->first_line);
    record->separator = separator;
    struct cutter cutter = {begin, first_end, hash ? first_end : begin + reach,
                            .separator = separator};
    cut_fields(&cutter, record);
    if (cutter.needs_text && may_grow && !hash) return CURSOR_NEEDS_TEXT;

    const size_t size = (size_t)(cutter.line_end - begin);
    /* A spreadsheet may put a comment in quotes. */
    record->comment = hash || (record->count == 1 && *record->fields[0].at == '#' && *first == '"');
    record->flaw = memchr(begin, '\0', size) ? HAS_NUL
                   : hash                    ? NO_FLAW
                   : size > MAX_LINE         ? TOO_LONG
                   : cutter.unclosed         ? OPEN_QUOTE
                                             : NO_FLAW;
    const bool first_line_only = cutter.unclosed || size > MAX_LINE;
    cursor->at = first_line_only ? first_end : cutter.line_end;
    record->text = text_between(begin, cursor->at);
    cursor->line += first_line_only ? 0 : cutter.breaks;
    cursor->mid_line = true;
    cursor->skipping = SKIPPING_LINE;
    cursor_settle(cursor);
    return TAKEN;
}
