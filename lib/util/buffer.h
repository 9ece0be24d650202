/* A growing array of bytes. A buffer that is all zero is empty and ready for use. */
#ifndef UTIL_BUFFER_H
#define UTIL_BUFFER_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

struct buffer {
    void *data;
    size_t size, capacity;
};

/* Makes room for `capacity` bytes in all. If memory runs out, returns false and changes nothing. */
static inline bool buffer_reserve(struct buffer *buffer, size_t capacity) {
    enum { LEAST_GROWTH = 256 };
    if (buffer->data && capacity <= buffer->capacity) return true;
    const size_t roomy = buffer->capacity + buffer->capacity / 2 + LEAST_GROWTH;
    if (capacity < roomy) capacity = roomy;
    /* The capacity can be 0 only if the sum above overflowed. */
    void *data = capacity > 0 ? realloc(buffer->data, capacity) : NULL;
    if (!data) return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

/* Adds `size` unset bytes at the end and returns them, or returns NULL if memory runs out. */
static inline void *buffer_extend(struct buffer *buffer, size_t size) {
    if (!buffer_reserve(buffer, buffer->size + size)) return NULL;
    buffer->size += size;
    return (char *)buffer->data + buffer->size - size;
}

static inline bool buffer_append(struct buffer *buffer, const void *bytes, size_t size) {
    void *end = buffer_extend(buffer, size);
    if (end && size > 0) memcpy(end, bytes, size);
    return end != NULL;
}

/* Adds `size` unset bytes at the front and returns them, or returns NULL if memory runs out. */
static inline void *buffer_extend_front(struct buffer *buffer, size_t size) {
    if (!buffer_extend(buffer, size)) return NULL;
    memmove((char *)buffer->data + size, buffer->data, buffer->size - size);
    return buffer->data;
}

static inline void buffer_swap(struct buffer *a, struct buffer *b) {
    const struct buffer first = *a;
    *a = *b;
    *b = first;
}

static inline void buffer_free(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){0};
}

#endif
