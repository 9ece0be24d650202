/* The first bytes by which a table and a gzip stream are recognised. */
#ifndef UTIL_SIGNATURES_H
#define UTIL_SIGNATURES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FORMAT_MAGIC "\x89KTB\r\n\x1a\n"
#define GZIP_MARK "\x1f\x8b"

enum { GZIP_WINDOW = 16 + 15 }; /* zlib's windowBits: a gzip wrapper, and the largest window */

static inline bool is_gzip(const uint8_t *bytes, size_t size) {
    return size >= 2 && bytes[0] == (uint8_t)GZIP_MARK[0] && bytes[1] == (uint8_t)GZIP_MARK[1];
}

#endif
