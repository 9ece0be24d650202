/* With no header, the doubt is between rows and tokens, which may be wrapped anyhow.
 * It is settled by trying both on the first lines. A first line that is a good row is never made to
 * wait for more, since whoever wrote it may be waiting for the answer. */
#include "detect.h"
#include "number.h"
#include "row.h"

enum { SAMPLE = 100 }; /* lines, or cases */

enum trial { PROVED, REFUTED, OPEN };

/* The first lines, as far as they have come. */
struct sample {
    int32_t lines;
    int32_t width; /* of the first */
    int32_t second_width;
    int32_t as_wide;     /* lines as wide as the first */
    int32_t king_wide;   /* lines as wide as a king query */
    int32_t chess_lines; /* lines that name a square */
    bool may_be_tokens;  /* the first is separated by blanks, and begins with a number */
    bool good_row;       /* the first is one */
    bool row_wide;       /* the first has as many fields as some kind of row */
    bool complete;       /* there is no use in waiting for more */
};

static enum take next_query_record(const struct detector *detector, struct cursor *probe) {
    enum take take;
    do
        take = next_record(probe, detector->layout->separator, detector->record);
    while (take == TAKEN && detector->record->comment && detector->record->flaw == NO_FLAW);
    return take == NEED_MORE && !can_wait(detector) ? EXHAUSTED : take;
}

static void describe_first(const struct detector *detector, struct sample *sample) {
    const struct record *record = detector->record;
    struct layout layout = {.kind = ROWS};
    struct entry entry;
    sample->width = record->count;
    sample->good_row = read_row(detector->dialect, &layout, record, &entry, detector->fault);
    sample->row_wide = number_columns(detector->dialect, record->count, &layout.columns);
    sample->may_be_tokens = (record->separator == BLANKS || record->separator == '\t') &&
                            record->count > 0 && is_numeric(record->fields[0]) &&
                            !names_a_square(record);
}

static struct sample take_sample(const struct detector *detector, struct cursor probe) {
    struct sample sample = {0};
    enum take take = TAKEN;
    while (sample.lines < SAMPLE && (take = next_query_record(detector, &probe)) == TAKEN) {
        if (sample.lines++ == 0) describe_first(detector, &sample);
        if (sample.lines == 2) sample.second_width = detector->record->count;
        sample.as_wide += detector->record->count == sample.width;
        sample.king_wide += detector->record->count == KING_FIELDS;
        sample.chess_lines += names_a_square(detector->record);
    }
    sample.complete = take != NEED_MORE;
    return sample;
}

static bool is_table(const struct sample *sample) {
    return sample->lines > 1 && sample->as_wide == sample->lines;
}

static struct layout token_layout(const struct dialect *dialect) {
    struct layout layout = {.kind = TOKENS, .counted = !dialect->king, .fixed = true};
    number_columns(dialect, dialect->king ? KING_FIELDS : JUDGE_FIELDS, &layout.columns);
    return layout;
}

/* Reads the text as tokens, until it goes wrong, comes out even, or has gone on long enough. */
static enum trial try_tokens(const struct detector *detector) {
    const struct dialect *dialect = detector->dialect;
    const struct layout layout = token_layout(dialect);
    struct cursor probe = *detector->cursor;
    struct text token;
    uint64_t count = UINT64_MAX, cases = 0;
    if (layout.counted &&
        (next_token(&probe, &token) != TAKEN || !read_count(token, &count, detector->fault)))
        return REFUTED;

    struct entry entry = blank_entry(dialect, 0);
    for (int32_t column = 0; cases < SAMPLE; cases += column == 0) {
        const enum take take = next_token(&probe, &token);
        if (take != TAKEN && cases == count) return PROVED;
        if (take == NEED_MORE && can_wait(detector)) return OPEN;
        if (take != TAKEN) return !layout.counted && column == 0 ? PROVED : REFUTED;
        const enum role role = role_of_column(&layout.columns, column);
        if (cases == count || !read_token(dialect, role, token, &entry, detector->fault))
            return REFUTED;
        column = (column + 1) % layout.columns.count;
    }
    return PROVED;
}

static enum detection choose(const struct detector *detector, enum layout_kind kind) {
    if (kind == TOKENS) *detector->layout = token_layout(detector->dialect);
    detector->layout->kind = kind;
    return FOUND;
}

/* After a count come judge cases, unless the next line is plainly a row of another kind. */
static enum detection after_count(const struct detector *detector, struct cursor second_line) {
    detector->layout->counted = true;
    if (detector->dialect->format == CHESS_FORMAT) return choose(detector, ROWS);
    const struct sample sample = take_sample(detector, second_line);
    if (sample.lines == 0) return sample.complete ? choose(detector, TOKENS) : TOO_EARLY;

