#include "form.h"
#include "cli/fields/record.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define BETWEEN_ROWS OPENERS CLOSERS ",; \t\r\n"

bool take_row(struct text *rows, const struct form *form, struct text *row) {
    if (rows->size == 0) return false;
    if (!form->opener) {
        *row = take_line(rows);
        return true;
    }
    const char *begin = NULL, *content = NULL, *const end = rows->at + rows->size;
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

static size_t count_bytes(struct text text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.at[i] == byte;
    return count;
}

/* `rest` begins at the first quote, after that many opening brackets. */
static bool rows_are_strings(struct text rest, size_t openers, char opener) {
    const char quote = *rest.at;
    struct text string = text_after(rest, 1);
    if (string.size > 0) take_symbol(&string);
    if (take_char(&string, quote)) return false; /* "#" is a cell. */
    /* ["..#", "..."] on one line */
    if (openers == 1 && count_bytes(rest, opener) == 0) return true;
    /* "..#", on a line of its own */
    return openers <= 1 && count_bytes(take_line(&rest), quote) == 2;
}

static void find_brackets(struct form *form, struct text rows, const char *blocked) {
    size_t openers = 0;
    char opener = '\0';
    take_gap(&rows, "");
    if (rows.size == 0 || is_among((struct text){rows.at, 1}, blocked)) return;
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

bool has_floor(struct text rows, const char *blocked) {
    bool seen['z' + 1] = {false};
    while (take_gap(&rows, MARKS OPENERS CLOSERS "\"'"), rows.size > 0) {
        const struct text symbol = take_symbol(&rows);
        if (is_among(symbol, blocked)) continue;
        if (!is_letter(*symbol.at) || seen[(size_t)*symbol.at]) return true;
        seen[(size_t)*symbol.at] = true;
    }
    return false;
}

/* ---- Commas, semicolons and bars ---- */

static bool is_long(struct text word) {
    return word.size > 1 && take_symbol(&(struct text){word.at, word.size}).size < word.size;
}

/* Whether --blocked asks for this byte as a hole. In 1,2 or "1 2" it only joins a list. */
static bool is_asked_for(char c, const char *blocked) {
    if (!blocked || !is_one_of(c, blocked)) return false;
    return !is_one_of(c, ", ") || *blocked == c || blocked[strlen(blocked) - 1] == c;
}

/* Whether it is like 0|1|0, with the mark alone between each two cells. */
static bool is_tight(struct text row, const char *mark) {
    for (size_t gaps = 0; row.size > 0 && take_gap(&row, mark).size == 0; gaps++) {
        const struct text word = next_word(&row, mark);
        if (is_long(word) && !is_numeric(word)) return false;
        if (!take_char(&row, *mark)) return gaps > 0 && row.size == 0;
    }
    return false;
}

/* Whether cells touch in it, as in #.,.# or 111. A slip such as 0;1:1 is left to be refused. */
static bool has_touching_cells(struct text row, const char *marks, const char *blocked) {
    const size_t whole = without_margins(row).size;
    for (struct text word; (word = next_word(&row, marks)).size > 0;) {
        bool touching =
            is_long(word) && (word.size == whole || !(is_name(word) || is_numeric(word)));
        while (touching && word.size > 0) {
            const struct text symbol = take_symbol(&word);
            touching =
                is_name(symbol) || is_among(symbol, blocked ? blocked : "#*@") || *symbol.at == '.';
        }
        if (touching) return true;
    }
    return false;
}

static char find_mark(struct text rows, const struct form *form, const char *blocked) {
    struct text row = {rows.at, 0};
    take_row(&(struct text){rows.at, rows.size}, form, &row);
    /* A mark that is asked for as a hole is a wall in "| |#| |", but never in "0|1|0". */
    char marks[sizeof MARKS] = "", *end = marks;
    for (const char *mark = MARKS; *mark; mark++)
        if (!is_asked_for(*mark, blocked) || is_tight(row, (char[]){*mark, '\0'})) *end++ = *mark;

    const char *found = end;
    for (struct text rest = rows; take_row(&rest, form, &row);)
        for (const char *mark = marks; mark < found; mark++)
            if (memchr(row.at, *mark, row.size)) found = mark;
    while (*found && take_row(&rows, form, &row))
        if (has_touching_cells(row, marks, blocked)) return PACKED;
    return *found;
}

/* ---- Blanks ---- */

/* What the rows show when they are cut at white space. */
struct survey {
    bool gaps, gap_without_tab; /* between two words */
    bool uneven;                /* The rows differ in their number of words. */
    size_t gap;                 /* the size of the last one */
    bool irregular;             /* The gaps differ in size, or a word is long. */
    bool staggered;             /* The rows begin or end in different columns. */
    bool names;
    bool certain; /* A word is in quotes, or is long and named by --blocked. */
    bool packed;  /* A word is long and can be no cell, or is a whole row. */
    bool walls;   /* A word is long and made of holes. */
};

static void survey_long_word(struct survey *survey, struct text word, const char *blocked) {
    const bool number = is_numeric(word);
    survey->irregular = true;
    survey->names |= !number;
    survey->packed |= !number && !is_name(word);
    for (struct text list = text_of(blocked ? blocked : ""); list.size > 0 && !survey->certain;)
        survey->certain = names_cell(next_word(&list, MARKS), word);
    bool wall = !survey->walls;
    while (wall && word.size > 0)
        wall = is_among(take_symbol(&word), blocked);
    survey->walls |= wall;
}

/* Returns the number of words. */
static size_t survey_row(struct survey *survey, struct text row, const char *blocked) {
    size_t words = 0;
    bool solid = false;
    for (struct text gap, word; gap = take_gap(&row, ""), (word = next_word(&row, "")).size > 0;) {
        if (words++ > 0) {
            survey->irregular |= survey->gaps && gap.size != survey->gap;
            survey->gaps = true;
            survey->gap = gap.size;
            survey->gap_without_tab |= !memchr(gap.at, '\t', gap.size);
        }
        survey->certain |= is_in_quotes(word);
        solid = !is_in_quotes(word) && is_long(word);
        if (solid) survey_long_word(survey, word, blocked);
    }
    survey->packed |= words == 1 && solid;
    return words;
}

static struct survey survey_rows(struct text rows, struct form *form, const char *blocked) {
    struct survey survey = {0};
    size_t last_words = SIZE_MAX;
    form->indent = form->shortest = SIZE_MAX;
    for (struct text row; take_row(&rows, form, &row);) {
        const struct text content = without_margins(row);
        const size_t words = survey_row(&survey, content, blocked);
        survey.uneven |= last_words != SIZE_MAX && words != last_words;
        last_words = words;
        form->shortest = min_size(form->shortest, count_symbols(row));
        if (words == 0) continue;
        const size_t indent = (size_t)(content.at - row.at),
                     width = count_symbols(text_between(row.at, content.at + content.size));
        survey.staggered |=
            form->indent != SIZE_MAX && (indent != form->indent || width != form->widest);
        form->indent = min_size(form->indent, indent);
        if (width > form->widest) form->widest = width;
    }
    return survey;
}

static bool blanks_separate(struct survey survey, const struct form *form, const char *blocked,
                            bool floor) {
    if (survey.packed) return false;                              /* "#P .#" */
    if (survey.certain) return true;                              /* 0 10 0 with --blocked 10 */
    if (!survey.gaps) return false;                               /* one cell a row */
    if (!blocked || !survey.gap_without_tab) return true;         /* Blanks cannot be cells. */
    if (is_one_of(form->opener, OPENERS) && floor) return true;   /* [True False] */
    if (survey.names || is_asked_for(' ', blocked)) return false; /* "XS EX" */
    if (floor) return !(survey.walls && survey.uneven); /* "0 1 0", but "111 1" over "1 2 1" */
    return !survey.uneven && !survey.irregular && !survey.staggered; /* "S # E", but "S  # E" */
}

struct form find_form(struct text rows, const char *blocked) {
    struct form form = {0};
    find_brackets(&form, rows, blocked);
    form.separator = find_mark(rows, &form, blocked);
    if (form.separator != PACKED) return form;

    const struct survey survey = survey_rows(rows, &form, blocked);
    const bool floor = has_floor(rows, blocked);
    if (blanks_separate(survey, &form, blocked, floor))
        form.separator = (char)(survey.gaps && !survey.gap_without_tab ? '\t' : BLANKS);
    else /* Blanks around the rows alone are mere margins, unless nothing else can be the floor. */
        form.blank_cells = blocked && (survey.gaps || survey.staggered ||
                                       is_asked_for(' ', blocked) || (!floor && survey.packed));
    return form;
}
