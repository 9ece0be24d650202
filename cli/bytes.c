#include "bytes.h"
#include "util/envelope.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { PACKED_BLOCK = 1 << 16, PORTION = 1 << 20 };

/* Only the end of a member shows whether it was sound. So text is held back until then, or until it
 * fills a portion, and a damaged one is dropped: the same text, however the bytes arrive. */
struct gunzip {
    z_stream stream;
    bool within_member;
    struct text released;
    enum input_state after; /* what follows the text that is released */
    Bytef packed[PACKED_BLOCK], portion[PORTION];
};

struct read_result bytes_break(struct bytes *bytes, const char *problem) {
    bytes->problem = phrase("%s", problem);
    bytes->peeked_size = 0;
    bytes->state = BROKEN;
    return (struct read_result){BROKEN, 0};
}

static bool readable(int file, enum wait_mode wait) {
    return poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, wait == WAIT ? -1 : 0) > 0;
}

static bool has_shrunk(const struct bytes *bytes) {
    struct stat about;
    return bytes->size > 0 && fstat(bytes->file, &about) == 0 && about.st_size < bytes->size;
}

static struct read_result read_file(struct bytes *bytes, void *out, size_t room,
                                    enum wait_mode wait) {
    for (;;) {
        if (!bytes->regular && wait == NO_WAIT && !readable(bytes->file, NO_WAIT))
            return (struct read_result){WOULD_WAIT, 0};
        const ssize_t got = read(bytes->file, out, room);
        if (got == 0 && has_shrunk(bytes))
            return bytes_break(bytes, "the file shrank while it was being read");
        if (got > 0) bytes->offset += got;
        if (got >= 0) return (struct read_result){got > 0 ? READABLE : ENDED, (size_t)got};
        if (errno == EAGAIN)
            readable(bytes->file, wait);
        else if (errno != EINTR)
            return bytes_break(bytes, phrase("cannot read: %s", strerror(errno)).text);
    }
}

static void release_portion(struct gunzip *gunzip) {
    gunzip->released = (struct text){(char *)gunzip->portion, PORTION - gunzip->stream.avail_out};
    gunzip->stream.next_out = gunzip->portion;
    gunzip->stream.avail_out = PORTION;
}

static void end_gzip(struct bytes *bytes, const char *problem) {
    bytes->problem = phrase("%s", problem);
    bytes->gunzip->after = BROKEN;
}

static void inflate_some(struct bytes *bytes) {
    struct gunzip *gunzip = bytes->gunzip;
    z_stream *stream = &gunzip->stream;
    for (; !gunzip->within_member && stream->avail_in > 0 && *stream->next_in == 0;
         stream->avail_in--)
        stream->next_in++; /* padding */
    if (!gunzip->within_member && stream->avail_in == 0) return;
    if (!gunzip->within_member && *stream->next_in != (Bytef)*GZIP_MARK) {
        end_gzip(bytes, "the gzip stream is damaged, or has junk after it");
        return;
    }
    const int status = inflate(stream, Z_NO_FLUSH);
    gunzip->within_member = status != Z_STREAM_END;
    if (status == Z_STREAM_END || stream->avail_out == 0) release_portion(gunzip);
    if (status == Z_STREAM_END)
        inflateReset(stream);
    else if (status == Z_MEM_ERROR)
        end_gzip(bytes, "out of memory");
    else if (status != Z_OK && status != Z_BUF_ERROR)
        end_gzip(bytes, "the gzip stream is damaged; do not trust any answers from it");
}

static struct read_result read_gzip(struct bytes *bytes, char *out, size_t room,
                                    enum wait_mode wait) {
    struct gunzip *gunzip = bytes->gunzip;
    while (gunzip->released.size == 0 && gunzip->after == READABLE) {
        inflate_some(bytes);
        if (gunzip->released.size > 0 || gunzip->stream.avail_in > 0 || gunzip->after != READABLE)
            continue;
        const struct read_result packed = read_file(bytes, gunzip->packed, PACKED_BLOCK, wait);
        gunzip->stream.next_in = gunzip->packed;
        gunzip->stream.avail_in = (uInt)packed.size;
        if (packed.state == ENDED && gunzip->within_member) {
            release_portion(gunzip);
            end_gzip(bytes, "the gzip stream is cut short, unless damage makes it seem so");
        } else if (packed.state != READABLE) {
            return packed;
        }
    }
    const size_t size = min_size(room, gunzip->released.size);
    if (size == 0) return (struct read_result){gunzip->after, 0};
    memcpy(out, gunzip->released.at, size);
    gunzip->released = text_after(gunzip->released, size);
    return (struct read_result){READABLE, size};
}

static struct read_result read_fresh(struct bytes *bytes, char *out, size_t room,
                                     enum wait_mode wait) {
    if (bytes->state != READABLE) return (struct read_result){bytes->state, 0};
    const struct read_result got =
        bytes->gunzip ? read_gzip(bytes, out, room, wait) : read_file(bytes, out, room, wait);
    if (got.state == ENDED) bytes->state = ENDED;
    return got;
}

struct read_result bytes_read(struct bytes *bytes, char *out, size_t room, enum wait_mode wait) {
    const size_t peeked = bytes->peeked_size;
    if (peeked == 0) return read_fresh(bytes, out, room, wait);
    memcpy(out, bytes->peeked, peeked);
    bytes->peeked_size = 0;
    const size_t more =
        room > peeked ? read_fresh(bytes, out + peeked, room - peeked, NO_WAIT).size : 0;
    return (struct read_result){READABLE, peeked + more};
}

bool bytes_begin_with(struct bytes *bytes, struct text mark) {
    while (memcmp(bytes->peeked, mark.at, min_size(bytes->peeked_size, mark.size)) == 0) {
        const size_t have = bytes->peeked_size;
        if (have >= mark.size) return true;
        const struct read_result got =
            read_fresh(bytes, bytes->peeked + have, MAX_PEEK - have, WAIT);
        if (got.state != READABLE) break;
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
    if (bytes->regular) bytes->size = about.st_size;
    if (!bytes_begin_with(bytes, MARK(GZIP_MARK))) return;

    struct gunzip *gunzip = allocate(1, sizeof *gunzip);
    memcpy(gunzip->packed, bytes->peeked, bytes->peeked_size);
    gunzip->stream.next_in = gunzip->packed;
    gunzip->stream.avail_in = (uInt)bytes->peeked_size;
    if (inflateInit2(&gunzip->stream, GZIP_WINDOW) != Z_OK) fail("out of memory");
    bytes->peeked_size = 0;
    bytes->gunzip = gunzip;
    gunzip->stream.avail_out = PORTION;
    gunzip->stream.next_out = gunzip->portion;
}

void bytes_close(struct bytes *bytes) {
    if (bytes->gunzip) inflateEnd(&bytes->gunzip->stream);
    free(bytes->gunzip);
    if (bytes->file != STDIN_FILENO) close(bytes->file);
}

bool bytes_end_broken(struct bytes *bytes) {
    char unwanted[1 << 14];
    struct read_result got = {bytes->gunzip && bytes->regular ? READABLE : ENDED, 0};
    while (got.state == READABLE)
        got = bytes_read(bytes, unwanted, sizeof unwanted, WAIT);
    return got.state == BROKEN;
}