    if (!sample.may_be_tokens) {
        if (sample.row_wide || sample.chess_lines > 0) return choose(detector, ROWS);
        return sample.lines > 1 || sample.complete ? choose(detector, TOKENS) : TOO_EARLY;
    }
    if (!sample.good_row || sample.width == JUDGE_FIELDS) return choose(detector, TOKENS);
    if (sample.width < JUDGE_FIELDS) return choose(detector, ROWS); /* as --board suggests */
    const enum trial trial = try_tokens(detector);
    if (trial == OPEN) return TOO_EARLY;
    return choose(detector, trial == REFUTED && sample.as_wide == sample.lines ? ROWS : TOKENS);
}

static enum detection judge_or_rows(const struct detector *detector, const struct sample *sample) {
    const enum trial trial = try_tokens(detector);
    if (sample->width > 2 * JUDGE_FIELDS) {
        if (trial != PROVED && sample->lines == 1 && !sample->complete) return TOO_EARLY;
        return choose(detector, trial == PROVED || !is_table(sample) ? TOKENS : ROWS);
    }
    if (trial == OPEN && !sample->good_row) return TOO_EARLY;
    if (trial != PROVED || (sample->row_wide && is_table(sample))) return choose(detector, ROWS);
    if (sample->lines > 1 || !sample->row_wide) return choose(detector, TOKENS);

    /* One line, `1 n x1 y1 x2 y2`: a whole judge file, or the first of some rows. */
    if (!sample->complete) return TOO_EARLY;
    if (!sample->good_row) return choose(detector, TOKENS);
    set_fault(detector->fault,
              "this is one judge case, or else a row on a board 1 wide; say "
              "which with --format judge or --format rows");
    return REFUSED;
}

/* Cases wrapped evenly are tokens. Otherwise a short or long line is more likely a slip. */
static enum detection king_tokens_or_rows(const struct detector *detector,
                                          const struct sample *sample) {
    const int32_t width = sample->width;
    if (width == KING_FIELDS) return choose(detector, ROWS);
    const bool part = KING_FIELDS % width == 0, several = width % KING_FIELDS == 0;
    if (part && sample->lines == 1 && !sample->complete) return TOO_EARLY;
    if ((part && sample->second_width == width) || several || width > 2 * KING_FIELDS)
        return choose(detector, TOKENS);
    const bool rows = is_table(sample) || 4 * sample->king_wide > sample->lines;
    const enum trial trial = rows ? REFUTED : try_tokens(detector);
    if (trial == OPEN) return TOO_EARLY;
    return choose(detector, trial == PROVED ? TOKENS : ROWS);
}

/* Whether the record is a good start to a row with one more field, in a cell that is empty. */
static bool may_lack_last_cell(const struct dialect *dialect, const struct record *record,
                               struct fault *fault) {
    struct columns longer;
    struct entry entry = blank_entry(dialect, 0);
    if (record->cells == record->count || !number_columns(dialect, record->count + 1, &longer))
        return false;
    for (int32_t i = 0; i < record->count; i++)
        if (!read_value(dialect, role_of_column(&longer, i), record->fields[i], &entry, fault))
            return false;
    return true;
}

/* `9,8,0,0,7,` has a separator too many or a cell too few. The next row tells which. */
static enum detection rows_with_empty_end(const struct detector *detector, struct cursor probe) {
    const struct record *record = detector->record;
    const int32_t count = record->count, cells = record->cells;
    const enum take take = next_query_record(detector, &probe);
    if (take == NEED_MORE) return TOO_EARLY;
    if (take == TAKEN && record->count > count && record->count <= cells)
        detector->layout->fixed =
            record_columns(detector->dialect, record, &detector->layout->columns);
    return choose(detector, ROWS);
}

enum detection detect_layout(const struct detector *detector) {
    const struct dialect *dialect = detector->dialect;
    const struct record *record = detector->record;
    if (dialect->format == JUDGE_FORMAT) return choose(detector, TOKENS);
    const enum detection header = find_header(detector);
    if (header != NOT_FOUND) return header;

    struct cursor probe = *detector->cursor;
    const enum take take = next_query_record(detector, &probe);
    if (take != TAKEN) return take == NEED_MORE ? TOO_EARLY : choose(detector, ROWS);
    if (!dialect->king && dialect->format != ROWS_FORMAT && record->count == 1 &&
        record->flaw == NO_FLAW && is_numeric(record->fields[0]))
        return after_count(detector, probe);
    if (may_lack_last_cell(dialect, record, detector->fault))
        return rows_with_empty_end(detector, probe);

    const struct sample sample = take_sample(detector, *detector->cursor);
    if (dialect->format != ANY_FORMAT || !sample.may_be_tokens) return choose(detector, ROWS);
    return dialect->king ? king_tokens_or_rows(detector, &sample)
                         : judge_or_rows(detector, &sample);
}
