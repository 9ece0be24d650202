#include "form.h"

#define BETWEEN_ROWS OPENERS CLOSERS ",; \t\r\n"

const char *const form_names[] = {[PACKED] = "packed", [','] = "commas",    [';'] = "semicolons",
                                  ['\t'] = "tabs",     [BLANKS] = "blanks", ['|'] = "bars"};

bool take_row(struct text *rows, const struct form *form, struct text *row) {
    if (rows->size == 0) return false;
    if (!form->opener) {
        *row = take_long_line(rows);
        return true;
    }
    const char *begin = NULL, *content = NULL, *const end = end_of(*rows);
    for (const char *at = rows->at; at < end; at++) {
        if (begin && *at == form->closer) {
            *row = text_between(begin, at);
            *rows = text_between(at + 1, end);
            return true;
        }
        if (!content && !is_one_of(*at, BETWEEN_ROWS) && *at != form->opener) content = at;
        if (content && (!begin || *at == form->opener)) break;
        if (*at == form->opener) begin = at + 1;
    }
    *rows = text_between(content ? content : end, end);
    return false;
}

/* Whether each row is a string. `rest` begins at the first quote, after `openers` brackets. */
static bool rows_are_strings(struct text rest, size_t openers, char opener) {
    const char quote = *rest.at;
    struct text string = text_after(rest, 1);
    if (string.size > 0) take_symbol(&string);
    if (take_char(&string, quote)) return false; /* "#" is a cell. */
    /* ["..#", "..."] on one line */
    if (openers == 1 && !has_byte(rest, opener)) return true;
    /* "..#", on a line of its own */
    size_t quotes = 0;
    for (const char *at = rest.at; at < end_of(rest) && !is_line_end(*at); at++)
        quotes += *at == quote;
    return openers <= 1 && quotes == 2;
}

static void find_brackets(struct form *form, struct text rows, const struct cell_list *list) {
    size_t openers = 0;
    char opener = '\0';
    take_gap(&rows, "");
    if (rows.size == 0 || is_listed(list, (struct text){rows.at, 1})) return;
    while (rows.size > 1 && is_one_of(rows.at[rows.size - 1], ",; \t\r\n"))
        rows.size--;
    const char last = rows.at[rows.size - 1];
    for (; rows.size > 0 && is_one_of(*rows.at, OPENERS); take_gap(&rows, ""), openers++) {
        opener = *rows.at;
        rows = text_after(rows, 1);
    }
    if (rows.size == 0 || !(opener ? is_one_of(last, CLOSERS) : last == *rows.at)) return;
    if (is_one_of(*rows.at, "\"'") && rows_are_strings(rows, openers, opener)) {
        form->opener = form->closer = *rows.at;
    } else if (opener) {
        form->opener = opener;
        form->closer = (char)(opener == '[' ? ']' : opener == '{' ? '}' : ')');
    }
}

bool has_floor(struct text rows, const struct cell_list *list) {
    if (list->kind == OPEN_LIST && !list->has_ascii[' ']) return true;
    bool passed[UINT8_MAX + 1] = {false}, seen[UINT8_MAX + 1] = {false};
    while (rows.size > 0) {
        const struct text symbol = take_symbol(&rows);
        const uint8_t byte = (uint8_t)*symbol.at;
        if (symbol.size == 1 && passed[byte]) continue;
        if (gap_size(symbol, MARKS OPENERS CLOSERS "\"'") > 0 || makes_hole(list, symbol))
            passed[byte] |= symbol.size == 1;
        else if (!is_letter(*symbol.at) || seen[byte])
            return true;
        seen[byte] = true;
    }
    return false;
}

/* ---- Commas, semicolons and bars ---- */

/* Whether a word has more than one symbol. */
static inline bool is_long(struct text word) {
    return word.size > 1 && take_symbol(&(struct text){word.at, word.size}).size < word.size;
}

/* Whether the list names the separator `c` as a cell. A comma or a blank counts only as the list's
 * first or last character. If --open names the blank, a bar is a cell too: a wall. */
static bool is_asked_for(char c, const struct cell_list *list) {
    if (c == '|' && list->kind == OPEN_LIST && !list->has_ascii['|']) c = ' ';
    if (!list->has_ascii[(size_t)c]) return false;
    return !is_one_of(c, ", ") || *list->text == c || list->text[strlen(list->text) - 1] == c;
}

/* Whether every row is like 0|1|0, with the mark alone between each two cells, or is blank. */
static bool is_tight(struct text rows, const struct form *form, const char *mark) {
    for (struct text row; take_row(&rows, form, &row);) {
        for (size_t gaps = 0; gaps > 0 || without_margins(row).size > 0; gaps++) {
            if (row.size == 0 || take_gap(&row, mark).size > 0) return false;
            const struct text word = next_word(&row, mark);
            if (is_long(word) && !is_numeric(word)) return false;
            if (gaps > 0 && row.size == 0) break;
            if (!take_char(&row, *mark)) return false;
        }
    }
    return true;
}

