#include "reader.h"

/* ---- Pushing text and pulling queries ---- */

struct reader *reader_new(const struct dialect *dialect) {
    struct reader *reader = malloc(sizeof *reader);
    if (!reader) fail("out of memory");
    /* The window is not cleared, since it is large and is always written before it is read. */
    memset(reader, 0, offsetof(struct reader, window) + FRONT_PAD);
    const char *text = reader->taken = reader->window + FRONT_PAD;
    reader->parser = (struct parser){dialect, &reader->record, .layout.columns = no_columns(0),
                                     .cursor = {.at = text, .end = text, .line = 1}};
    return reader;
}

void reader_free(struct reader *reader) {
    buffer_free(&reader->record.memory);
    free(reader);
}

size_t reader_push(struct reader *reader, struct text text) {
    enum { LONGEST_TAIL = 256 };
    struct cursor *cursor = &reader->parser.cursor;
    char *const window = reader->window + FRONT_PAD;
    const size_t kept = reader_unread(reader).size + reader->held,
                 taken = min_size(text.size, WINDOW_SIZE - kept);
    /* To keep small pushes cheap, unread text moves only if it is short or room has run out. */
    size_t begin = (size_t)(cursor->at - window);
    if (kept < begin || begin + kept + taken > WINDOW_SIZE) {
        memmove(window, cursor->at, kept);
        begin = 0;
    }
    memcpy(window + begin + kept, text.at, taken);
    reader->held = control_z_tail((struct text){window + begin, kept + taken}, LONGEST_TAIL);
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
    return parser->finished ? BAD_FILE : PARSER_NEEDS_TEXT;
}

struct text reader_take_text(struct reader *reader, const char *end) {
    const struct text text = text_between(reader->taken, end);
    reader->taken = end;
    return text;
}

uint64_t reader_allowance(const struct reader *reader) {
    const struct parser *parser = &reader->parser;
    const struct cursor *cursor = &parser->cursor;
    if (!parser->layout.proven || parser->finished || parser->tokens.column != 0 ||
        reader->held > 0 || cursor->skipping != NOT_SKIPPING ||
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

/* ---- A file's queries, one at a time ---- */

void query_file_open(struct query_file *file, const struct dialect *dialect, const char *path) {
    if (!source_open(&file->source, path, dialect->list_of_holes ? HOLE_LIST : QUERIES))
        exit(EXIT_FAULT);
    file->reader = reader_new(dialect);
}

void query_file_close(struct query_file *file) {
    reader_free(file->reader);
    source_close(&file->source);
}

_Noreturn static void refuse(const struct query_file *file, uint64_t line, const char *why) {
    print_fault(stderr, file->source.name.text, line, why);
    _Exit(EXIT_FAULT);
}

void refuse_last_query(const struct query_file *file, const char *why) {
    refuse(file, file->reader->parser.entry.line, why);
}

static void refill(struct query_file *file) {
    char text[MAX_LINE / 2];
    const struct read_result got = source_read(&file->source, text, sizeof text, WAIT);
    if (got.state == BROKEN)
        refuse(file, file->reader->parser.cursor.line, file->source.bytes.problem.text);
    reader_push(file->reader, (struct text){text, got.size});
    if (got.state == ENDED) reader_push_end(file->reader);
}

const knight_query *next_query(struct query_file *file) {
    struct reader *reader = file->reader;
    for (;;) {
        const enum event event = reader_pull(reader);
        if (event == QUERY) return &reader->parser.entry.asked.query;
        if (event == FINISHED) return NULL;
        if (event != PARSER_NEEDS_TEXT)
            refuse(file, reader->parser.fault.line, reader->parser.fault.text);
        refill(file);
    }
}
