/* The body of every scanner. Each instruction set supplies a few steps, which turn bytes into masks
 * and digits into numbers. All the checks are here, as arithmetic on the masks.
 *
 * Each stage is a plain loop over all the slices of a strip, in which no slice waits for another.
 * Compilers vectorise those loops, so that one instruction works on several masks. */
#ifndef BATCH_SCAN_SLICES_H
#define BATCH_SCAN_SLICES_H

#include "scan.h"

struct byte_masks {
    uint64_t digits, line_feeds, returns, separators;
    bool plain; /* The slice has only digits, line ends, separators and blanks. */
};

/* No step may be ALWAYS_INLINE, since gcc -Og fails to inline a call through a pointer. */
struct scan_steps {
    struct byte_masks (*classify)(const char *slice, char separator);
    /* Marks the bytes that lie from `first` to `last`, once the bits of `ignored` are set in them.
     * Without this step the scan stops at text, which portable code reads quicker by fields. */
    uint64_t (*find)(const char *slice, uint8_t first, uint8_t last, uint8_t ignored);
    /* Copies the four bytes before each bit of `ends` to `out`, and returns the new end. */
    uint32_t *(*copy_digits)(const struct grammar *grammar, const char *slice, uint64_t ends,
                             uint32_t *out);
    /* Turns each four bytes into the number that their last run of digits spells. */
    void (*convert)(uint32_t *numbers, size_t count, bool single_digits);
};

#define SCAN_INLINE ALWAYS_INLINE static inline

/* A bit for each byte of a strip, the lowest bit first. The slices count from 1, and entry 0 stands
 * for the bytes before the strip. */
typedef uint64_t strip_mask[1 + STRIP_BYTES / SLICE];

struct masks {
    strip_mask digits, breaks, returns, separators, blanks, quotes;
    strip_mask ordinary; /* letters and digits, with which any text may begin */
    strip_mask quoted;   /* from each opening quote up to, but without, its closing quote */
    strip_mask between;  /* separators and line breaks outside quotes */
    strip_mask line_ends;
    strip_mask closers; /* the byte that ends each cell */
    strip_mask padding; /* blanks, quotes and line breaks that are not closers */
    strip_mask read;    /* the cells that are read, with their closers */
    strip_mask number_ends, text_starts;
    strip_mask usual_starts; /* the grammar's usual_starts for each slice */
    strip_mask faults;       /* The scan stops at the first slice whose entry is not 0. */
};

#define EACH_SLICE(i) for (size_t i = 1; (i) <= count; (i)++)

/* Marks each byte that stands `by` bytes after a marked one. */
SCAN_INLINE uint64_t after(const strip_mask marks, size_t i, uint32_t by) {
    return marks[i] << by | marks[i - 1] >> (SLICE - by);
}

/* Moves each mark that stands on a run to the byte after that run, as an addition carries a bit. A
 * mark that would cross a whole slice is lost. */
SCAN_INLINE uint64_t past_runs(const strip_mask marks, const strip_mask runs, size_t i) {
    const uint64_t carry = (runs[i - 1] & ~(runs[i - 1] + marks[i - 1])) >> (SLICE - 1);
    return (runs[i] + marks[i] + carry) & ~runs[i];
}

/* What may stand beside the numbers. classify_bytes is compiled once for each kind. */
enum content_kind { WHITE_SPACE, SEPARATORS, ANY_TEXT };