/* Whether a symbol is a likely cell. With --open the holes are not listed, so more symbols pass. */
static bool is_likely_cell(struct text symbol, const struct cell_list *list) {
    static const char *const usual[] = {
        [NO_LIST] = ".#*@", [BLOCKED_LIST] = ".", [OPEN_LIST] = ".#*@+-|"};
    return is_name(symbol) || is_listed(list, symbol) || is_one_of(*symbol.at, usual[list->kind]) ||
           (list->kind == OPEN_LIST && symbol.size > 1);
}

/* Whether cells touch in a row, as in #.,.# or 111. A slip such as 0;1:1 is left to be refused. */
static bool has_touching_cells(struct text row, const char *marks, const struct cell_list *list) {
    const size_t whole = without_margins(row).size;
    for (struct text word; (word = next_word(&row, marks)).size > 0;) {
        bool touching =
            is_long(word) && (word.size == whole || !(is_name(word) || is_numeric(word)));
        while (touching && word.size > 0)
            touching = is_likely_cell(take_symbol(&word), list);
        if (touching) return true;
    }
    return false;
}

/* Returns the one of MARKS that separates the cells, or PACKED. */
static char find_mark(struct text rows, const struct form *form, const struct cell_list *list) {
    struct text row;
    /* A mark that the list asks for is a cell in "| |#| |", but never in "0|1|0". */
    char marks[sizeof MARKS] = "", *end = marks;
    for (const char *mark = MARKS; *mark; mark++)
        if (!is_asked_for(*mark, list) || is_tight(rows, form, (char[]){*mark, '\0'}))
            *end++ = *mark;

    const char *found = end;
    for (struct text rest = rows; take_row(&rest, form, &row);)
        for (const char *mark = marks; mark < found; mark++)
            if (has_byte(row, *mark)) found = mark;
    while (*found && take_row(&rows, form, &row))
        if (has_touching_cells(row, marks, list)) return PACKED;
    return *found;
}

/* ---- Blanks ---- */

/* What the rows show when they are cut into words at white space. */
struct survey {
    bool gaps;            /* Some row has a gap between words. */
    bool gap_without_tab; /* Some gap holds no tab. */
    size_t gap;           /* the size of the last gap */
    bool uneven;          /* The rows differ in their number of words. */
    bool irregular;       /* The gaps differ in size. */
    bool indented;        /* The rows begin in different columns. */
    bool staggered;       /* The rows begin or end in different columns. */
    bool long_words;      /* A word is long: it has several symbols. */
    bool names;           /* A long word is no number. */
    bool not_numbers;     /* A word is no number. */
    bool separated;       /* A word is in quotes, or is long and named by the list. */
    bool packed;          /* A long word is a whole row, or is neither a number nor a name. */
    bool walls;           /* A word is long and made of holes. */
    bool floor;           /* The rows have a floor other than blanks. */
    size_t hole_indent;   /* the greatest indent of a row with a hole; SIZE_MAX if one has a gap */
};

static void survey_long_word(struct survey *survey, struct text word,
                             const struct cell_list *list) {
    const bool number = is_numeric(word);
    survey->long_words = true;
    survey->names |= !number;
    survey->not_numbers |= !number;
    survey->packed |= !number && !is_name(word);
    survey->separated = survey->separated || list_names(list, word);
    bool wall = !survey->walls;
    while (wall && word.size > 0)
        wall = makes_hole(list, take_symbol(&word));
    survey->walls |= wall;
}

/* Returns the number of words in a row, which has no margins. */
static size_t survey_row(struct survey *survey, struct text row, const struct cell_list *list) {
    size_t words = 0;
    bool long_word = false;
    /* Once the rows are known to be packed, with gaps of any size, words tell nothing more. */
    if (survey->packed && survey->irregular && survey->not_numbers) return row.size > 0;
    for (; row.size > 0; words++) {
        const struct text gap = take_gap(&row, ""), word = next_word(&row, "");
        if (words > 0) {
            survey->irregular |= survey->gaps && gap.size != survey->gap;
            survey->gaps = true;
            survey->gap = gap.size;
            if (!survey->gap_without_tab) survey->gap_without_tab = !has_byte(gap, '\t');
        }
        survey->separated |= is_in_quotes(word);
        long_word = !is_in_quotes(word) && is_long(word);
        if (long_word) survey_long_word(survey, word, list);
        survey->not_numbers |= !long_word && !is_digit(*word.at);
    }
    survey->packed |= words == 1 && long_word;
    return words;
}

