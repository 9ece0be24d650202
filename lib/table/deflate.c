/* A table's bytes as one gzip member, with no name or date in it. */
#define ZLIB_CONST
#include "table.h"

#include <limits.h>
#include <zlib.h>

enum { MAZE_LEVEL = 3, MEMORY_LEVEL = 8, ANY_SYSTEM = 255 };

knight_status knight_table_gzip(const knight_table *table, void *out, size_t capacity,
                                size_t *size) {
    if (!table || !size || (!out && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    z_stream stream = {.next_in = table->content.bytes,
                       .avail_in = (uInt)table->content.size,
                       .next_out = out,
                       .avail_out = (uInt)min_size(capacity, UINT_MAX)};
    /* A maze's table is a hundred times larger, and the best level would take longer than its
     * search. */
    const int level = is_maze(table) ? MAZE_LEVEL : Z_BEST_COMPRESSION;
    if (deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        return KNIGHT_NO_MEMORY;
    /* The header gets a checksum too, so that damage to it does not pass unseen. */
    gz_header header = {.os = ANY_SYSTEM, .hcrc = 1};
    deflateSetHeader(&stream, &header);
    const size_t enough = deflateBound(&stream, stream.avail_in);
    const bool whole = capacity > 0 && deflate(&stream, Z_FINISH) == Z_STREAM_END;
    *size = whole ? stream.total_out : enough;
    deflateEnd(&stream);
    return whole ? KNIGHT_OK : KNIGHT_NO_ROOM;
}
