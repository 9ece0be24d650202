#include "reader.h"
#include "row.h"

#include <inttypes.h>

/* Cases of tokens that are always read carefully, to learn whether they keep to lines. */
enum { FIRST_CASES = 3 };

struct reader *reader_new(const struct dialect *dialect) {
    struct reader *reader = malloc(sizeof *reader);
    if (!reader) fail("out of memory");
    /* The window and the record are large, and are written before they are read. */
    memset(reader, 0, offsetof(struct reader, window) + FRONT_PAD);
    reader->record.count = 0;
    const char *text = reader->window + FRONT_PAD;
    reader->dialect = *dialect;
    reader->cursor = (struct cursor){.at = text, .end = text, .line = 1};
    reader->layout.columns = no_columns(0);
    return reader;
}

/* The bytes at the end from a Ctrl-Z on, if only more of them and line ends follow it. */
static size_t control_z_tail(const char *text, size_t size) {
    enum { LONGEST_TAIL = 256 };
    size_t tail = 0;
    for (size_t back = 1; back <= min_size(size, LONGEST_TAIL); back++) {
        if (text[size - back] == CONTROL_Z)
            tail = back;
        else if (!is_line_end(text[size - back]))
            break;
    }
    return tail;
}

size_t reader_push(struct reader *reader, struct text text) {
    char *const window = reader->window + FRONT_PAD;
    const size_t kept = reader_unread(reader).size + reader->held;
    const size_t taken = min_size(text.size, WINDOW_SIZE - kept);
    memmove(window, reader->cursor.at, kept);
    memcpy(window + kept, text.at, taken);
    reader->held = control_z_tail(window, kept + taken);
    reader->cursor.at = window;
    reader->cursor.end = window + kept + taken - reader->held;
    return taken;
}

void reader_push_end(struct reader *reader) { reader->cursor.final = true; }

static enum event give_up(struct reader *reader) {
    reader->finished = true;
    return BAD_FILE;
}

/* Cases past the count are counted, for the message, but not read. */
static bool is_surplus(struct reader *reader, uint64_t line) {
    if (!reader->has_count || reader->cases < reader->count) return false;
    if (reader->surplus_line == 0) reader->surplus_line = line;
    return true;
}

static enum event end_of_input(struct reader *reader) {
    const struct cursor *cursor = &reader->cursor;
    struct fault *fault = &reader->fault;
    reader->finished = true;
    if (reader->tokens.column == 0 && (!reader->has_count || reader->cases == reader->count))
        return FINISHED;

    fault->line = reader->surplus_line ? reader->surplus_line : cursor->line - !cursor->mid_line;
    const struct phrase part =
        phrase("%d of the %d numbers", reader->tokens.column, reader->layout.columns.count);
    if (!reader->has_count)
        set_fault(fault, "the input ends after %s of a query", part.text);
    else
        set_fault(fault, "the count is %" PRIu64 ", but the input holds %" PRIu64 " case%s%s",
                  reader->count, reader->cases, plural(reader->cases),
                  reader->tokens.column ? phrase(" and %s of another", part.text).text : "");
    return reader->tokens.column && !reader->tokens.refused && !reader->surplus_line ? BAD_QUERY
                                                                                     : BAD_FILE;
}

static bool take_count(struct reader *reader, struct text field, uint64_t line) {
    reader->fault.line = line;
    reader->has_count = true;
    return read_count(field, &reader->count, &reader->fault);
}

/* A number lost or gained would shift every later case. Where judge cases keep to their lines, a
 * bad one that does not shows just that, and there is no going on. */
static bool lost_step(struct reader *reader) {
    enum { ONE_LINE = 0x1, THREE_LINES = 0xb };
    struct token_state *tokens = &reader->tokens;
    const bool kept_lines = tokens->shape == ONE_LINE || tokens->shape == THREE_LINES;
    if (reader->cases <= FIRST_CASES && (!tokens->refused || reader->cases == 1))
        tokens->free_form |= !kept_lines;
    return tokens->refused && !kept_lines && !tokens->free_form && !reader->surplus_line;
}

