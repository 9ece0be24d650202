#include "source.h"
#include "util/envelope.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

/* ---- Bytes, inflated if they are gzip ---- */

enum { PACKED_BLOCK = 1 << 16, HELD_SIZE = 1 << 20 };

/* Only the checksum at the end of a gzip member shows whether the member is sound. So its text is
 * held back until the member ends or HELD_SIZE bytes have gathered, and on damage the held text is
 * dropped. The text that comes out is thus the same however the bytes arrive. */
struct gunzip {
    z_stream stream;
    bool within_member;
    struct text released;
    enum input_state after; /* the state to report once the released text is read */
    Bytef packed[PACKED_BLOCK], held[HELD_SIZE];
};

static struct read_result mark_broken(struct bytes *bytes, const char *problem) {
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
            return mark_broken(bytes, "the file shrank while it was being read");
        if (got > 0) bytes->offset += got;
        if (got >= 0) return (struct read_result){got > 0 ? READABLE : ENDED, (size_t)got};
        if (errno == EAGAIN)
            readable(bytes->file, wait);
        else if (errno != EINTR)
            return mark_broken(bytes, phrase("cannot read: %s", strerror(errno)).text);
    }
}

static void release_held(struct gunzip *gunzip) {
    gunzip->released = (struct text){(char *)gunzip->held, HELD_SIZE - gunzip->stream.avail_out};
    gunzip->stream.next_out = gunzip->held;
    gunzip->stream.avail_out = HELD_SIZE;
}

static void fail_gzip(struct bytes *bytes, const char *problem) {
    bytes->problem = phrase("%s", problem);
    bytes->gunzip->after = BROKEN;
}

