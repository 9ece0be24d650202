/* Buffered output. The programs print through a writer, because stdio loses text on a non-blocking
 * pipe. A failed write ends the run, quietly if the reader has closed the pipe. */
#ifndef OS_WRITER_H
#define OS_WRITER_H

#include "message.h"

enum { WRITER_SIZE = 1 << 17 };

struct writer {
    int file;
    const char *path;             /* the file to save, or NULL for standard output */
    struct buffer content;        /* the text gathered for `path` */
    void (*before_writing)(void); /* a check that may end the run, or NULL */
    size_t used;
    char bytes[WRITER_SIZE];
};

struct writer *standard_output(void);

/* Flushes standard output and returns `status`. A failed write ends the run instead. */
int program_finish(enum exit_status status);

/* The text for `path` is gathered in memory, and writer_close saves it. The path `-` gives standard
 * output, which writer_close only flushes. */
struct writer *writer_open(const char *path);
void writer_close(struct writer *writer);

void writer_flush(struct writer *writer);
void write_text(struct writer *writer, struct text text);
/* The formatted text must be shorter than 16 KiB. */
PRINTF_LIKE(2) void write_format(struct writer *writer, const char *format, ...);

#define print(...) write_format(standard_output(), __VA_ARGS__)

/* Returns room for `size` bytes. Write there, and then pass the end to writer_keep. */
static inline char *writer_room(struct writer *writer, size_t size) {
    if (WRITER_SIZE - writer->used < size) writer_flush(writer);
    return writer->bytes + writer->used;
}

static inline void writer_keep(struct writer *writer, const char *end) {
    writer->used = (size_t)(end - writer->bytes);
}

#endif