/* Returns NEED_INPUT while there is nothing to report. */
static enum event take_token(struct reader *reader, struct text token) {
    const struct dialect *dialect = &reader->dialect;
    const struct columns *columns = &reader->layout.columns;
    struct token_state *tokens = &reader->tokens;
    struct fault *fault = &reader->fault;
    const uint64_t line = fault->line = reader->cursor.line;
    const bool begins_line = line != tokens->token_line;
    tokens->token_line = line;
    if (reader->layout.counted && !reader->has_count)
        return take_count(reader, token, line) ? NEED_INPUT : give_up(reader);
    if (tokens->column == 0) {
        reader->entry = blank_entry(dialect, line);
        tokens->refused = is_surplus(reader, line);
        tokens->shape = 0;
    }
    const enum role role = role_of_column(columns, tokens->column);
    const bool last = tokens->column == columns->count - 1, was_refused = tokens->refused;
    tokens->shape |= (uint32_t)begins_line << tokens->column;
    tokens->refused = was_refused || !read_token(dialect, role, token, &reader->entry, fault) ||
                      (last && !check_entry(dialect, &reader->entry, fault));
    tokens->column = last ? 0 : tokens->column + 1;
    reader->cases += last;
    if (last) {
        tokens->lost = lost_step(reader);
        reader->layout.proven |= reader->cases >= FIRST_CASES && !tokens->refused;
    }
    if (!tokens->refused) return last ? QUERY : NEED_INPUT;
    if (!was_refused && reader->cases == 0 && role == SIDE && dialect->format == ANY_FORMAT)
        add_hint(fault, "; the number before it was taken as the count of cases");
    return was_refused ? NEED_INPUT : BAD_QUERY;
}

/* Under a first column of labels, `#12,8,0,0,7,7` may be a query as well as a comment. */
static enum event take_comment(struct reader *reader) {
    const struct layout *layout = &reader->layout;
    if (!layout->has_header || role_of_column(&layout->columns, 0) != ROLE_COUNT ||
        !resembles_row(layout, &reader->record))
        return NEED_INPUT;
    reader->fault.line = reader->record.line;
    set_fault(&reader->fault,
              "the row begins with # like a comment, but reads as a query; remove "
              "the #, or the row");
    return BAD_QUERY;
}

/* Returns NEED_INPUT while there is nothing to report. */
static enum event take_record(struct reader *reader) {
    const struct record *record = &reader->record;
    if (record->comment && record->flaw == NO_FLAW) return take_comment(reader);
    if (reader->layout.counted && !reader->has_count)
        return take_count(reader, record->fields[0], record->line) ? NEED_INPUT : give_up(reader);
    const bool surplus = is_surplus(reader, record->line);
    reader->cases++;
    if (surplus) return NEED_INPUT;
    return read_row(&reader->dialect, &reader->layout, record, &reader->entry, &reader->fault)
               ? QUERY
               : BAD_QUERY;
}

enum event reader_pull(struct reader *reader) {
    if (reader->finished) return FINISHED;
    if (reader->layout.kind == UNDECIDED) {
        const enum detection detection = detect_layout(&(struct detector){
            &reader->dialect, &reader->cursor, &reader->layout, &reader->record, &reader->fault});
        if (detection != FOUND) return detection == TOO_EARLY ? NEED_INPUT : give_up(reader);
    }
    const bool rows = reader->layout.kind == ROWS;
    for (;;) {
        if (reader->tokens.lost) {
            set_fault(
                &reader->fault,
                "this case does not keep to its lines, so a number is missing or one too many, "
                "here or just before; the rest cannot be answered");
            return give_up(reader);
        }
        struct text token = {0};
        const enum take take =
            rows ? next_record(&reader->cursor, reader->layout.separator, &reader->record)
                 : next_token(&reader->cursor, &token);
        if (take != TAKEN) return take == NEED_MORE ? NEED_INPUT : end_of_input(reader);
        const enum event event = rows ? take_record(reader) : take_token(reader, token);
        if (event != NEED_INPUT) return event;
    }
}

uint64_t reader_allowance(const struct reader *reader) {
    const struct cursor *cursor = &reader->cursor;
    if (!reader->layout.proven || reader->finished || reader->tokens.column != 0 ||
        reader->tokens.lost || reader->held > 0 || cursor->skipping != NOT_SKIPPING ||
        (cursor->after_cr && cursor->at < cursor->end))
        return 0;
    if (!reader->has_count) return UINT64_MAX;
    return reader->cases < reader->count ? reader->count - reader->cases : 0;
}

void reader_pass(struct reader *reader, struct consumed consumed) {
    struct cursor *cursor = &reader->cursor;
    if (cursor->at < cursor->end) cursor->at += consumed.bytes;
    reader->tokens.token_line = cursor->line += consumed.lines;
    cursor->mid_line = reader->layout.kind == TOKENS;
    cursor->after_cr = consumed.ends_with_cr;
    reader->cases += consumed.queries;
}
