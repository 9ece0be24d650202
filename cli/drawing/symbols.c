#include "symbols.h"

#define EMOJI_STYLE "\xef\xb8\x8f"
#define JOINER "\xe2\x80\x8d"

struct text take_long_line(struct text *text) {
    enum { STRIDE = 256 };
    const char *const begin = text->at;
    while (text->size > STRIDE && !memchr(text->at, '\n', STRIDE) &&
           !memchr(text->at, '\r', STRIDE))
        *text = text_after(*text, STRIDE);
    return text_between(begin, end_of(take_line(text)));
}

/* Whether `rest` begins with an accent, a variation selector, the keycap, a skin tone or the
 * zero-width joiner. */
static bool continues_symbol(struct text rest) {
    if (rest.size < 2 || (uint8_t)*rest.at < 0xcc) return false;
    const uint8_t last = (uint8_t)rest.at[min_size(rest.size, 4) - 1];
    return (*rest.at == '\xcc' && ((uint8_t)rest.at[1] & 0xc0) == 0x80) ||
           begins_with(rest, EMOJI_STYLE) || begins_with(rest, "\xef\xb8\x8e") ||
           begins_with(rest, "\xe2\x83\xa3") ||
           (begins_with(rest, "\xf0\x9f\x8f") && last >= 0xbb) || begins_with(rest, JOINER);
}

struct text take_wide_symbol(struct text *text) {
    const char *const begin = text->at, *const end = end_of(*text);
    for (bool more = true; more && text->size > 0;) {
        const bool joins = *text->at == *JOINER && begins_with(*text, JOINER);
        *text = text_between(after_character(text->at, end), end);
        more = joins || continues_symbol(*text);
    }
    return text_between(begin, text->at);
}

size_t count_symbols(struct text text) {
    uint8_t bits = 0;
    for (size_t i = 0; i < text.size; i++)
        bits |= (uint8_t)text.at[i];
    if (bits < 0x80) return text.size;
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

bool same_symbols(struct text a, struct text b) {
    return same_text(without_style(a), without_style(b));
}

bool is_among(struct text symbol, const char *set) {
    for (struct text rest = text_of(set ? set : ""); rest.size > 0;)
        if (same_symbols(take_symbol(&rest), symbol)) return true;
    return false;
}

struct text without_margins(struct text text) {
    take_gap(&text, "");
    /* UTF-8 is read forwards, so the search for the end begins at the last visible ASCII byte. */
    size_t last = text.size - (text.size > 0);
    while (last > 0 && (int8_t)text.at[last] <= ' ')
        last--;
    const char *end = text.at;
    for (struct text rest = text_after(text, last); next_word(&rest, "").size > 0;)
        end = rest.at;
    return text_between(text.at, end);
}

/* Whether a byte begins a letter in UTF-8: of an alphabet such as Latin or Cyrillic, or of CJK. */
static bool begins_wide_letter(uint8_t byte) {
    return byte >= 0xc3 && byte <= 0xed && (byte < 0xe0 || byte >= 0xe4);
}

bool is_name(struct text word) {
    for (const char *at = word.at; at < end_of(word); at = after_character(at, end_of(word))) {
        const bool hyphen =
            *at == '-' && at - word.at > 1 && is_letter(at[-1]) && at + 1 < end_of(word);
        if (!is_letter(*at) && !is_digit(*at) && *at != '_' && !hyphen &&
            !(word.size > 3 && begins_wide_letter((uint8_t)*at)))
            return false;
    }
    return true;
}