static void inflate_some(struct bytes *bytes) {
    struct gunzip *gunzip = bytes->gunzip;
    z_stream *stream = &gunzip->stream;
    const bool between = !gunzip->within_member;
    for (; between && stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--)
        stream->next_in++; /* Zero bytes may pad a member. */
    if (between && stream->avail_in == 0) return;
    if (between && *stream->next_in != (Bytef)*GZIP_MARK) {
        fail_gzip(bytes, "the gzip stream is damaged, or has junk after it");
        return;
    }
    const int status = inflate(stream, Z_NO_FLUSH);
    gunzip->within_member = status != Z_STREAM_END;
    if (status == Z_STREAM_END || stream->avail_out == 0) release_held(gunzip);
    if (status == Z_STREAM_END)
        inflateReset(stream);
    else if (status == Z_MEM_ERROR)
        fail_gzip(bytes, "out of memory");
    else if (status != Z_OK && status != Z_BUF_ERROR)
        fail_gzip(bytes, "the gzip stream is damaged; do not trust any answers from it");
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
            release_held(gunzip);
            fail_gzip(bytes, "the gzip stream is cut short or damaged");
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

static struct read_result read_past_peeked(struct bytes *bytes, char *out, size_t room,
                                           enum wait_mode wait) {
    if (bytes->state != READABLE) return (struct read_result){bytes->state, 0};
    const struct read_result got =
        bytes->gunzip ? read_gzip(bytes, out, room, wait) : read_file(bytes, out, room, wait);
    if (got.state == ENDED) bytes->state = ENDED;
    return got;
}

/* `room` must be at least MAX_PEEK. */
static struct read_result bytes_read(struct bytes *bytes, char *out, size_t room,
                                     enum wait_mode wait) {
    const size_t peeked = bytes->peeked_size;
    if (peeked == 0) return read_past_peeked(bytes, out, room, wait);
    memcpy(out, bytes->peeked, peeked);
    bytes->peeked_size = 0;
    const size_t more =
        room > peeked ? read_past_peeked(bytes, out + peeked, room - peeked, NO_WAIT).size : 0;
    return (struct read_result){READABLE, peeked + more};
}

/* Tells whether the bytes begin with `mark`, in which a ? stands for any digit. The function waits
 * for a byte only while the mark can still match. */
static bool bytes_begin_with(struct bytes *bytes, struct text mark) {
    for (size_t i = 0; i < mark.size; i++) {
        char *const next = bytes->peeked + i;
        if (i == bytes->peeked_size)
            bytes->peeked_size += read_past_peeked(bytes, next, MAX_PEEK - i, WAIT).size;
        if (i >= bytes->peeked_size || !(mark.at[i] == '?' ? is_digit(*next) : *next == mark.at[i]))
            return false;
    }
    return true;
}

/* Drops `mark` if the bytes begin with it, and tells whether they did. */
static bool bytes_take(struct bytes *bytes, const char *mark) {
    if (!bytes_begin_with(bytes, text_of(mark))) return false;
    bytes->peeked_size -= strlen(mark);
    memmove(bytes->peeked, bytes->peeked + strlen(mark), bytes->peeked_size);
    return true;
}

/* Gives `file` to a zeroed struct bytes, and waits until it is known whether the file is gzip. */
static void bytes_open(struct bytes *bytes, int file) {
    struct stat about;
    bytes->file = file;
    bytes->regular = fstat(file, &about) == 0 && S_ISREG(about.st_mode);
    if (bytes->regular) bytes->size = about.st_size;
    if (!bytes_begin_with(bytes, text_of(GZIP_MARK))) return;

    struct gunzip *gunzip = allocate(1, sizeof *gunzip);
    memcpy(gunzip->packed, bytes->peeked, bytes->peeked_size);
    gunzip->stream.next_in = gunzip->packed;
    gunzip->stream.avail_in = (uInt)bytes->peeked_size;
    if (inflateInit2(&gunzip->stream, GZIP_WINDOW) != Z_OK) fail("out of memory");
    bytes->peeked_size = 0;
    bytes->gunzip = gunzip;
    gunzip->stream.avail_out = HELD_SIZE;
    gunzip->stream.next_out = gunzip->held;
}

bool gzip_proves_damaged(struct bytes *bytes) {
    char unwanted[1 << 14];
    struct read_result got = {bytes->gunzip && bytes->regular ? READABLE : ENDED, 0};
    while (got.state == READABLE)
        got = bytes_read(bytes, unwanted, sizeof unwanted, WAIT);
    return got.state == BROKEN;
}

/* ---- Opening: other kinds of file, and byte-order marks ---- */

#define SIGNATURE(mark, problem)                                                                   \
    { {mark, sizeof(mark) - 1}, problem }
#define COMPRESSED_BY(program)                                                                     \
    "this is compressed by " program "; pipe it through `" program                                 \
    " -dc`, as only gzip is read directly"

static const struct {
    struct text mark;
    const char *problem;
} foreign_files[] = {
    SIGNATURE("PK\3\4", "this is a zip archive, such as an .xlsx workbook; save it as CSV"),
    SIGNATURE("\xd0\xcf\x11\xe0", "this looks like an .xls workbook; save it as CSV"),
    SIGNATURE("\3757zX", COMPRESSED_BY("xz")),
    SIGNATURE("BZh?1AY", COMPRESSED_BY("bzip2")),
    SIGNATURE("BZh?\x17", COMPRESSED_BY("bzip2")), /* An empty file was compressed. */
    SIGNATURE("\x28\xb5\x2f\xfd", COMPRESSED_BY("zstd")),
    SIGNATURE("\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
    SIGNATURE("\0\0\xfe\xff", "this is UTF-32; save it as UTF-8"),
};

static void read_signature(struct source *source, enum content content) {
    struct bytes *bytes = &source->bytes;
    const char *hint = content == QUERIES ? "; name it with --tables" : "";
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (bytes_begin_with(bytes, foreign_files[i].mark))
            mark_broken(bytes, foreign_files[i].problem);
    if (bytes_begin_with(bytes, (struct text){FORMAT_MAGIC, 4}))
        mark_broken(bytes, phrase("this is a table, not %s%s", content_name(content), hint).text);
    else if (bytes_take(bytes, "\xff\xfe"))
        source->encoding = UTF16_LITTLE;
    else if (bytes_take(bytes, "\xfe\xff"))
        source->encoding = UTF16_BIG;
    else if (bytes_take(bytes, UTF8_MARK))
        source->encoding = MARKED_UTF8;
    if (source->encoding <= MARKED_UTF8) return;
    source->decoder = iconv_open("UTF-8", source->encoding == UTF16_BIG ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)source->decoder == -1)
        fail("cannot read the UTF-16 of %s: %s", source->name.text,
             errno == EINVAL ? "this system's iconv lacks UTF-16, as a static build does without "
                               "glibc's gconv modules; save the file as UTF-8"
                             : strerror(errno));
}

bool source_open(struct source *source, const char *path, enum content content) {
    *source = (struct source){.name = input_name(path)};
    note_input(path, content);
    const int file = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0) {
        complain("cannot open %s: %s", source->name.text, strerror(errno));
        return false;
    }
    bytes_open(&source->bytes, file);
    read_signature(source, content);
    return true;
}

