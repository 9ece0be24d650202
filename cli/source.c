#include "source.h"
#include "util/signatures.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void sniff(struct source *source) {
    struct bytes *bytes = &source->bytes;
    if (bytes_begin_with(bytes, MARK("PK\3\4")))
        bytes_break(bytes, "this is a zip archive, such as an .xlsx workbook; save it as CSV");
    else if (bytes_begin_with(bytes, MARK("\xd0\xcf\x11\xe0")))
        bytes_break(bytes, "this looks like an .xls workbook; save it as CSV");
    else if (bytes_begin_with(bytes, (struct text){FORMAT_MAGIC, MAX_PEEK}))
        bytes_break(bytes, "this is a table, not a file of queries; name it with --tables");
    else if (bytes_take(bytes, MARK("\xff\xfe\0\0")) || bytes_take(bytes, MARK("\0\0\xfe\xff")))
        bytes_break(bytes, "this is UTF-32; save it as UTF-8");
    else if (bytes_take(bytes, MARK("\xff\xfe")))
        source->encoding = UTF16_LITTLE;
    else if (bytes_take(bytes, MARK("\xfe\xff")))
        source->encoding = UTF16_BIG;
    else
        bytes_take(bytes, MARK("\xef\xbb\xbf"));
}

bool source_open(struct source *source, const char *path) {
    const bool standard = strcmp(path, "-") == 0;
    *source = (struct source){.name = shown_path(standard ? "<stdin>" : path)};
    const int file = standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0) {
        complain("cannot open %s: %s", source->name.text, strerror(errno));
        return false;
    }
    bytes_open(&source->bytes, file);
    sniff(source);
    return true;
}

void source_close(struct source *source) { bytes_close(&source->bytes); }

/* The halves of a surrogate pair are written one by one: such text is only ever passed over. */
static char *put_utf8(char *out, uint32_t unit) {
    if (unit < 0x80) {
        *out++ = (char)unit;
        return out;
    }
    if (unit >= 0x800) *out++ = (char)(0xe0 | unit >> 12);
    *out++ = (char)(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3f) : 0xc0 | unit >> 6);
    *out++ = (char)(0x80 | (unit & 0x3f));
    return out;
}

/* Two bytes become three at most, so the units can lie in the back half of `out` itself. */
static struct read_result read_utf16(struct source *source, char *out, size_t room,
                                     enum wait_mode wait) {
    char *const units = out + room / 2;
    const size_t high = source->encoding == UTF16_BIG ? 0 : 1;
    size_t size = source->has_odd_byte ? 1 : 0;
    units[0] = source->odd_byte;
    while (size < 2) {
        const struct read_result got =
            bytes_read(&source->bytes, units + size, room / 2 - size, wait);
        if (got.state == ENDED && size > 0 && units[0] != CONTROL_Z)
            return bytes_break(&source->bytes, "the UTF-16 text ends in the middle of a character");
        if (got.state != READABLE) return got;
        size += got.size;
        source->has_odd_byte = size % 2 == 1;
        source->odd_byte = units[size - 1];
    }
    char *end = out;
    for (size_t i = 0; i + 1 < size; i += 2)
        end = put_utf8(end, (uint32_t)(uint8_t)units[i + high] << 8 | (uint8_t)units[i + 1 - high]);
    return (struct read_result){READABLE, (size_t)(end - out)};
}

struct read_result source_read(struct source *source, char *out, size_t room, enum wait_mode wait) {
    return source->encoding == EIGHT_BIT ? bytes_read(&source->bytes, out, room, wait)
                                         : read_utf16(source, out, room, wait);
}

uint64_t source_size(const struct source *source) {
    struct stat about;
    return source->bytes.regular && fstat(source->bytes.file, &about) == 0 ? (uint64_t)about.st_size
                                                                           : 0;
}

struct buffer read_whole_text(const char *path) {
    enum { LIMIT = 1 << 28 };
    struct source source;
    struct buffer text = {0};
    if (!source_open(&source, path)) exit(EXIT_FAULT);
    for (struct read_result got = {READABLE, 0}; got.state == READABLE;) {
        char block[1 << 14];
        got = source_read(&source, block, sizeof block, WAIT);
        if (got.state == BROKEN) fail("%s: %s", source.name.text, source.bytes.problem.text);
        if (text.size > LIMIT) fail("%s is longer than the limit of 256 MiB", source.name.text);
        append(&text, block, got.size);
    }
    source_close(&source);
    const char *bytes = text.data;
    for (size_t end = text.size;
         end > 0 && (bytes[end - 1] == CONTROL_Z || is_line_end(bytes[end - 1])); end--)
        if (bytes[end - 1] == CONTROL_Z) text.size = end - 1;
    return text;
}

struct extent source_extent(const struct source *source) {
    const struct bytes *bytes = &source->bytes;
    struct stat about;
    if (!bytes->regular || bytes->gunzip || bytes->peeked_size > 0 || bytes->state != READABLE ||
        source->encoding != EIGHT_BIT || fstat(bytes->file, &about) != 0)
        return (struct extent){0, 0};
    const off_t here = lseek(bytes->file, 0, SEEK_CUR);
    return here < 0 ? (struct extent){0, 0} : (struct extent){here, about.st_size};
}

size_t source_fetch(const struct source *source, char *out, struct extent part) {
    const ssize_t got = pread(source->bytes.file, out, (size_t)(part.end - part.begin), part.begin);
    return got < 0 ? 0 : (size_t)got;
}

void source_resume(const struct source *source, off_t offset) {
    lseek(source->bytes.file, offset, SEEK_SET);
}
