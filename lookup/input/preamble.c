/* What may stand above the queries: comments, a sep= line, a title, export details and a header.
 * Nothing but comments is passed over unless a header follows it, so a mistyped first query stays a
 * query. */
#include "detect.h"
#include "header.h"
#include "number.h"
#include "row.h"

#include <inttypes.h>
#include <strings.h>

enum { LEAST_KNOWN = 2, LONE_NUMBERS = 3 };

struct candidate {
    struct header header;
    char separator;
    uint64_t line;
    struct cursor after;
};

static bool take_separator_line(const struct record *record, struct layout *layout) {
    struct text line = record->first_line;
    take_char(&line, '"');
    if (line.size < sizeof "sep=" || strncasecmp(line.at, "sep=", 4) != 0) return false;
    const char separator = line.at[4];
    if (separator != '\t' && (separator < ' ' || separator > '~')) return false;
    if (is_digit(separator) || is_letter(separator) || strchr("\"#", separator)) return false;
    layout->separator = separator;
    return true;
}

static bool is_square(struct text text) {
    knight_square square;
    return parse_square(text, &(struct notation){0}, &square);
}

/* A query, or a fair try at one: mostly numbers, or ending in squares. */
static bool is_data(const struct record *record, int32_t numbers) {
    const int32_t count = record->count;
    if (count < 2) return false;
    const struct text first = record->fields[0], last = record->fields[count - 1];
    if (numbers == count || (count >= 4 && numbers >= 3 && (has_digit(first) || first.size <= 2)))
        return true;
    if (count == 2) return is_square(first) && has_digit(last) && !is_numeric(last);
    return count <= 4 && first.size > 0 && is_digit(*first.at) &&
           is_square(record->fields[count - 2]) && is_square(last);
}

/* Reads a record as a header, by the separator that makes the most of it. A comment is a header
 * only where its # names a column: #,n,x1,y1,x2,y2. */
static enum detection try_header(const struct detector *detector, struct cursor start,
                                 struct candidate *best) {
    const char forced[] = {detector->layout->separator, '\0'};
    struct record *record = detector->record;
    best->header.known = 0;
    for (const char *separator = *forced ? forced : ",;\t "; *separator; separator++) {
        struct cursor probe = start;
        const enum take take = next_record(&probe, *separator, record);
        if (take == NEED_MORE && can_wait(detector)) return TOO_EARLY;
        if (take != TAKEN || record->flaw != NO_FLAW) continue;
        const struct header header = read_header(detector->dialect, record);
        if (record->comment &&
            (*separator == BLANKS || record->fields[0].size != 1 || *header.problem.text))
            continue;
        if (header.known > best->header.known)
            *best = (struct candidate){header, *separator, record->line, probe};
    }
    return best->header.known >= LEAST_KNOWN ? FOUND : NOT_FOUND;
}

/* "Routes from London to Paris" has the makings of a header, but a true one may follow. */
static bool is_beyond_doubt(const struct candidate *candidate) {
    const struct header *header = &candidate->header;
    return header->known > 0 && header->known == header->columns.count && !*header->problem.text;
}

static struct layout layout_of(const struct candidate *candidate) {
    struct layout layout = {.kind = ROWS,
                            .separator = candidate->separator,
                            .has_header = true,
                            .columns = candidate->header.columns,
                            .fixed = true};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        layout.least_cells = max32(layout.least_cells, layout.columns.of[role] + 1);
    return layout;
}

/* Prose separated by blanks resembles a row too easily, so there it must be a good one. */
static bool is_row_of(const struct detector *detector, struct cursor start,
                      const struct candidate *candidate) {
    struct layout layout = layout_of(candidate);
    struct record *record = detector->record;
    struct entry entry;
    if (candidate->header.known == 0 || *candidate->header.problem.text ||
        next_record(&start, layout.separator, record) != TAKEN || record->comment)
        return false;
    return (layout.separator != BLANKS && resembles_row(&layout, record)) ||
           read_row(detector->dialect, &layout, record, &entry, detector->fault);
}

/* What stands above a header is no title if it reads as a query, as in a sheet that was sorted
 * header and all. Returns the line of the first such, or 0. */
static uint64_t query_above(const struct detector *detector, const struct candidate *candidate) {
    struct record *record = detector->record;
    struct cursor probe = *detector->cursor;
    while (next_record(&probe, candidate->separator, record) == TAKEN &&
           record->line < candidate->line) {
        struct layout layout = layout_of(candidate);
        struct entry entry;
        if (!record->comment &&
            read_row(detector->dialect, &layout, record, &entry, detector->fault))
            return record->line;
    }
    return 0;
}

static enum detection accept(const struct detector *detector, const struct candidate *candidate) {
    struct fault *fault = detector->fault;
    if (candidate->header.known == 0) return NOT_FOUND;
    if (*candidate->header.problem.text) {
        fault->line = candidate->line;
        set_fault(fault, "%s", candidate->header.problem.text);
        return REFUSED;
    }
    fault->line = query_above(detector, candidate);
    if (fault->line > 0) {
        set_fault(fault,
                  "this query stands above the header on line %" PRIu64 "; move the header up",
                  candidate->line);
        return REFUSED;
    }
    *detector->layout = layout_of(candidate);
    *detector->cursor = candidate->after;
    return FOUND;
}

/* The later of two is the likelier header, unless it merely repeats the first. */
static bool is_better(const struct candidate *next, const struct candidate *best) {
    const struct columns *a = &next->header.columns, *b = &best->header.columns;
    return (next->header.known >= best->header.known || is_beyond_doubt(next)) &&
           (a->count != b->count || memcmp(a->of, b->of, sizeof a->of) != 0);
}

enum detection find_header(const struct detector *detector) {
    const struct record *record = detector->record;
    struct candidate best = {0}, next;
    struct cursor probe = *detector->cursor;
    bool at_top = true;
    for (int32_t lone_numbers = 0; lone_numbers < LONE_NUMBERS && !is_beyond_doubt(&best);) {
        const struct cursor start = probe;
        const enum take take = next_record(&probe, detector->layout->separator, detector->record);
        if (take != TAKEN && at_top) *detector->cursor = probe;
        if (take == NEED_MORE && can_wait(detector)) return TOO_EARLY;
        if (take != TAKEN || record->flaw == HAS_NUL || record->flaw == TOO_LONG) break;
        if (at_top && take_separator_line(record, detector->layout)) {
            *detector->cursor = probe;
            continue;
        }
        const bool comment = record->comment;
        const int32_t numbers = comment ? 0 : count_numbers(record);
        if (!comment && is_data(record, numbers)) break;
        lone_numbers += numbers == record->count;

        const enum detection detection =
            numbers == record->count ? NOT_FOUND : try_header(detector, start, &next);
        if (detection == TOO_EARLY) return TOO_EARLY;
        if (detection == FOUND && is_better(&next, &best))
            best = next;
        else if (is_row_of(detector, start, &best))
            break;
        at_top &= comment && detection != FOUND;
        if (at_top) *detector->cursor = probe;
    }
    return accept(detector, &best);
}
