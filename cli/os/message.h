/* Messages and exit statuses. */
#ifndef OS_MESSAGE_H
#define OS_MESSAGE_H

#include "util/buffer.h"

#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

enum exit_status { EXIT_DONE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2 };

/* Names the program in messages, and makes a file-size limit a failed write, not a signal. */
void program_start(const char *name);

/* Makes `fail` call `flush` first, so that the answers so far come before the message. */
void call_before_failing(void (*flush)(void));

PRINTF_LIKE(1) void complain(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

/* calloc and buffer_append that end the run when memory is out. */
void *allocate(size_t count, size_t size);
void append(struct buffer *buffer, const void *bytes, size_t size);

/* Text returned by value, for use within one expression: fail("%s", quoted(word).text). */
struct phrase {
    char text[256];
};

struct long_phrase {
    char text[4096];
};

PRINTF_LIKE(1) struct phrase phrase(const char *format, ...);
PRINTF_LIKE(1) struct long_phrase long_phrase(const char *format, ...);

/* A user's text made safe to show: in quotes, cut if long, and with control bytes escaped. */
struct phrase quoted_bytes(const char *text, size_t size);
struct phrase quoted(const char *text);

/* A file's name, with control bytes escaped. */
struct long_phrase shown_path(const char *path);

/* The same, quoted if a shell would need that. */
struct long_phrase shell_word(const char *path);

/* 1234567 as 1,234,567. */
struct phrase grouped(uint64_t number);

static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

#endif
