/* Compressing a table. */
#ifndef CLI_GZIP_H
#define CLI_GZIP_H

#include "util/buffer.h"

/* Appends one gzip member, with no name or date in it. False if memory is out. */
bool gzip_append(struct buffer *packed, const void *bytes, size_t size);

#endif