void source_close(struct source *source) {
    struct bytes *bytes = &source->bytes;
    if (bytes->gunzip) inflateEnd(&bytes->gunzip->stream);
    free(bytes->gunzip);
    if (source->encoding > MARKED_UTF8) iconv_close(source->decoder);
    if (bytes->file != STDIN_FILENO) close(bytes->file);
}

/* ---- Reading text, with UTF-16 turned into UTF-8 ---- */

/* The units are read into the back half of `out`, and the UTF-8 is written into its front half. A
 * unit of two bytes becomes at most three, so the units may fill a third of `out`. */
static struct read_result read_utf16(struct source *source, char *out, size_t room,
                                     enum wait_mode wait) {
    char *end = out;
    while (end == out) {
        char *units = out + room / 2;
        size_t size = source->unfinished_size, left = room / 2;
        memcpy(units, source->unfinished, size);
        const size_t most = room / 3 - size;
        const struct read_result got = bytes_read(&source->bytes, units + size, most, wait);
        if (got.state == ENDED && size > 0 && !(size == 1 && *units == CONTROL_Z))
            return mark_broken(&source->bytes, "the UTF-16 text ends in the middle of a character");
        if (got.state != READABLE) return got;
        size += got.size;
        if (iconv(source->decoder, &units, &size, &end, &left) == (size_t)-1 && errno != EINVAL) {
            const struct read_result broken =
                mark_broken(&source->bytes, "the UTF-16 text has half of a surrogate pair");
            return end > out ? (struct read_result){READABLE, (size_t)(end - out)} : broken;
        }
        memcpy(source->unfinished, units, size);
        source->unfinished_size = size;
    }
    return (struct read_result){READABLE, (size_t)(end - out)};
}

struct read_result source_read(struct source *source, char *out, size_t room, enum wait_mode wait) {
    return source->encoding <= MARKED_UTF8 ? bytes_read(&source->bytes, out, room, wait)
                                           : read_utf16(source, out, room, wait);
}

size_t control_z_tail(struct text text, size_t longest) {
    size_t tail = 0;
    for (size_t back = 1; back <= min_size(text.size, longest); back++) {
        const char c = text.at[text.size - back];
        if (c != CONTROL_Z && !is_line_end(c)) break;
        if (c == CONTROL_Z) tail = back;
    }
    return tail;
}

struct buffer read_whole_text(const char *path, enum content content) {
    enum { LIMIT = 1 << 28 };
    struct source source;
    struct buffer text = {0};
    if (!source_open(&source, path, content)) exit(EXIT_FAULT);
    for (struct read_result got = {READABLE, 0}; got.state == READABLE;) {
        char block[1 << 14];
        got = source_read(&source, block, sizeof block, WAIT);
        if (got.state == BROKEN) fail("%s: %s", source.name.text, source.bytes.problem.text);
        if (text.size > LIMIT) fail("%s is longer than the limit of 256 MiB", source.name.text);
        append(&text, block, got.size);
    }
    source_close(&source);
    text.size -= control_z_tail((struct text){text.data, text.size}, SIZE_MAX);
    return text;
}

/* ---- Fetching parts of a regular file ---- */

struct extent source_extent(const struct source *source) {
    const struct bytes *bytes = &source->bytes;
    struct stat about;
    if (!bytes->regular || bytes->gunzip || bytes->peeked_size > 0 || bytes->state != READABLE ||
        source->encoding > MARKED_UTF8 || fstat(bytes->file, &about) != 0)
        return (struct extent){0, 0};
    const off_t here = lseek(bytes->file, 0, SEEK_CUR);
    return here < 0 ? (struct extent){0, 0} : (struct extent){here, about.st_size};
}

size_t source_fetch(const struct source *source, char *out, struct extent part) {
    const ssize_t got = pread(source->bytes.file, out, (size_t)(part.end - part.begin), part.begin);
    return got < 0 ? 0 : (size_t)got;
}

void source_resume(struct source *source, off_t offset) {
    source->bytes.offset = lseek(source->bytes.file, offset, SEEK_SET);
}
