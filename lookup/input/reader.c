#include "reader.h"
#include "row.h"

#include <inttypes.h>

#define CONTROL_Z '\x1a'

struct reader *reader_new(const struct dialect *dialect) {
    struct reader *reader = allocate(1, sizeof *reader);
    const char *text = reader->window + FRONT_PAD;
    reader->dialect = *dialect;
    reader->cursor = (struct cursor){.at = text, .end = text, .line = 1};
    reader->layout.columns = no_columns(0);
    return reader;
}

size_t reader_push(struct reader *reader, struct text text) {
    char *const window = reader->window + FRONT_PAD;
    const size_t kept = reader_unread(reader).size + reader->holds_control_z;
    const size_t taken = min_size(text.size, WINDOW_SIZE - kept);
    memmove(window, reader->cursor.at, kept);
    memcpy(window + kept, text.at, taken);
    const size_t size = kept + taken;
    reader->holds_control_z = size > 0 && window[size - 1] == CONTROL_Z;
    reader->cursor.at = window;
    reader->cursor.end = window + size - reader->holds_control_z;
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
    if (reader->column == 0 && (!reader->has_count || reader->cases == reader->count))
        return FINISHED;

    fault->line = reader->surplus_line ? reader->surplus_line : cursor->line - !cursor->mid_line;
    const struct phrase part =
        phrase("%d of the %d numbers", reader->column, reader->layout.columns.count);
    if (!reader->has_count)
        set_fault(fault, "the input ends after %s of a query", part.text);
    else
        set_fault(fault, "the count is %" PRIu64 ", but the input holds %" PRIu64 " case%s%s",
                  reader->count, reader->cases, plural(reader->cases),
                  reader->column ? phrase(" and %s of another", part.text).text : "");
    return reader->column && !reader->spoiled && !reader->surplus_line ? BAD_QUERY : BAD_FILE;
}

static bool take_count(struct reader *reader, struct text field, uint64_t line) {
    reader->fault.line = line;
    reader->has_count = true;
    return read_count(field, &reader->count, &reader->fault);
}

/* Returns HUNGRY while there is nothing to report. */
static enum event take_token(struct reader *reader, struct text token) {
    const struct dialect *dialect = &reader->dialect;
    const struct columns *columns = &reader->layout.columns;
    const uint64_t line = reader->cursor.line;
    if (reader->layout.counted && !reader->has_count)
        return take_count(reader, token, line) ? HUNGRY : give_up(reader);
    if (reader->column == 0) {
        reader->entry = blank_entry(dialect, line);
        reader->spoiled = is_surplus(reader, line);
    }
    const enum role role = role_of_column(columns, reader->column);
    const bool last = ++reader->column == columns->count;
    if (last) {
        reader->column = 0;
        reader->cases++;
    }
    if (reader->spoiled) return HUNGRY;

    reader->fault.line = line;
    reader->spoiled = !read_value(dialect, role, token, &reader->entry, &reader->fault) ||
                      (last && !check_entry(dialect, &reader->entry, &reader->fault));
    if (reader->spoiled) return BAD_QUERY;
    reader->layout.proven |= last;
    return last ? QUERY : HUNGRY;
}

/* Under a first column of labels, `#12,8,0,0,7,7` may be a query as well as a comment. */
static enum event take_comment(struct reader *reader) {
    struct layout layout = reader->layout;
    if (!layout.has_header || layout.separator == BLANKS ||
        role_of_column(&layout.columns, 0) != ROLE_COUNT ||
        !read_row(&reader->dialect, &layout, &reader->record, &reader->entry, &reader->fault))
        return HUNGRY;
    set_fault(&reader->fault,
              "the row begins with # like a comment, but reads as a query; remove "
              "the #, or the row");
    return BAD_QUERY;
}

/* Returns HUNGRY while there is nothing to report. */
static enum event take_record(struct reader *reader) {
    const struct record *record = &reader->record;
    if (record->comment && record->flaw == NO_FLAW) return take_comment(reader);
    if (reader->layout.counted && !reader->has_count)
        return take_count(reader, record->fields[0], record->line) ? HUNGRY : give_up(reader);
    const bool surplus = is_surplus(reader, record->line);
    reader->cases++;
    if (surplus) return HUNGRY;
    return read_row(&reader->dialect, &reader->layout, record, &reader->entry, &reader->fault)
               ? QUERY
               : BAD_QUERY;
}

enum event reader_pull(struct reader *reader) {
    if (reader->finished) return FINISHED;
    if (reader->layout.kind == UNDECIDED) {
        const enum finding finding = detect_layout(&(struct detector){
            &reader->dialect, &reader->cursor, &reader->layout, &reader->record, &reader->fault});
        if (finding != FOUND) return finding == TOO_EARLY ? HUNGRY : give_up(reader);
    }
    const bool rows = reader->layout.kind == ROWS;
    for (;;) {
        struct text token = {0};
        const enum take take =
            rows ? next_record(&reader->cursor, reader->layout.separator, &reader->record)
                 : next_token(&reader->cursor, &token);
        if (take != TAKEN) return take == NEED_MORE ? HUNGRY : end_of_input(reader);
        const enum event event = rows ? take_record(reader) : take_token(reader, token);
        if (event != HUNGRY) return event;
    }
}

uint64_t reader_allowance(const struct reader *reader) {
    const struct cursor *cursor = &reader->cursor;
    if (!reader->layout.proven || reader->finished || reader->column != 0 ||
        reader->holds_control_z || cursor->skipping != NOT_SKIPPING ||
        (cursor->after_cr && cursor->at < cursor->end))
        return 0;
    if (!reader->has_count) return UINT64_MAX;
    return reader->cases < reader->count ? reader->count - reader->cases : 0;
}

void reader_pass(struct reader *reader, struct stretch stretch) {
    struct cursor *cursor = &reader->cursor;
    if (cursor->at < cursor->end) cursor->at += stretch.bytes;
    cursor->line += stretch.lines;
    cursor->mid_line = reader->layout.kind == STREAM;
    cursor->after_cr = stretch.ends_with_cr;
    reader->cases += stretch.queries;
}
