#include "symbols.h"

#define EMOJI_STYLE "\xef\xb8\x8f"
#define JOINER "\xe2\x80\x8d"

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

struct text without_style(struct text text) {
    const size_t style = strlen(EMOJI_STYLE);
    if (text.size > style && begins_with(text_after(text, text.size - style), EMOJI_STYLE))
        text.size -= style;
    return text;
}

struct text without_margins(struct text text) {
    skip_space(&text);
    /* UTF-8 is read forwards, so the search for the end begins at the last visible ASCII byte. */
    size_t last = text.size > 0 ? text.size - 1 : 0;
    while (last > 0 && (int8_t)text.at[last] <= ' ')
        last--;
    const char *end = text.at;
    for (struct text rest = text_after(text, last); rest.size > 0; skip_space(&rest)) {
        end = after_character(rest.at, end_of(text));
        rest = text_between(end, end_of(text));
    }
    return text_between(text.at, end);
}

/* Whether a byte begins a letter in UTF-8: of an alphabet such as Latin or Cyrillic, or of CJK. */
static bool begins_wide_letter(uint8_t byte) {
    return byte >= 0xc3 && byte <= 0xed && (byte < 0xe0 || byte >= 0xe4);
}

bool is_name(struct text word) {
    for (const char *at = word.at; at < end_of(word); at = after_character(at, end_of(word))) {
        const bool letter = is_letter(*at) || (word.size > 3 && begins_wide_letter((uint8_t)*at));
        const bool joiner = at > word.at && (is_digit(*at) || *at == '_' || *at == '-');
        if (!letter && !joiner) return false;
    }
    return word.size > 1;
}

bool is_missing_value(struct text cell) {
    static const char *const spellings[] = {"nan",    "-nan", "NaN",  "NAN",
                                            "np.nan", "NA",   "<NA>", "#NV"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (is_text_of(cell, spellings[i])) return true;
    /* A spreadsheet translates its errors, but keeps their shape: #VALUE! and #WERT!, #N/A and
     * #N/D. */
    const bool has_error_shape = cell.size > 3 && *cell.at == '#' &&
                                 (is_letter(cell.at[1]) || (int8_t)cell.at[1] < 0) &&
                                 (is_one_of(cell.at[cell.size - 1], "!?") || has_byte(cell, '/'));
    return has_error_shape || begins_with(cell, "Err:");
}
