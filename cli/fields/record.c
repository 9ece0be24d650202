#include "record.h"

enum { MAX_UNNAMED_COLUMNS = 6, NO_SEPARATOR = '\0' };

/* A cutter holds the state of cutting one record. A line end inside quotes moves `line_end` on. */
struct cutter {
    const char *at, *line_end;
    const char *limit; /* where the search for a closing quote stops */
    char separator;
    uint64_t breaks;
    bool needs_text, unclosed; /* Cutting ran into `limit`; a quote has no proper end. */
};

static const char *find_line_end(const char *at, const char *limit) {
    while (at < limit && !is_line_end(*at))
        at++;
    return at;
}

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

/* The first ; or | outside quotes is the separator: "8;0,0;7,7". Commas separate unless blanks
 * alone stand between two values: "8, 0, 0, 7, 7", but not "8 0,0 7,7". Tabs separate if they are
 * few and the only blanks, so that "8\t0\t\t7\t7" has an empty cell; other tabs merely align. */
static char guess_separator(struct text line) {
    const char *const end = line.at + line.size;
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
        at = blank > 0 ? at + blank : after_character(at, end);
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
            last = at = after_character(at, end);
    }
    *from = at;
    return (struct text){begin, (size_t)(last - begin)};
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
        return (struct text){open, (size_t)(cutter->line_end - open)};
    }
    if (breaks > 0) {
        cutter->breaks += breaks;
        cutter->line_end = find_line_end(close, cutter->limit);
        cutter->needs_text = cutter->line_end == cutter->limit;
    }
    cutter->at = close + 1;
    if (cut_bare(&cutter->at, cutter->line_end, cutter->separator).size > 0) {
        /* Text follows the closing quote, as in "a"b. Any lines inside were most likely queries. */
        cutter->unclosed |= breaks > 0;
        return (struct text){open, (size_t)(cutter->at - open)};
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
    const char *const end = line.at + line.size;
    record->text = line;
    cut_fields(&(struct cutter){line.at, end, end, .separator = separator}, record);
}

/* Returns false, and leaves the cursor in place, if more text could change the record. */
static bool cut_record(struct cursor *cursor, char separator, struct record *record) {
    const char *const begin = cursor->at;
    const size_t reach = min_size((size_t)(cursor->end - begin), MAX_LINE + 1);
    const bool may_grow = reach <= MAX_LINE && !cursor->final;
    const char *const first_end = find_line_end(begin, begin + reach);
    if (first_end == cursor->end && may_grow) return false;

    const char *first = skip_blanks(begin, first_end, BLANKS);
    const bool hash = first < first_end && *first == '#' &&
                      is_comment((struct text){first, (size_t)(first_end - first)});
    record->line = cursor->line;
    record->first_line = (struct text){begin, (size_t)(first_end - begin)};
    record->separator =
        (char)(separator == GUESS_SEPARATOR ? guess_separator(record->first_line) : separator);
    struct cutter cutter = {begin, first_end, hash ? first_end : begin + reach,
                            .separator = record->separator};
    cut_fields(&cutter, record);
    if (cutter.needs_text && may_grow && !hash) return false;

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
    record->text = (struct text){begin, (size_t)(cursor->at - begin)};
    cursor->line += first_line_only ? 0 : cutter.breaks;
    cursor->mid_line = true;
    cursor->skipping = SKIPPING_LINE;
    cursor_settle(cursor);
    return true;
}

enum take next_record(struct cursor *cursor, char separator, struct record *record) {
    cursor_settle(cursor);
    if (cursor->at == cursor->end) return cursor->final ? EXHAUSTED : CURSOR_NEEDS_TEXT;
    return cut_record(cursor, separator, record) ? TAKEN : CURSOR_NEEDS_TEXT;
}
