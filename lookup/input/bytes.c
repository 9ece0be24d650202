#include "bytes.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { PACKED_BLOCK = 1 << 16, GZIP_ONLY = 16 + MAX_WBITS };

struct gunzip {
    z_stream stream;
    bool within_member;
    Bytef packed[PACKED_BLOCK];
};

struct delivery bytes_break(struct bytes *bytes, const char *problem) {
    bytes->problem = phrase("%s", problem);
    bytes->peeked_size = 0;
    bytes->state = BROKEN;
    return (struct delivery){BROKEN, 0};
}

static bool readable(int file, enum patience patience) {
    return poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, patience == WAIT ? -1 : 0) > 0;
}

static struct delivery read_file(struct bytes *bytes, void *out, size_t room,
                                 enum patience patience) {
    for (;;) {
        if (!bytes->regular && patience == NO_WAIT && !readable(bytes->file, NO_WAIT))
            return (struct delivery){WOULD_WAIT, 0};
        const ssize_t got = read(bytes->file, out, room);
        if (got >= 0) return (struct delivery){got > 0 ? FLOWING : ENDED, (size_t)got};
        if (errno == EAGAIN)
            readable(bytes->file, patience);
        else if (errno != EINTR)
            return bytes_break(bytes, phrase("cannot read: %s", strerror(errno)).text);
    }
}

/* What comes before a cut is sound, and is delivered. What comes just before damage is not. */
static struct delivery read_gzip(struct bytes *bytes, char *out, size_t room,
                                 enum patience patience) {
    struct gunzip *gunzip = bytes->gunzip;
    z_stream *stream = &gunzip->stream;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)room;
    for (;;) {
        gunzip->within_member |= stream->avail_in > 0;
        const int status = gunzip->within_member ? inflate(stream, Z_NO_FLUSH) : Z_OK;
        const struct delivery inflated = {FLOWING, room - stream->avail_out};
        if (status == Z_STREAM_END) {
            gunzip->within_member = false;
            inflateReset(stream);
            if (inflated.size > 0) return inflated;
        } else if (status != Z_OK && status != Z_BUF_ERROR) {
            return bytes_break(bytes, status == Z_MEM_ERROR
                                          ? "out of memory"
                                          : "the gzip stream is damaged, here or further on");
        }
        if (stream->avail_out == 0) return inflated;
        if (stream->avail_in > 0) continue;

        const struct delivery packed =
            read_file(bytes, gunzip->packed, PACKED_BLOCK, inflated.size > 0 ? NO_WAIT : patience);
        stream->next_in = gunzip->packed;
        stream->avail_in = (uInt)packed.size;
        if (packed.flow == FLOWING) continue;
        if (inflated.size > 0) return inflated;
        if (packed.flow != ENDED || !gunzip->within_member) return packed;
        return bytes_break(bytes, "the gzip stream is cut short");
    }
}

static struct delivery read_fresh(struct bytes *bytes, char *out, size_t room,
                                  enum patience patience) {
    if (bytes->state != FLOWING) return (struct delivery){bytes->state, 0};
    const struct delivery got = bytes->gunzip ? read_gzip(bytes, out, room, patience)
                                              : read_file(bytes, out, room, patience);
    if (got.flow == ENDED) bytes->state = ENDED;
    return got;
}

struct delivery bytes_read(struct bytes *bytes, char *out, size_t room, enum patience patience) {
    const size_t peeked = bytes->peeked_size;
    if (peeked == 0) return read_fresh(bytes, out, room, patience);
    memcpy(out, bytes->peeked, peeked);
    bytes->peeked_size = 0;
    const size_t more =
        room > peeked ? read_fresh(bytes, out + peeked, room - peeked, NO_WAIT).size : 0;
    return (struct delivery){FLOWING, peeked + more};
}

bool bytes_begin_with(struct bytes *bytes, struct text mark) {
    while (memcmp(bytes->peeked, mark.at, min_size(bytes->peeked_size, mark.size)) == 0) {
        const size_t have = bytes->peeked_size;
        if (have >= mark.size) return true;
        const struct delivery got = read_fresh(bytes, bytes->peeked + have, MAX_PEEK - have, WAIT);
        if (got.flow != FLOWING) break;
        bytes->peeked_size += got.size;
    }
    return false;
}

bool bytes_take(struct bytes *bytes, struct text mark) {
    if (!bytes_begin_with(bytes, mark)) return false;
    bytes->peeked_size -= mark.size;
    memmove(bytes->peeked, bytes->peeked + mark.size, bytes->peeked_size);
    return true;
}

void bytes_open(struct bytes *bytes, int file) {
    struct stat about;
    *bytes =
        (struct bytes){.file = file, .regular = fstat(file, &about) == 0 && S_ISREG(about.st_mode)};
    if (!bytes_begin_with(bytes, MARK("\x1f\x8b"))) return;

    struct gunzip *gunzip = allocate(1, sizeof *gunzip);
    memcpy(gunzip->packed, bytes->peeked, bytes->peeked_size);
    gunzip->stream.next_in = gunzip->packed;
    gunzip->stream.avail_in = (uInt)bytes->peeked_size;
    if (inflateInit2(&gunzip->stream, GZIP_ONLY) != Z_OK) fail("out of memory");
    bytes->peeked_size = 0;
    bytes->gunzip = gunzip;
}

void bytes_close(struct bytes *bytes) {
    if (bytes->gunzip) inflateEnd(&bytes->gunzip->stream);
    free(bytes->gunzip);
    if (bytes->file != STDIN_FILENO) close(bytes->file);
}