/* Surveys the rows, and sets the form's indent and widths. */
static struct survey survey_rows(struct text rows, struct form *form,
                                 const struct cell_list *list) {
    struct survey survey = {.floor = has_floor(rows, list)};
    size_t last_words = SIZE_MAX;
    form->indent = form->shortest = SIZE_MAX;
    for (struct text row; take_row(&rows, form, &row);) {
        form->shortest = min_size(form->shortest, count_symbols(row));
        if (row.size == 0) continue;
        const struct text content = without_margins(row);
        const size_t words = survey_row(&survey, content, list);
        survey.uneven |= last_words != SIZE_MAX && words != last_words;
        last_words = words;
        if (words == 0) continue;
        const size_t indent = (size_t)(content.at - row.at),
                     width = count_symbols(text_between(row.at, end_of(content)));
        const size_t blanks = has_byte(content, ' ') ? SIZE_MAX : indent;
        for (struct text rest = content; rest.size > 0 && blanks > survey.hole_indent;)
            if (makes_hole(list, take_symbol(&rest))) survey.hole_indent = blanks;
        survey.indented |= form->indent != SIZE_MAX && indent != form->indent;
        survey.staggered |= survey.indented || (form->indent != SIZE_MAX && width != form->widest);
        form->indent = min_size(form->indent, indent);
        form->widest = max_size(form->widest, width);
    }
    return survey;
}

static bool blanks_separate(struct survey survey, const struct form *form,
                            const struct cell_list *list) {
    if (survey.packed) return false;   /* "#P .#" */
    if (survey.separated) return true; /* 0 10 0 with --blocked 10 */
    if (!survey.gaps) return false;    /* one cell a row */
    if (list->kind == NO_LIST || !survey.gap_without_tab) return true; /* Blanks cannot be cells. */
    if (is_one_of(form->opener, OPENERS) && survey.floor) return true; /* [True False] */
    if (survey.names || is_asked_for(' ', list)) return false;         /* "XS EX" */
    /* "0 1 0" is separated, but "111 1" over "1 2 1" is packed. */
    if (survey.floor) return !(survey.walls && survey.uneven);
    /* "S # E" is separated, but "S  # E" is packed. */
    return !survey.uneven && !survey.irregular && !survey.long_words && !survey.staggered;
}

/* Whether every second column is only a gap, as in "# # #" over "#   #". There must be enough
 * symbols, and the blank columns would otherwise have to make gaps in a wall. */
static bool is_spaced(struct text rows, const struct form *form) {
    enum { LEAST_SYMBOLS = 8 };
    size_t symbols = 0;
    bool wall = false; /* Two equal symbols would touch. */
    for (struct text row; take_row(&rows, form, &row);) {
        struct text last = {row.at, 0};
        for (size_t column = 0; row.size > 0; column++) {
            const struct text symbol = take_symbol(&row);
            if (column % 2 != form->indent % 2 && *symbol.at != ' ') return false;
            if (column % 2 != form->indent % 2) continue;
            symbols += *symbol.at != ' ';
            wall |= *symbol.at != ' ' && same_text(symbol, last);
            last = symbol;
        }
    }
    return wall && symbols >= LEAST_SYMBOLS;
}

struct form find_form(struct text rows, const struct cell_list *list) {
    struct form form = {0};
    find_brackets(&form, rows, list);
    form.separator = find_mark(rows, &form, list);
    if (form.separator != PACKED) return form;

    const struct survey survey = survey_rows(rows, &form, list);
    const bool separated = blanks_separate(survey, &form, list);
    /* Blanks may be floor only with a list, and not if all cells are numbers and some are open. */
    const bool blank_floor =
        list->kind != NO_LIST && has_byte(rows, ' ') && (!survey.floor || survey.not_numbers);
    form.spaced = blank_floor && !form.opener &&
                  (!separated || survey.irregular || (survey.indented && survey.uneven)) &&
                  is_spaced(rows, &form);
    if (separated && !form.spaced) {
        form.separator = (char)(survey.gaps && !survey.gap_without_tab ? '\t' : BLANKS);
        return form;
    }
    /* Blanks that stand only at the ends of rows are margins, unless nothing else is floor. */
    form.blank_cells = list->kind != NO_LIST &&
                       (survey.gaps || survey.staggered || is_asked_for(' ', list) ||
                        (!survey.floor && (survey.packed || blank_floor || form.shortest == 1)));
    /* The blank of the title in "My maze" over "S#." shows no floor, as that line has no hole. */
    form.filled = form.blank_cells && blank_floor && !makes_hole(list, text_of(" ")) &&
                  (survey.hole_indent > form.indent || !survey.floor || list->has_ascii[' ']);
    return form;
}
