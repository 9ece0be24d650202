/* The small parts of a drawing. A symbol is a character with any marks that follow it, as an accent
 * or an emoji's U+FE0F does. A word is a run of symbols between gaps. */
#ifndef DRAWING_SYMBOLS_H
#define DRAWING_SYMBOLS_H

#include "cli/fields/cursor.h"
#include "cli/fields/number.h"

#define MARKS ";|," /* the separators that are not blanks, in the order in which they count */

struct text take_wide_symbol(struct text *text);

/* The text must not be empty. */
static inline struct text take_symbol(struct text *text) {
    if ((int8_t)(text->at[0] | text->at[text->size > 1]) < 0) return take_wide_symbol(text);
    *text = text_after(*text, 1);
    return (struct text){text->at - 1, 1};
}

size_t count_symbols(struct text text);

/* Whether one of the symbols of `set`, which may be NULL, is this one. */
bool is_among(struct text symbol, const char *set);

/* Whether a word of --blocked names a cell. 1 names 1.0 too, but 01 does not name 1. */
bool names_cell(struct text word, struct text cell);

/* Gaps are made of white space, and of any of `marks`. */
static inline size_t gap_size(struct text text, const char *marks) {
    for (; *marks; marks++)
        if (*text.at == *marks) return 1;
    return is_line_end(*text.at) ? 1 : blank_size(text.at, text.at + text.size);
}

/* This and the next return an empty text at the end. */
static inline struct text take_gap(struct text *text, const char *marks) {
    const char *const begin = text->at;
    for (size_t size; text->size > 0 && (size = gap_size(*text, marks)) > 0;)
        *text = text_after(*text, size);
    return text_between(begin, text->at);
}

static inline struct text next_word(struct text *text, const char *marks) {
    take_gap(text, marks);
    const char *const begin = text->at;
    while (text->size > 0 && gap_size(*text, marks) == 0)
        take_symbol(text);
    return text_between(begin, text->at);
}

/* The same as trimmed, for white space of any kind. */
struct text without_margins(struct text text);

bool is_in_quotes(struct text word);

/* Whether it is made of letters and digits, as `wall` or `V1` is. */
bool is_name(struct text word);

#endif
