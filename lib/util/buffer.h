/* Bytes that grow. */
#ifndef UTIL_BUFFER_H
#define UTIL_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

struct buffer {
    void *data;
    size_t size, capacity;
};

/* Makes room for `capacity` bytes in all. False if memory is out; the buffer is then unchanged. */
bool buffer_reserve(struct buffer *buffer, size_t capacity);

/* Adds `size` bytes at the end, and returns them unset; NULL if memory is out. */
void *buffer_extend(struct buffer *buffer, size_t size);

bool buffer_append(struct buffer *buffer, const void *bytes, size_t size);
void buffer_free(struct buffer *buffer);

#endif
