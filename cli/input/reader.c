#include "reader.h"

struct reader *reader_new(const struct dialect *dialect) {
    struct reader *reader = malloc(sizeof *reader);
    if (!reader) fail("out of memory");
    /* The window is large, and is written before it is read. */
    memset(reader, 0, offsetof(struct reader, window) + FRONT_PAD);
    const char *text = reader->taken = reader->window + FRONT_PAD;
    reader->parser = (struct parser){dialect, &reader->record, &reader->warnings,
                                     .layout.columns = no_columns(0),
                                     .cursor = {.at = text, .end = text, .line = 1}};
    return reader;
}

void reader_free(struct reader *reader) {
    buffer_free(&reader->record.memory);
    free(reader);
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
    struct cursor *cursor = &reader->parser.cursor;
    char *const window = reader->window + FRONT_PAD;
    const size_t kept = reader_unread(reader).size + reader->held,
                 taken = min_size(text.size, WINDOW_SIZE - kept);
    /* Unread text stays in place while there is room, so that many small pushes stay cheap. */
    size_t begin = (size_t)(cursor->at - window);
    if (kept < begin || begin + kept + taken > WINDOW_SIZE) {
        memmove(window, cursor->at, kept);
        begin = 0;
    }
    memcpy(window + begin + kept, text.at, taken);
    reader->held = control_z_tail(window + begin, kept + taken);
    reader->taken = cursor->at = window + begin;
    cursor->end = cursor->at + kept + taken - reader->held;
    return taken;
}

void reader_push_end(struct reader *reader) { reader->parser.cursor.final = true; }

static enum detection find_layout(struct reader *reader) {
    struct parser *parser = &reader->parser;
    if (!reader->headerless && parser->dialect->format != JUDGE_FORMAT) {
        const enum detection header = find_header(&reader->preamble, parser);
        if (header != NOT_FOUND) return header;
    }
    reader->headerless = true;
    const enum detection detection = detect_layout(parser);
    if (detection != FOUND) parser->layout.kind = UNDECIDED;
    return detection;
}

enum event reader_pull(struct reader *reader) {
    struct parser *parser = &reader->parser;
    const enum detection detection =
        parser->layout.kind == UNDECIDED && !parser->finished ? find_layout(reader) : FOUND;
    if (detection == FOUND) return parser_next(parser);
    parser->finished = detection == REFUSED;
    return parser->finished ? BAD_FILE : NEED_INPUT;
}

struct text reader_take_text(struct reader *reader, const char *end) {
    const struct text text = {reader->taken, (size_t)(end - reader->taken)};
    reader->taken = end;
    return text;
}

uint64_t reader_allowance(const struct reader *reader) {
    const struct parser *parser = &reader->parser;
    const struct cursor *cursor = &parser->cursor;
    if (!parser->layout.proven || parser->finished || parser->tokens.column != 0 ||
        parser->tokens.lost || reader->held > 0 || cursor->skipping != NOT_SKIPPING ||
        (cursor->after_cr && cursor->at < cursor->end))
        return 0;
    if (!parser->has_count) return UINT64_MAX;
    return parser->cases < parser->count ? parser->count - parser->cases : 0;
}

void reader_pass(struct reader *reader, struct consumed consumed) {
    struct parser *parser = &reader->parser;
    struct cursor *cursor = &parser->cursor;
    if (cursor->at < cursor->end) cursor->at += consumed.bytes;
    reader->taken = cursor->at;
    parser->tokens.token_line = cursor->line += consumed.lines;
    cursor->mid_line = parser->layout.kind == TOKENS;
    cursor->after_cr = consumed.ends_with_cr;
    parser->cases += consumed.queries;
}