/* Returns how many slices may be good, going by their kinds of byte alone. */
SCAN_INLINE size_t classify_bytes(struct masks *m, struct text text, char separator,
                                  enum content_kind kind, struct scan_steps steps) {
    const size_t count = text.size / SLICE;
    uint64_t in_quotes = 0;
#pragma GCC unroll 2
    EACH_SLICE (i) {
        const char *slice = text.at + (i - 1) * SLICE;
        const struct byte_masks bytes = steps.classify(slice, separator);
        if (kind != ANY_TEXT && !bytes.plain) return i - 1;
        const uint64_t breaks = m->breaks[i] = bytes.line_feeds | bytes.returns;
        m->digits[i] = bytes.digits;
        m->returns[i] = bytes.returns;
        if (kind == WHITE_SPACE) continue;
        m->faults[i] = 0;
        m->separators[i] = bytes.separators;
        m->quoted[i] = in_quotes;
        if (kind == SEPARATORS) {
            m->blanks[i] = separator == BLANKS ? bytes.separators
                                               : ~(bytes.digits | breaks | bytes.separators);
            m->quotes[i] = 0;
            continue;
        }
        m->blanks[i] = steps.find(slice, ' ', ' ', 0);
        m->quotes[i] = steps.find(slice, '"', '"', 0);
        in_quotes ^= -(uint64_t)(count_bits(m->quotes[i]) % 2);
        m->ordinary[i] = bytes.digits | steps.find(slice, 'a', 'z', 'a' - 'A');
        /* The scan stops at control characters, and at what may be a blank beyond ASCII. */
        m->faults[i] = steps.find(slice, 0, ' ' - 1, 0) & ~(breaks | bytes.separators);
        if (separator == BLANKS) m->faults[i] |= steps.find(slice, 0x80, 0xff, 0);
    }
    return count;
}

/* A byte is quoted if the number of quotes up to it is odd. */
SCAN_INLINE void find_quoted(struct masks *m, size_t count) {
    EACH_SLICE (i) {
        uint64_t odd = m->quotes[i];
#pragma GCC unroll 6
        for (uint32_t step = 0; step < 6; step++)
            odd ^= odd << (1 << step);
        m->quoted[i] ^= odd;
    }
}

SCAN_INLINE void find_closers(struct masks *m, size_t count, bool by_blanks) {
    EACH_SLICE (i)
        m->between[i] = (m->separators[i] | m->breaks[i]) & ~m->quoted[i];
    EACH_SLICE (i) {
        m->closers[i] = by_blanks ? m->between[i] & ~after(m->between, i, 1)
                                  : (m->separators[i] & ~m->quoted[i]) | m->line_ends[i];
        m->padding[i] = (m->blanks[i] | m->quotes[i] | m->breaks[i]) & ~m->closers[i];
        /* A slice that is all padding is a fault, since past_runs would lose a mark there. */
        m->faults[i] |= (m->padding[i] & ~(m->padding[i] + 1)) >> (SLICE - 1);
    }
}

/* Walks through the columns of all the rows at once. Adding the starts of cells to the bytes that
 * are not closers carries each start to its closer, and changes just the bits of those cells. */
SCAN_INLINE void find_columns(struct masks *m, size_t count, const struct grammar *grammar) {
    strip_mask ends, first_column; /* first_column[i] has bit c if slice i begins in column c. */
    uint32_t column = 0;
    ends[0] = 0;
    EACH_SLICE (i) {
        first_column[i] = UINT64_C(1) << column % 64;
        column += count_bits(m->closers[i]) - grammar->columns * count_bits(m->line_ends[i]);
        ends[i] = m->line_ends[i];
        m->read[i] = 0;
    }
    for (column = 0; column < grammar->columns; column++) {
        const uint64_t is_read = grammar->is_read[column];
        EACH_SLICE (i) {
            const uint64_t sum = ~m->closers[i] + 2 * ends[i] + (first_column[i] >> column & 1);
            m->read[i] |= (sum ^ ~m->closers[i]) & is_read;
            ends[i] = sum & m->closers[i];
        }
    }
    /* A line must end with its last cell. If blanks separate, the cell may have blanks after it. */
    const bool by_blanks = grammar->separator == BLANKS;
    EACH_SLICE (i) {
        m->faults[i] |= m->line_ends[i] ^ (by_blanks ? past_runs(ends, m->blanks, i) : ends[i]);
        m->faults[i] |= m->read[i] & ~(m->digits[i] | m->padding[i] | m->closers[i]);
        m->digits[i] &= m->read[i];
    }
}

