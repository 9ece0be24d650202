/* The characters of a drawing. A symbol is a character with any modifiers after it, such as an
 * accent or an emoji's U+FE0F. */
#ifndef DRAWING_SYMBOLS_H
#define DRAWING_SYMBOLS_H

#include "cli/fields/cursor.h"

/* Serves take_symbol for all but ASCII. */
struct text take_wide_symbol(struct text *text);

/* Takes one symbol from a text that is not empty. */
static inline struct text take_symbol(struct text *text) {
    if ((int8_t)(text->at[0] | text->at[text->size > 1]) < 0) return take_wide_symbol(text);
    *text = text_after(*text, 1);
    return (struct text){text->at - 1, 1};
}

static inline bool is_one_symbol(struct text text) {
    if (text.size == 0) return false;
    take_symbol(&text);
    return text.size == 0;
}

size_t count_symbols(struct text text);

/* The text without a final U+FE0F, which some keyboards write after an emoji and others do not. */
struct text without_style(struct text text);

/* The size of the blank, tab or line end with which a text begins, or 0. The text is not empty. */
static inline size_t space_size(struct text text) {
    if ((int8_t)*text.at > ' ') return 0;
    return *text.at == '\n' ? 1 : blank_size(text.at, end_of(text));
}

static inline void skip_space(struct text *text) {
    for (size_t size; text->size > 0 && (size = space_size(*text)) > 0;)
        *text = text_after(*text, size);
}

/* The text without white space of any kind at either end. */
struct text without_margins(struct text text);

/* Whether a word is a name such as V1, dirt_2 or wall-n. A long name may have accented letters. */
bool is_name(struct text word);

/* Whether a cell is a spreadsheet's error, such as #N/A or #REF!, or a NaN in some spelling. */
bool is_missing_value(struct text cell);

#endif
