/* A table's envelope is its first 20 bytes, alike in every format. gzip's mark is here too. */
#ifndef UTIL_ENVELOPE_H
#define UTIL_ENVELOPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FORMAT_MAGIC "\x89KTB\r\n\x1a\n"
#define GZIP_MARK "\x1f\x8b"

enum { MAGIC_SIZE = 8, AT_CHECKSUM = 8, AT_LENGTH = 12, AT_VERSION = 16, ENVELOPE_SIZE = 20 };

enum {
    PLAIN_FORMAT = 1,      /* plain boards, for a single leaper */
    PAIRS_FORMAT = 2,      /* a maze, by pairs of groups */
    GRID_PAIRS_FORMAT = 3, /* the same, for the grid8 pieces */
    HUB_FORMAT = 4,        /* a maze, by hubs */
    JOINED_FORMAT = 5,     /* plain boards, for several leapers joined */
    NEWEST_FORMAT = JOINED_FORMAT
};

static inline bool is_maze_format(uint64_t format) {
    return format >= PAIRS_FORMAT && format <= HUB_FORMAT;
}

enum { GZIP_WINDOW = 16 + 15 }; /* zlib's windowBits: a gzip wrapper, and the largest window */

static inline bool is_gzip(const uint8_t *bytes, size_t size) {
    return size >= 2 && bytes[0] == (uint8_t)GZIP_MARK[0] && bytes[1] == (uint8_t)GZIP_MARK[1];
}

#endif
