#include "source.h"
#include "util/envelope.h"
#include "util/little_endian.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
    SIGNATURE("BZh9", COMPRESSED_BY("bzip2")),
    SIGNATURE("BZh1", COMPRESSED_BY("bzip2")),
    SIGNATURE("\x28\xb5\x2f\xfd", COMPRESSED_BY("zstd")),
    SIGNATURE("\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
    SIGNATURE("\0\0\xfe\xff", "this is UTF-32; save it as UTF-8"),
};

static void read_signature(struct source *source, enum content content) {
    struct bytes *bytes = &source->bytes;
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++)
        if (bytes_begin_with(bytes, foreign_files[i].mark))
            bytes_break(bytes, foreign_files[i].problem);
    if (bytes_begin_with(bytes, (struct text){FORMAT_MAGIC, MAX_PEEK}))
        bytes_break(bytes, phrase("this is a table, not %s%s", content_name(content),
                                  content == QUERIES ? "; name it with --tables" : "")
                               .text);
    else if (bytes_take(bytes, MARK("\xff\xfe")))
        source->encoding = UTF16_LITTLE;
    else if (bytes_take(bytes, MARK("\xfe\xff")))
        source->encoding = UTF16_BIG;
    else if (bytes_take(bytes, MARK(UTF8_MARK)))
        source->encoding = MARKED_UTF8;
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

void source_close(struct source *source) { bytes_close(&source->bytes); }

static char *put_utf8(char *out, uint32_t code) {
    const uint32_t tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    *out++ = (char)(tail == 0 ? code : 0xff80U >> tail | code >> 6 * tail);
    for (uint32_t left = tail; left-- > 0;)
        *out++ = (char)(0x80 | (code >> 6 * left & 0x3f));
    return out;
}

/* Half of a surrogate pair that lacks the other is written as it is. */
static char *put_unit(char *out, struct source *source, uint32_t unit) {
    const uint32_t first = source->first_half;
    source->first_half = unit >> 10 == 0xd800 >> 10 ? unit : 0;
    if (first && unit >> 10 == 0xdc00 >> 10)
        return put_utf8(out, 0x10000 + ((first & 0x3ff) << 10 | (unit & 0x3ff)));
    if (first) out = put_utf8(out, first);
    return source->first_half ? out : put_utf8(out, unit);
}

/* Runs of ASCII are taken several units at a time, in loops that compilers vectorise. */
static char *put_units(char *out, struct source *source, const uint8_t *units, size_t count) {
    enum { RUN = 32 };
    const bool swap = source->encoding == UTF16_BIG;
    for (size_t size = 0; count > 0; count -= size, units += 2 * size) {
        uint16_t run[RUN] = {0}, all_bits = 0;
        size = min_size(count, RUN);
        for (size_t i = 0; i < size; i++) {
            const uint16_t stored = load_u16(units + 2 * i);
            run[i] = (uint16_t)(swap ? stored << 8 | stored >> 8 : stored);
            all_bits |= run[i];
        }
        const bool ascii = size == RUN && all_bits < 0x80 && !source->first_half;
        for (size_t i = 0; ascii && i < RUN; i++)
            out[i] = (char)run[i];
        if (ascii) out += RUN;
        for (size_t i = 0; !ascii && i < size; i++)
            out = put_unit(out, source, run[i]);
    }
    return out;
}

/* Two bytes become three at most, so the units can lie in the back half of `out` itself. */
static struct read_result read_utf16(struct source *source, char *out, size_t room,
                                     enum wait_mode wait) {
    char *const units = out + room / 2, *end = out;
    while (end == out) {
        size_t size = source->has_odd_byte ? 1 : 0;
        units[0] = source->odd_byte;
        const struct read_result got =
            bytes_read(&source->bytes, units + size, room / 2 - size, wait);
        if (got.state == ENDED && (source->first_half || (size > 0 && units[0] != CONTROL_Z)))
            return bytes_break(&source->bytes, "the UTF-16 text ends in the middle of a character");
        if (got.state != READABLE) return got;
        size += got.size;
        source->has_odd_byte = size % 2 == 1;
        source->odd_byte = units[size - 1];
        end = put_units(out, source, (const uint8_t *)units, size / 2);
    }
    return (struct read_result){READABLE, (size_t)(end - out)};
}

struct read_result source_read(struct source *source, char *out, size_t room, enum wait_mode wait) {
    return source->encoding <= MARKED_UTF8 ? bytes_read(&source->bytes, out, room, wait)
                                           : read_utf16(source, out, room, wait);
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