SCAN_INLINE void check_text(struct masks *m, size_t count) {
    strip_mask may_open, must_close, starts;
    may_open[0] = m->between[0];
    must_close[0] = starts[0] = 0;
    EACH_SLICE (i) {
        const uint64_t closing = m->quotes[i] & ~m->quoted[i];
        may_open[i] = m->between[i] | closing; /* A quote opens a cell, or is doubled. */
        must_close[i] = closing & m->read[i];  /* A quoted number is all of its cell. */
        starts[i] = after(m->closers, i, 1);
    }
    EACH_SLICE (i) {
        m->faults[i] |= (m->quotes[i] & m->quoted[i] & ~after(may_open, i, 1)) |
                        (after(must_close, i, 1) & ~m->closers[i]) | (m->breaks[i] & m->quoted[i]);
        m->text_starts[i] = past_runs(starts, m->padding, i) & ~(m->closers[i] | m->ordinary[i]);
    }
}

/* Returns whether every number has a single digit. */
SCAN_INLINE bool find_numbers(struct masks *m, size_t count, bool rows) {
    uint64_t second_digits = 0;
    EACH_SLICE (i) {
        const uint64_t ends = m->number_ends[i] = after(m->digits, i, 1) & ~m->digits[i];
        const uint64_t longer = ends & after(m->digits, i, 2);
        second_digits |= longer;
        const uint64_t too_long =
            longer & after(m->digits, i, 3) & after(m->digits, i, 4) & after(m->digits, i, 5);
        m->faults[i] = rows ? m->faults[i] | too_long : too_long; /* Cases have no other faults. */
    }
    /* Each cell that is read must hold exactly one number. */
    if (rows)
        EACH_SLICE (i)
            m->faults[i] |= past_runs(m->number_ends, m->padding, i) ^ (m->closers[i] & m->read[i]);
    return second_digits == 0;
}

SCAN_INLINE bool has_bad_start(const struct grammar *grammar, const char *slice, uint64_t starts) {
    bool bad = false;
    for (; starts; starts &= starts - 1)
        bad |= grammar->bad_start[(uint8_t)slice[lowest_bit(starts)]];
    return bad;
}

/* Moves each mark to the next end of a number in the slice. `entering` is 1 for a mark that comes
 * from the slice before. */
SCAN_INLINE uint64_t to_next_number(uint64_t marks, uint64_t entering, uint64_t number_ends) {
    return number_ends & ~(number_ends - (2 * marks | entering));
}

/* Gives 1 if no number ends after the slice's last line break. The subtraction then borrows. */
SCAN_INLINE uint64_t ends_with_break(const struct masks *m, size_t i) {
    const uint64_t breaks = m->breaks[i], ends = m->number_ends[i] & ~breaks;
    return (breaks | (~ends & (ends - breaks))) >> (SLICE - 1);
}

/* Tells whether every case has the shape of the file's first case. That is so if the numbers that
 * begin lines, each moved on by one case, are again the numbers that begin lines. */
SCAN_INLINE bool has_usual_lines(const struct masks *m, size_t count, uint32_t numbers) {
    uint64_t differences = 0, before_first = 0;
    EACH_SLICE (i) {
        const uint64_t ends = m->number_ends[i];
        const uint64_t line_starts = to_next_number(m->breaks[i], ends_with_break(m, i - 1), ends);
        uint64_t moved = line_starts;
#pragma GCC unroll 6
        for (uint32_t step = 1; step <= numbers; step++)
            moved = to_next_number(moved, m->usual_starts[i] >> (numbers - step) & 1, ends);
        differences |= moved ^ line_starts;
        before_first |= ~ends & (ends - 1);
    }
    /* A slice with no number, which sets the top bit of before_first, would lose a line break. */
    return differences == 0 && before_first >> (SLICE - 1) == 0;
}

/* Counts the cases before the first line that breaks the rule, or whose end is not in the slices.
 */
