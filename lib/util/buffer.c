#include "buffer.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 256 };

bool buffer_reserve(struct buffer *buffer, size_t capacity) {
    if (buffer->data && capacity <= buffer->capacity) return true;
    const size_t roomy = buffer->capacity + buffer->capacity / 2 + LEAST_CAPACITY;
    if (capacity < roomy) capacity = roomy;
    void *data = realloc(buffer->data, capacity);
    if (!data) return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void *buffer_extend(struct buffer *buffer, size_t size) {
    if (!buffer_reserve(buffer, buffer->size + size)) return NULL;
    buffer->size += size;
    return (char *)buffer->data + buffer->size - size;
}

bool buffer_append(struct buffer *buffer, const void *bytes, size_t size) {
    void *end = buffer_extend(buffer, size);
    if (end && size > 0) memcpy(end, bytes, size);
    return end != NULL;
}

void buffer_free(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){0};
}
