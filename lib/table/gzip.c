/* Reading and writing gzip tables. The reader drives inflate() itself, because zlib's simpler calls
 * accept a stream that is cut short or followed by junk. The writer makes one gzip member, with no
 * name or date in it, so that equal tables give equal files. */
#define ZLIB_CONST
#include "table.h"

#include <limits.h>
#include <zlib.h>

enum { MAX_RATIO = 1032 }; /* the most that deflate can shrink anything by */

/* Fills `out` from as many gzip members as it takes. Sets *ended if the input ends first. */
static knight_status inflate_into(z_stream *stream, uint8_t *out, size_t size, bool *ended) {
    stream->next_out = out;
    stream->avail_out = (uInt)size;
    while (stream->avail_out > 0 && !*ended) {
        switch (inflate(stream, Z_NO_FLUSH)) {
        case Z_OK: break;
        case Z_STREAM_END:
            for (; stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--)
                stream->next_in++; /* gzip allows zeros as padding. */
            *ended = stream->avail_in == 0;
            if (*ended) break;
            if (!is_gzip(stream->next_in, stream->avail_in)) return KNIGHT_DAMAGED;
            inflateReset(stream);
            break;
        case Z_BUF_ERROR: return KNIGHT_CUT_SHORT;
        case Z_MEM_ERROR: return KNIGHT_NO_MEMORY;
        default: return KNIGHT_DAMAGED;
        }
    }
    return KNIGHT_OK;
}

/* A wrong magic means another kind of file, or damage. Only gzip's checksum at the end of the
 * stream tells which, so this inflates up to 4 MiB more in search of an error. */
static knight_status explain_bad_magic(z_stream *stream, bool *ended) {
    enum { STEP_BYTES = 1 << 12, MOST_STEPS = 1 << 10 };
    uint8_t scratch[STEP_BYTES];
    for (int32_t i = 0; i < MOST_STEPS && !*ended; i++)
        if (inflate_into(stream, scratch, STEP_BYTES, ended) != KNIGHT_OK) return KNIGHT_DAMAGED;
    return KNIGHT_NOT_A_TABLE;
}

static knight_status inflate_table(z_stream *stream, size_t packed_size,
                                   struct table_bytes *inflated) {
    uint8_t envelope[ENVELOPE_SIZE];
    bool ended = false;
    knight_status status = inflate_into(stream, envelope, ENVELOPE_SIZE, &ended);
    if (status != KNIGHT_OK) return status;
    status = knight__check_envelope(envelope, ENVELOPE_SIZE - stream->avail_out);
    if (status == KNIGHT_NOT_A_TABLE) return explain_bad_magic(stream, &ended);
    if (status != KNIGHT_OK) return status;

    /* Room for one byte past the stated length is enough to detect a stream that is too long. */
    const size_t length = load_u32(envelope + AT_LENGTH);
    if (length < ENVELOPE_SIZE) return KNIGHT_DAMAGED;
    if (length > MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
    const size_t room = (length / MAX_RATIO < packed_size ? length : packed_size * MAX_RATIO) + 1;
    uint8_t *bytes = malloc(room);
    if (!bytes) return KNIGHT_NO_MEMORY;
    memcpy(bytes, envelope, ENVELOPE_SIZE);
    status = inflate_into(stream, bytes + ENVELOPE_SIZE, room - ENVELOPE_SIZE, &ended);
    *inflated = (struct table_bytes){bytes, room - stream->avail_out, KNIGHT_INFLATED, bytes};
    return status == KNIGHT_OK && !ended ? KNIGHT_DAMAGED : status;
}

/* The caller releases `inflated`, even after a failure. */
knight_status knight__inflate(const struct table_bytes *packed, struct table_bytes *inflated) {
    z_stream stream = {.next_in = packed->bytes, .avail_in = (uInt)packed->size};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK) return KNIGHT_NO_MEMORY;
    const knight_status status = inflate_table(&stream, packed->size, inflated);
    inflateEnd(&stream);
    return status;
}

enum { MAZE_LEVEL = 3, MEMORY_LEVEL = 8, ANY_SYSTEM = 255 };

knight_status knight_table_gzip(const knight_table *table, void *out, size_t capacity,
                                size_t *size) {
    if (!table || !size || (!out && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    z_stream stream = {.next_in = table->content.bytes,
                       .avail_in = (uInt)table->content.size,
                       .next_out = out,
                       .avail_out = (uInt)min_size(capacity, UINT_MAX)};
    /* A maze's table is a hundred times larger than one of plain boards, and the best level would
     * take longer than the maze's search. */
    const int level = is_maze(table) ? MAZE_LEVEL : Z_BEST_COMPRESSION;
    if (deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        return KNIGHT_NO_MEMORY;
    /* The gzip header gets a checksum too, so that damage to the header is detected. */
    gz_header header = {.os = ANY_SYSTEM, .hcrc = 1};
    deflateSetHeader(&stream, &header);
    const size_t enough = deflateBound(&stream, stream.avail_in);
    const bool whole = capacity > 0 && deflate(&stream, Z_FINISH) == Z_STREAM_END;
    *size = whole ? stream.total_out : enough;
    deflateEnd(&stream);
    return whole ? KNIGHT_OK : KNIGHT_NO_ROOM;
}
