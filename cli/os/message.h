/* Messages and exit statuses. */
#ifndef OS_MESSAGE_H
#define OS_MESSAGE_H

#include "text.h"
#include "util/buffer.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

/* Formats the arguments of a PRINTF_LIKE function into an array, and cuts what does not fit. */
#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

enum exit_status { EXIT_DONE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2 };

/* Names the program in messages, ignores SIGXFSZ, and reserves closed standard descriptors. */
void program_start(const char *name);

/* Makes `fail` call `flush` first, so that the answers so far come before the message. */
void call_before_failing(void (*flush)(void));

/* All three print a line on standard error. `fail` and `fail_usage` then end the run. */
PRINTF_LIKE(1) void complain(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

/* `allocate` is calloc and `append` is buffer_append, but both end the run when memory is out. */
void *allocate(size_t count, size_t size);
void append(struct buffer *buffer, const void *bytes, size_t size);

/* A phrase is text that is returned by value, as in fail("%s", quoted(word).text). */
struct phrase {
    char text[256];
};

struct long_phrase {
    char text[4096];
};

PRINTF_LIKE(1) struct phrase phrase(const char *format, ...);
PRINTF_LIKE(1) struct long_phrase long_phrase(const char *format, ...);

/* Both put a user's text in quotes, cut it if long, and escape what a terminal would hide. */
struct phrase quoted_text(struct text text);
struct phrase quoted(const char *text);

/* Returns a path with its control bytes escaped. */
struct long_phrase shown_path(const char *path);

/* Returns a path with its control bytes escaped, and in quotes if a shell would need them. */
struct long_phrase shell_word(const char *path);

/* Returns a number with commas: 1234567 gives 1,234,567. */
struct phrase grouped(uint64_t number);

static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

#endif
