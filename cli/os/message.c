#include "message.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { QUOTED_BYTES = 40, ESCAPE_SIZE = sizeof "\\xff" };

static const char *program_name = "";
static void (*flush_output)(void);

void program_start(const char *name) {
    program_name = name;
    signal(SIGXFSZ, SIG_IGN);
    /* The next file to be opened would take the number of a closed standard descriptor. So
     * /dev/null takes that number, opened the wrong way so that any use still fails. */
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0) open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void call_before_failing(void (*flush)(void)) { flush_output = flush; }

#define PRINT_MESSAGE(format)                                                                      \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        fprintf(stderr, "%s: ", program_name);                                                     \
        vfprintf(stderr, format, arguments);                                                       \
        fputc('\n', stderr);                                                                       \
        va_end(arguments);                                                                         \
    } while (0)

void complain(const char *format, ...) { PRINT_MESSAGE(format); }

void fail(const char *format, ...) {
    if (flush_output) flush_output();
    PRINT_MESSAGE(format);
    exit(EXIT_FAULT);
}

void fail_usage(const char *format, ...) {
    PRINT_MESSAGE(format);
    fprintf(stderr, "Try '%s --help'.\n", program_name);
    exit(EXIT_USAGE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) fail("out of memory");
    return memory;
}

void append(struct buffer *buffer, const void *bytes, size_t size) {
    if (!buffer_append(buffer, bytes, size)) fail("out of memory");
}

struct phrase phrase(const char *format, ...) {
    struct phrase result;
    FORMAT_INTO(result.text, format);
    return result;
}

struct long_phrase long_phrase(const char *format, ...) {
    struct long_phrase result;
    FORMAT_INTO(result.text, format);
    return result;
}

/* Returns the size of the UTF-8 character at `at`, or 0 for an ill-formed or control character. */
static size_t printable_size(const unsigned char *at, size_t left) {
    if (at[0] < 0x80) return at[0] >= ' ' && at[0] != 0x7f;
    const size_t size = at[0] >= 0xf0 ? 4 : at[0] >= 0xe0 ? 3 : 2;
    if (at[0] < 0xc2 || at[0] > 0xf4 || size > left) return 0;
    uint32_t code = at[0] & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (at[i] & 0x3fU);
    }
    const uint32_t least = size == 4 ? 0x10000 : size == 3 ? 0x800 : 0xa0;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least || code > 0x10ffff || surrogate ? 0 : size;
}

/* Whether a character shows as nothing, or as an ASCII blank or dash. A message that quoted such a
 * character as it is would seem to complain of good text. */
static bool is_deceptive(struct text character) {
    static const char *const beginnings[] = {
        "\xc2\xa0",     "\xc2\xad", /* the no-break space and the soft hyphen */
        "\xe2\x80",     "\xe2\x81", /* U+2000 to U+207F: blanks, dashes and marks of direction */
        "\xe2\x88\x92",             /* the minus sign */
        "\xe3\x80\x80",             /* the ideographic space */
        "\xef\xbb\xbf",             /* the byte-order mark */
    };
    for (size_t i = 0; i < sizeof beginnings / sizeof *beginnings; i++)
        if (begins_with(character, beginnings[i])) return true;
    return false;
}

/* Copies `text`, with ill-formed bytes, control characters and deceptive ones written as \xNN. */
static void escape(char *out, size_t room, struct text text) {
    size_t used = 0;
    while (text.size > 0 && room - used > ESCAPE_SIZE) {
        const unsigned char *const at = (const unsigned char *)text.at;
        const size_t plain = is_deceptive(text) ? 0 : printable_size(at, text.size);
        memcpy(out + used, at, plain);
        used += plain ? plain : (size_t)snprintf(out + used, ESCAPE_SIZE, "\\x%02x", *at);
        text = text_after(text, plain ? plain : 1);
    }
    out[used] = '\0';
}

struct phrase quoted_text(struct text text) {
    char safe[(QUOTED_BYTES + 1) * (ESCAPE_SIZE - 1) + 1];
    size_t shown = text.size > QUOTED_BYTES ? QUOTED_BYTES : text.size;
    /* A cut falls between characters, of which the longest has four bytes. */
    while (shown < text.size && shown > QUOTED_BYTES - 3 &&
           ((uint8_t)text.at[shown] & 0xc0) == 0x80)
        shown--;
    escape(safe, sizeof safe, (struct text){text.at, shown});
    return phrase("'%s%s'", safe, shown < text.size ? "..." : "");
}

struct phrase quoted(const char *text) {
    return quoted_text(text_of(text));
}

struct long_phrase shown_path(const char *path) {
    struct long_phrase result;
    escape(result.text, sizeof result.text, text_of(path));
    return result;
}

struct phrase grouped(uint64_t number) {
    const struct phrase digits = phrase("%" PRIu64, number);
    struct phrase result = {{0}};
    char *out = result.text;
    for (size_t i = 0, count = strlen(digits.text); i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) *out++ = ',';
        *out++ = digits.text[i];
    }
    return result;
}

struct long_phrase shell_word(const char *path) {
    const struct long_phrase shown = shown_path(path);
    if (!strpbrk(shown.text, " !\"#$&'()*;<>?[\\]^`{|}~")) return shown;
    struct long_phrase word = {"'"};
    for (const char *at = shown.text; *at; at++)
        word =
            *at == '\'' ? long_phrase("%s'\\''", word.text) : long_phrase("%s%c", word.text, *at);
    return long_phrase("%s'", word.text);
}
