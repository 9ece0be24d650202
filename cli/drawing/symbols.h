/* The small parts of a drawing. A symbol is a character with any modifiers after it, such as an
 * accent or an emoji's U+FE0F. A gap is a run of white space and of the separators that the caller
 * gives as `marks`. A word is a run of symbols between gaps. */
#ifndef DRAWING_SYMBOLS_H
#define DRAWING_SYMBOLS_H

#include "cli/fields/cursor.h"
#include "cli/fields/number.h"

#define MARKS ";|," /* the separators that are not blanks, in order of precedence */

/* Does what take_line does, many times as fast on a line of thousands of cells. */
struct text take_long_line(struct text *text);

struct text take_wide_symbol(struct text *text);

/* Takes one symbol from a text that is not empty. take_wide_symbol serves all but ASCII. */
static inline struct text take_symbol(struct text *text) {
    if ((int8_t)(text->at[0] | text->at[text->size > 1]) < 0) return take_wide_symbol(text);
    *text = text_after(*text, 1);
    return (struct text){text->at - 1, 1};
}

size_t count_symbols(struct text text);

/* Whether two texts are equal, but for a U+FE0F at the end of one. */
bool same_symbols(struct text a, struct text b);

/* Whether `symbol` is one of the symbols of `set`, which may be NULL. */
bool is_among(struct text symbol, const char *set);

/* The size of the white space or mark with which the text begins, or 0. */
static inline size_t gap_size(struct text text, const char *marks) {
    if (is_digit(*text.at)) return 0;
    for (; *marks; marks++)
        if (*text.at == *marks) return 1;
    if ((int8_t)*text.at > ' ') return 0;
    return is_line_end(*text.at) ? 1 : blank_size(text.at, end_of(text));
}

static inline struct text take_gap(struct text *text, const char *marks) {
    const char *const begin = text->at;
    for (size_t size; text->size > 0 && (size = gap_size(*text, marks)) > 0;)
        *text = text_after(*text, size);
    return text_between(begin, text->at);
}

/* Passes any gap and takes a word. The word is empty at the end of the text. */
static inline struct text next_word(struct text *text, const char *marks) {
    take_gap(text, marks);
    const char *at = text->at, *const begin = at, *const end = end_of(*text);
    while (at < end && gap_size(text_between(at, end), marks) == 0)
        at = after_character(at, end);
    *text = text_between(at, end);
    return text_between(begin, at);
}

/* The text without white space of any kind at either end. */
struct text without_margins(struct text text);

static inline bool is_in_quotes(struct text word) {
    return word.size > 2 && is_one_of(*word.at, "\"'") && word.at[word.size - 1] == *word.at;
}

static inline bool is_digits(struct text word) {
    take_while(&word, is_digit);
    return word.size == 0;
}

/* Whether a word is a name such as V1, dirt_2 or wall-n. A long one may have accented letters. */
bool is_name(struct text word);

#endif
