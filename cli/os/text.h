/* Runs of bytes, and the kinds of character in them. */
#ifndef OS_TEXT_H
#define OS_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { CONTROL_Z = 0x1a }; /* DOS programs put a Ctrl-Z at the end of a file. */

/* A text is a run of borrowed bytes, which need not end with a NUL. */
struct text {
    const char *at;
    size_t size;
};

static inline struct text text_of(const char *string) {
    return (struct text){string, strlen(string)};
}

static inline const char *end_of(struct text text) { return text.at + text.size; }

static inline struct text text_after(struct text text, size_t skipped) {
    return (struct text){text.at + skipped, text.size - skipped};
}

static inline struct text text_between(const char *begin, const char *end) {
    return (struct text){begin, (size_t)(end - begin)};
}

/* Copies the text with no NUL, and returns the end of the copy. */
static inline char *put_text(char *out, struct text text) {
    return (char *)memcpy(out, text.at, text.size) + text.size;
}

static inline bool same_text(struct text a, struct text b) {
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

static inline bool is_text_of(struct text text, const char *string) {
    return same_text(text, text_of(string));
}

static inline bool begins_with(struct text text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.at, prefix, strlen(prefix)) == 0;
}

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline char lower_case(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c); }
static inline bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }

static inline bool has_byte(struct text text, char c) { return memchr(text.at, c, text.size); }

static inline bool has_digit(struct text text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_digit(text.at[i])) return true;
    return false;
}

/* Each take_ function moves `text` past what it finds. A lower-case `c` matches either case. */
static inline bool take_char(struct text *text, char c) {
    if (text->size == 0 || lower_case(*text->at) != c) return false;
    *text = text_after(*text, 1);
    return true;
}

/* Takes the longest run of characters that pass `test`, which may be empty, and returns the run. */
static inline struct text take_while(struct text *text, bool (*test)(char)) {
    struct text run = {text->at, 0};
    while (run.size < text->size && test(run.at[run.size]))
        run.size++;
    *text = text_after(*text, run.size);
    return run;
}

/* Returns number * radix + digit. An overflow gives INT32_MAX, which is past every limit. */
static inline int32_t append_digit(int32_t number, int32_t radix, int32_t digit) {
    return number > (INT32_MAX - digit) / radix ? INT32_MAX : number * radix + digit;
}

static inline bool take_digits(struct text *text, int32_t *number) {
    const char *start = text->at;
    for (*number = 0; text->size > 0 && is_digit(*text->at); *text = text_after(*text, 1))
        *number = append_digit(*number, 10, *text->at - '0');
    return text->at != start;
}

static inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }
static inline bool is_in_line(char c) { return !is_line_end(c); }

static inline bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c) != NULL;
}

static inline bool is_blank(char c) { return c == ' ' || c == '\t'; }

static inline struct text trimmed(struct text text) {
    take_while(&text, is_blank);
    while (text.size > 0 && is_blank(text.at[text.size - 1]))
        text.size--;
    return text;
}

/* Takes a whole word in either case, and the blanks after it. Give `word` in lower case. */
static inline bool take_word(struct text *text, const char *word) {
    struct text rest = *text;
    while (*word && take_char(&rest, *word))
        word++;
    if (*word || (rest.size > 0 && !is_blank(*rest.at))) return false;
    *text = trimmed(rest);
    return true;
}

/* Takes a line and its end, which is LF, CRLF or CR. Returns the line without its end. */
static inline struct text take_line(struct text *text) {
    const struct text line = take_while(text, is_in_line);
    take_char(text, '\r');
    take_char(text, '\n');
    return line;
}

static inline struct text first_line(struct text text) { return take_line(&text); }

/* Steps over one UTF-8 character, or over one byte that begins none. */
static inline const char *after_character(const char *at, const char *end) {
    if ((uint8_t)*at++ < 0xc2) return at;
    while (at < end && ((uint8_t)*at & 0xc0) == 0x80)
        at++;
    return at;
}

#endif
