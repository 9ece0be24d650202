#include "query_file.h"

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
        const uint32_t warned = reader->warnings.raised;
        const enum event event = reader_pull(reader);
        print_warnings(stderr, file->source.name.text, &reader->warnings, warned);
        if (event == QUERY) return &reader->parser.entry.asked.query;
        if (event == FINISHED) return NULL;
        if (event != NEED_INPUT) refuse(file, reader->parser.fault.line, reader->parser.fault.text);
        refill(file);
    }
}
