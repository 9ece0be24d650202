#include "comment.h"
#include "util/geometry.h"

static struct text first_word(struct text text) {
    size_t size = 0;
    while (size < text.size && !is_one_of(text.at[size], " \t,;|"))
        size++;
    return (struct text){text.at, size};
}

static bool is_english_error(struct text word) {
    static const char *const errors[] = {"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                         "#NAME?", "#NUM!", "#NULL!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (is_text_of(word, errors[i])) return true;
    return false;
}

/* Such as #NV or #WERT! in other languages, or #### for a number that is too wide. */
static bool is_in_capitals(struct text word) {
    for (size_t i = 1; i < word.size; i++)
        if ((word.at[i] >= 'a' && word.at[i] <= 'z') ||
            (is_digit(word.at[i]) && word.at[i - 1] != '/'))
            return false;
    return word.size >= 3;
}

bool is_comment(struct text line) {
    line.size = min_size(line.size, COMMENT_EVIDENCE);
    const struct text word = first_word(line), rest = text_after(line, word.size);
    if (trimmed(rest).size == 0) return !is_english_error(word);
    const struct text next = first_word(trimmed(text_after(rest, 1)));
    if (!is_in_capitals(word) || (next.size > 0 && !has_digit(next) && *next.at != '#'))
        return true;
    /* Before a blank, a ruler or a plain word in capitals is more likely a comment. */
    const char last = word.at[word.size - 1];
    return *rest.at == ' ' && last != '!' && last != '?' && word.at[2] != '/';
}
