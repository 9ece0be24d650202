#include "writer.h"
#include "system.h"
#include "util/geometry.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

struct writer *standard_output(void) {
    static struct writer writer; /* An initialiser would put the whole buffer in the executable. */
    if (writer.file != STDOUT_FILENO) writer.file = STDOUT_FILENO;
    return &writer;
}

_Noreturn static void fail_to_write(const char *path) {
    const int cause = errno;
    if (cause == EPIPE && !path) _Exit(EXIT_DONE);
    complain("cannot write %s: %s", path ? shown_path(path).text : "to standard output",
             strerror(cause));
    _Exit(EXIT_FAULT);
}

struct writer *writer_open(const char *path) {
    if (strcmp(path, "-") == 0) return standard_output();
    struct writer *writer = allocate(1, sizeof *writer);
    writer->path = path;
    writer->file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (writer->file < 0) fail_to_write(path);
    return writer;
}

void writer_close(struct writer *writer) {
    writer_flush(writer);
    if (!writer->path) return;
    if (close(writer->file) != 0) fail_to_write(writer->path);
    free(writer);
}

static void write_out(const struct writer *writer, struct text text) {
    if (writer->before_writing && text.size > 0) writer->before_writing();
    if (!write_all(writer->file, text.at, text.size)) fail_to_write(writer->path);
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
        writer_keep(writer,
                    (char *)memcpy(writer_room(writer, text.size), text.at, text.size) + text.size);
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
