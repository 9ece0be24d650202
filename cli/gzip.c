#define ZLIB_CONST
#include "gzip.h"
#include "util/signatures.h"

#include <zlib.h>

enum { MEMORY_LEVEL = 8, STEP = 1 << 16, ANY_SYSTEM = 255 };

bool gzip_append(struct buffer *packed, const void *bytes, size_t size) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    /* The header gets a checksum too, so that damage to it does not pass unseen. */
    gz_header header = {.os = ANY_SYSTEM, .hcrc = 1};
    int status = deflateSetHeader(&stream, &header);
    while (status == Z_OK && (stream.next_out = buffer_extend(packed, STEP)) != NULL) {
        stream.avail_out = STEP;
        status = deflate(&stream, Z_FINISH);
        packed->size -= stream.avail_out;
    }
    deflateEnd(&stream);
    return status == Z_STREAM_END;
}