SCAN_INLINE size_t count_cases_by_lines(const struct masks *m, size_t count, struct case_rule rule,
                                        bool mid_line) {
    const size_t per_case = (size_t)rule.numbers;
    size_t cases = 0, numbers = 0;
    uint32_t shape = mid_line ? 0 : ONE_LINE;
    EACH_SLICE (i) {
        for (uint64_t left = m->line_ends[i]; left; left &= left - 1) {
            const size_t pending =
                numbers + count_bits(m->number_ends[i] & (left ^ (left - 1))) - cases * per_case;
            if (pending < per_case) {
                shape |= UINT32_C(1) << pending;
                continue;
            }
            const bool whole =
                has_several_lines(shape) ? pending == per_case : pending % per_case == 0;
            if (!whole || !is_allowed_shape(rule, shape, rule.numbers)) return cases;
            cases += pending / per_case;
            shape = ONE_LINE;
        }
        numbers += count_bits(m->number_ends[i]);
    }
    /* With a shape of 0, the slices all lie in a line that has been checked. */
    return shape == 0 ? numbers / per_case : cases;
}

/* Counts the cases that keep to their lines, among the `numbers` numbers of the slices. */
SCAN_INLINE size_t count_cases(struct masks *m, size_t count, const struct grammar *grammar,
                               bool mid_line, size_t numbers) {
    const struct case_rule rule = grammar->cases;
    if (rule.numbers == 0 || numbers == 0) return numbers / grammar->numbers;
    m->breaks[0] = mid_line ? 0 : UINT64_C(1) << (SLICE - 1);
    /* A constant count of numbers lets compilers unroll and vectorise the loops. */
    const bool usual = rule.numbers == KING_FIELDS ? has_usual_lines(m, count, KING_FIELDS)
                                                   : has_usual_lines(m, count, JUDGE_FIELDS);
    /* Among usual lines, only the next case's first number shows that a case has ended its line. */
    return usual ? (numbers - 1) / grammar->numbers
                 : count_cases_by_lines(m, count, rule, mid_line);
}

SCAN_INLINE void scan_rows_or_cases(const struct grammar *grammar, bool rows, struct text text,
                                    bool mid_line, struct scan *scan, struct scan_steps steps) {
    const bool has_text = rows && steps.find && grammar->numbers < grammar->columns;
    struct masks masks, *const m = &masks;
    m->digits[0] = m->returns[0] = m->blanks[0] = m->padding[0] = m->number_ends[0] = 0;
    m->between[0] = m->closers[0] = UINT64_MAX;
    const size_t count = has_text ? classify_bytes(m, text, grammar->separator, ANY_TEXT, steps)
                         : rows   ? classify_bytes(m, text, grammar->separator, SEPARATORS, steps)
                                  : classify_bytes(m, text, '\t', WHITE_SPACE, steps);
    EACH_SLICE (i)
        m->line_ends[i] = m->returns[i] | (m->breaks[i] & ~after(m->returns, i, 1));
    if (has_text) find_quoted(m, count);
    if (rows) find_closers(m, count, grammar->separator == BLANKS);
    if (rows) find_columns(m, count, grammar);
    if (has_text) check_text(m, count);
    const bool single_digits = find_numbers(m, count, rows);

    uint32_t *out = scan->numbers;
    size_t good = 0, lines = 0;
    EACH_SLICE (i) {
        const char *slice = text.at + (i - 1) * SLICE;
        if (m->faults[i] || (has_text && has_bad_start(grammar, slice, m->text_starts[i]))) break;
        if (!rows) m->usual_starts[i] = grammar->usual_starts[out - scan->numbers];
        if (!rows) scan->number_ends[good] = m->number_ends[i];
        out = steps.copy_digits(grammar, slice, m->number_ends[i], out);
        lines += count_bits(scan->line_ends[good++] = m->line_ends[i]);
    }
    scan->bytes = good * SLICE;
    scan->lines = lines;
    scan->count = (size_t)(out - scan->numbers);
    scan->queries = rows ? lines : count_cases(m, good, grammar, mid_line, scan->count);
    steps.convert(scan->numbers, scan->count, single_digits);
}

/* The scan is compiled once for rows and once for cases, so that no loop asks which it is reading.
 */
SCAN_INLINE void scan_slices(const struct grammar *grammar, struct text text, bool mid_line,
                             struct scan *scan, struct scan_steps steps) {
    if (grammar->rows)
        scan_rows_or_cases(grammar, true, text, mid_line, scan, steps);
    else
        scan_rows_or_cases(grammar, false, text, mid_line, scan, steps);
}

#endif
