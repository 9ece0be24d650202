#include "writer.h"
#include "files.h"
#include "system.h"
#include "util/geometry.h"

#include <errno.h>
#include <unistd.h>

static void flush_standard_output(void) { writer_flush(standard_output()); }

struct writer *standard_output(void) {
    static struct writer writer; /* An initialiser would put the whole buffer in the executable. */
    if (writer.file != STDOUT_FILENO) {
        writer.file = STDOUT_FILENO;
        call_before_failing(flush_standard_output);
    }
    return &writer;
}

int program_finish(enum exit_status status) {
    flush_standard_output();
    return (int)status;
}

struct writer *writer_open(const char *path) {
    if (strcmp(path, "-") == 0) return standard_output();
    struct writer *writer = allocate(1, sizeof *writer);
    writer->path = path;
    return writer;
}

void writer_close(struct writer *writer) {
    writer_flush(writer);
    if (!writer->path) return;
    save_file(writer->path, writer->content.data, writer->content.size);
    buffer_free(&writer->content);
    free(writer);
}

static void write_out(struct writer *writer, struct text text) {
    if (writer->before_writing && text.size > 0) writer->before_writing();
    if (writer->path) {
        append(&writer->content, text.at, text.size);
    } else if (!write_all(writer->file, text.at, text.size)) {
        if (errno == EPIPE) _Exit(EXIT_DONE);
        complain("cannot write to standard output: %s", strerror(errno));
        _Exit(EXIT_FAULT);
    }
}

void writer_flush(struct writer *writer) {
    write_out(writer, (struct text){writer->bytes, writer->used});
    writer->used = 0;
}

void write_text(struct writer *writer, struct text text) {
    enum { WORTH_A_WRITE = WRITER_SIZE / 8 };
    if (text.size >= WORTH_A_WRITE) {
        writer_flush(writer);
        write_out(writer, text);
    } else if (text.size > 0) {
        writer_keep(writer, put_text(writer_room(writer, text.size), text));
    }
}

void write_format(struct writer *writer, const char *format, ...) {
    enum { ROOM = 1 << 14 };
    char *out = writer_room(writer, ROOM);
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(out, ROOM, format, arguments);
    va_end(arguments);
    writer_keep(writer, out + min_size((size_t)max32(size, 0), ROOM - 1));
}
