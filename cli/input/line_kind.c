#include "line_kind.h"
#include "header.h"
#include "number.h"
#include "row.h"

#include <strings.h>

char stated_separator(struct text line) {
    take_char(&line, '"');
    if (line.size < sizeof "sep=" || strncasecmp(line.at, "sep=", 4) != 0) return GUESS_SEPARATOR;
    const char c = line.at[4];
    const bool usable = c == '\t' || (c >= ' ' && c <= '~' && !is_digit(c) && !is_letter(c) &&
                                      c != '"' && c != '#');
    return (char)(usable ? c : GUESS_SEPARATOR);
}

bool is_scenario_line(const struct dialect *dialect, struct text line) {
    /* A spreadsheet may have put it in quotes, and empty cells after it. */
    while (line.size > 0 && is_one_of(line.at[line.size - 1], ",;\t \""))
        line.size--;
    line = trimmed(line);
    take_char(&line, '"');
    if (dialect->hole_per_query || dialect->goals_only || !take_word(&line, "version"))
        return false;
    const struct number version = parse_number(line);
    return version.kind == WHOLE && version.value == 1;
}

static bool is_square(const struct dialect *dialect, struct text text) {
    return has_form_of(dialect, TO, text);
}

/* Mostly numbers, or ending in squares. */
static bool is_like_query(const struct dialect *dialect, const struct record *record,
                          int32_t numbers) {
    enum { LONGEST_SLIP = 5 };
    const int32_t count = record->count;
    const struct text first = record->fields[0], last = record->fields[count - 1];
    if (numbers == count || (count >= 4 && numbers >= 3 && (has_digit(first) || first.size <= 2)))
        return true;
    if (count == 1) return dialect->goals_only && is_square(dialect, first);
    if (count == 2 && dialect->goals_only) return false;
    if (count == 2)
        return is_square(dialect, first) &&
               (is_square(dialect, last) ||
                (has_digit(last) && !is_numeric(last) && last.size <= LONGEST_SLIP));
    return count <= 4 && first.size > 0 && is_digit(*first.at) &&
           is_square(dialect, record->fields[count - 2]) && is_square(dialect, last);
}

enum line_kind kind_of_line(const struct dialect *dialect, const struct record *record) {
    if (record->flaw == HAS_NUL || record->flaw == TOO_LONG) return QUERY_LINE;
    if (record->count == 0) return NOTHING_LINE;
    if (stated_separator(record->first_line) != GUESS_SEPARATOR) return SEPARATOR_LINE;
    if (record->comment) return COMMENT_LINE;
    if (is_ruler(record->first_line)) return RULER_LINE;
    const int32_t numbers = count_numbers(record);
    if (numbers == 1 && record->count == 1) return NUMBER_LINE;
    return is_like_query(dialect, record, numbers) ? QUERY_LINE : TEXT_LINE;
}

bool holds_query(const struct dialect *dialect, struct text line) {
    int32_t squares = 0, numbers = 0;
    while (line.size > 0) {
        struct text word = {line.at, 0};
        while (word.size < line.size && !is_one_of(word.at[word.size], " \t,;|\"()[]"))
            word.size++;
        line = text_after(line, min_size(word.size + 1, line.size));
        numbers += is_numeric(word);
        if (word.size > 1 && is_letter(*word.at) && is_digit(word.at[1]) &&
            role_named(dialect, word) == ROLE_COUNT)
            squares += word.size > 3 && is_digit(word.at[word.size - 1]) ? 2 : 1; /* as in a1-h8 */
    }
    return squares >= (dialect->goals_only ? 1 : 2) || numbers >= (dialect->goals_only ? 2 : 4);
}
