#include "symbols.h"

#define EMOJI_STYLE "\xef\xb8\x8f"
#define JOINER "\xe2\x80\x8d"

static bool begins_with(struct text text, const char *bytes) {
    return text.size >= strlen(bytes) && memcmp(text.at, bytes, strlen(bytes)) == 0;
}

/* These begin accents, variation selectors, the keycap, skin tones and the zero-width joiner. */
static bool continues_symbol(struct text rest) {
    if (rest.size < 2 || (uint8_t)*rest.at < 0xcc) return false;
    const uint8_t last = (uint8_t)rest.at[min_size(rest.size, 4) - 1];
    return (*rest.at == '\xcc' && ((uint8_t)rest.at[1] & 0xc0) == 0x80) ||
           begins_with(rest, EMOJI_STYLE) || begins_with(rest, "\xef\xb8\x8e") ||
           begins_with(rest, "\xe2\x83\xa3") ||
           (begins_with(rest, "\xf0\x9f\x8f") && last >= 0xbb) || begins_with(rest, JOINER);
}

struct text take_wide_symbol(struct text *text) {
    const char *const begin = text->at, *const end = begin + text->size;
    for (bool more = true; more && text->size > 0;) {
        const bool joins = *text->at == *JOINER && begins_with(*text, JOINER);
        *text = text_between(after_character(text->at, end), end);
        more = joins || continues_symbol(*text);
    }
    return text_between(begin, text->at);
}

size_t count_symbols(struct text text) {
    size_t count = 0;
    for (; text.size > 0; count++)
        take_symbol(&text);
    return count;
}

/* Keyboards and editors differ in whether they write U+FE0F after an emoji. */
static struct text without_style(struct text symbol) {
    const size_t style = strlen(EMOJI_STYLE);
    if (symbol.size > style && begins_with(text_after(symbol, symbol.size - style), EMOJI_STYLE))
        symbol.size -= style;
    return symbol;
}

bool is_among(struct text symbol, const char *set) {
    for (struct text rest = text_of(set ? set : ""); rest.size > 0;)
        if (same_text(without_style(take_symbol(&rest)), without_style(symbol))) return true;
    return false;
}

bool names_cell(struct text word, struct text cell) {
    if (same_text(without_style(word), without_style(cell))) return true;
    const struct number a = parse_number(word), b = parse_number(cell);
    return cell.size > 1 && a.kind == b.kind && a.value == b.value &&
           (a.kind == WHOLE || (a.kind == NEGATIVE && a.value != INT64_MIN));
}

struct text without_margins(struct text text) {
    take_gap(&text, "");
    /* Only an ASCII character can be told from behind, so the search begins at the last. */
    size_t last = text.size;
    while (last > 0 && (int8_t)text.at[--last] <= ' ') {
    }
    const char *end = text.at;
    for (struct text rest = text_after(text, last); next_word(&rest, "").size > 0;)
        end = rest.at;
    return text_between(text.at, end);
}

bool is_in_quotes(struct text word) {
    return word.size > 2 && is_one_of(*word.at, "\"'") && word.at[word.size - 1] == *word.at;
}

bool is_name(struct text word) {
    for (size_t i = 0; i < word.size; i++)
        if (!is_letter(word.at[i]) && !is_digit(word.at[i]) && word.at[i] != '_') return false;
    return true;
}
