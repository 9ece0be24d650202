#include "cursor.h"

enum { LONGEST_BLANK = 3 };
enum { COMMENT_PREFIX = 64 }; /* This many bytes of a line tell whether it is a comment. */

size_t wide_blank_size(const char *at, const char *end) {
    static const char *const blanks[] = {
        "\xc2\xa0",     "\xa0",         /* the no-break space, in UTF-8 and in Latin-1 */
        "\xe2\x80\xaf", "\xe2\x80\x87", /* the narrow no-break space and the figure space */
        "\xef\xbb\xbf",                 /* a byte-order mark, where files were joined */
    };
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        const size_t size = strlen(blanks[i]);
        if (size <= (size_t)(end - at) && memcmp(at, blanks[i], size) == 0) return size;
    }
    return 0;
}

/* ---- Comments ---- */

static bool is_in_word(char c) { return !is_one_of(c, " \t,;|"); }
static struct text first_word(struct text text) { return take_while(&text, is_in_word); }

static bool is_english_error(struct text word) {
    static const char *const errors[] = {"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                         "#NAME?", "#NUM!", "#NULL!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (is_text_of(word, errors[i])) return true;
    return false;
}

/* Matches errors in any language, such as #NV or #WERT!, and #### for a number that is too wide. */
static bool is_like_error(struct text word) {
    for (size_t i = 1; i < word.size; i++)
        if ((word.at[i] >= 'a' && word.at[i] <= 'z') ||
            (is_digit(word.at[i]) && word.at[i - 1] != '/'))
            return false;
    return word.size >= 3;
}

bool is_comment(struct text line) {
    line.size = min_size(line.size, COMMENT_PREFIX);
    const struct text word = first_word(line), rest = text_after(line, word.size);
    if (trimmed(rest).size == 0) return !is_english_error(word); /* "#TODO", but not "#N/A" */
    const struct text next = first_word(trimmed(text_after(rest, 1)));
    if (!is_like_error(word) || (next.size > 0 && !has_digit(next) && *next.at != '#'))
        return true; /* "#note 1" and "#TODO later" */
    /* "#### 1" and "#TODO 1" are comments, but "#REF! 1", "#N/A 1" and "#NV;1" are rows. */
    const char last = word.at[word.size - 1];
    return *rest.at == ' ' && last != '!' && last != '?' && word.at[2] != '/';
}

/* ---- Lines and tokens ---- */

static void pass_lf(struct cursor *cursor) {
    if (!cursor->after_cr || cursor->at == cursor->end) return;
    cursor->at += *cursor->at == '\n';
    cursor->after_cr = false;
}

/* Moves past the line end that the cursor stands on. */
static void end_line(struct cursor *cursor) {
    cursor->after_cr = *cursor->at++ == '\r';
    cursor->line++;
    cursor->mid_line = false;
    cursor->skipping = NOT_SKIPPING;
    pass_lf(cursor);
}

/* A NUL ends the skipping of a comment, so that the NUL is refused. */
static bool ends_skip(enum skipping skipping, char c) {
    if (skipping == SKIPPING_TOKEN) return c == ' ' || c == '\t';
    return skipping == SKIPPING_COMMENT && c == '\0';
}

void cursor_settle(struct cursor *cursor) {
    pass_lf(cursor);
    while (cursor->at < cursor->end && cursor->skipping != NOT_SKIPPING) {
        if (is_line_end(*cursor->at))
            end_line(cursor);
        else if (ends_skip(cursor->skipping, *cursor->at))
            cursor->skipping = NOT_SKIPPING;
        else
            cursor->at++;
    }
}

/* Moves to a token or to the end of the text. Returns false if a # needs more text to be judged. */
static bool pass_white_space(struct cursor *cursor) {
    for (cursor_settle(cursor); cursor->at < cursor->end;) {
        const size_t blank = blank_size(cursor->at, cursor->end);
        if (blank > 0) {
            cursor->at += blank;
        } else if (is_line_end(*cursor->at)) {
            end_line(cursor);
        } else if (*cursor->at == '#' && !cursor->mid_line) {
            struct text ahead = {cursor->at,
                                 min_size((size_t)(cursor->end - cursor->at), COMMENT_PREFIX)};
            const struct text line = take_line(&ahead);
            if (line.at + line.size == cursor->end && line.size < COMMENT_PREFIX && !cursor->final)
                return false;
            if (!is_comment(line)) break;
            cursor->skipping = SKIPPING_COMMENT;
            cursor_settle(cursor);
        } else {
            break;
        }
    }
    return true;
}

static const char *token_end(const struct cursor *cursor) {
    const char *at = cursor->at;
    while (at < cursor->end && !is_line_end(*at) && !blank_size(at, cursor->end))
        at = after_character(at, cursor->end);
    return at;
}

enum take next_token(struct cursor *cursor, struct text *token) {
    if (!pass_white_space(cursor)) return CURSOR_NEEDS_TEXT;
    if (cursor->at == cursor->end) return cursor->final ? EXHAUSTED : CURSOR_NEEDS_TEXT;
    const char *end = token_end(cursor);
    const size_t size = (size_t)(end - cursor->at);
    if (end == cursor->end && !cursor->final && size <= MAX_LINE + LONGEST_BLANK)
        return CURSOR_NEEDS_TEXT;

    *token = (struct text){cursor->at, min_size(size, MAX_LINE + 1)};
    cursor->at += token->size;
    cursor->mid_line = true;
    if (size > MAX_LINE) cursor->skipping = SKIPPING_TOKEN;
    return TAKEN;
}
