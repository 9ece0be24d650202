/* The body of every scanner. Each instruction set supplies a few steps, which turn bytes into masks
 * and digits into numbers. All the checks are here, as arithmetic on the masks. Bit 0 of a mask
 * stands for the first byte of the slice. */
#ifndef BATCH_SCAN_SLICES_H
#define BATCH_SCAN_SLICES_H

#include "scan.h"

struct byte_masks {
    uint64_t digits, line_feeds, returns, separators;
    bool plain; /* Every byte of the slice is of those four kinds, or is a blank. */
};

struct scan_steps {
    struct byte_masks (*classify)(const char *slice, char separator);
    /* Marks the bytes whose values lie from `first` to `last`. */
    uint64_t (*find)(const char *slice, uint8_t first, uint8_t last);
    /* Copies the four bytes before each bit of `ends` to `out`, and returns the new end of `out`.
     */
    uint32_t *(*copy_digits)(const struct grammar *grammar, const char *slice, uint64_t ends,
                             uint32_t *out);
    /* Turns each four bytes into the number that their last run of digits spells. */
    void (*convert)(uint32_t *numbers, size_t count, bool single_digits);
};

#define SCAN_INLINE ALWAYS_INLINE static inline

/* The form of a file's queries. It is a constant in each copy of the scanner's loop. */
struct shape {
    bool rows;
    bool by_blanks; /* Runs of blanks separate the cells. */
    bool text;      /* Some column is not read, and so may hold anything. */
};

/* What the checks of one slice leave for the next. Each but `column` is a single bit. */
struct carries {
    uint32_t column; /* the column of the next slice's first byte */
    uint64_t quoted, content, may_open, must_close, closer, text_start, number_end, row_end;
};

/* Moves each mark on by one byte, from slice to slice. */
SCAN_INLINE uint64_t next_bytes(uint64_t marks, uint64_t *carry) {
    const uint64_t moved = marks << 1 | *carry;
    *carry = marks >> (SLICE - 1);
    return moved;
}

/* Moves each mark that stands on a run to the byte after that run, as an addition carries it. */
SCAN_INLINE uint64_t skip_runs(uint64_t marks, uint64_t runs, uint64_t *carry) {
    const uint64_t sum = runs + (marks | *carry);
    *carry = sum < runs;
    return sum & ~runs;
}

/* Marks the bytes from each opening quote up to, but without, its closing quote. */
SCAN_INLINE uint64_t within_quotes(uint64_t quotes, uint64_t *carry) {
    uint64_t within = quotes ^ *carry;
#pragma GCC unroll 6
    for (uint32_t reach = 1; reach < SLICE; reach *= 2)
        within ^= within << reach;
    *carry = within >> (SLICE - 1);
    return within;
}

/* A closer is the byte that ends a cell. This walks through the columns of all the slice's rows at
 * once: subtracting the starts of cells from the closers changes just the bits of those cells.
 * Returns the bytes of the cells that are read, with their closers. */
SCAN_INLINE uint64_t find_read_cells(const struct grammar *grammar, uint64_t closers,
                                     uint64_t line_ends, uint32_t first_column,
                                     uint64_t *last_closers) {
    uint64_t read = 0, ends = line_ends;
    for (uint32_t column = 0; column < grammar->columns; column++) {
        const uint64_t starts = 2 * ends + (column == first_column);
        const uint64_t cells = (closers - starts) ^ closers;
        read |= cells & grammar->is_read[column];
        ends = cells & closers;
    }
    *last_closers = ends;
    return read;
}

/* Whether no cell of text begins as a comment, a square in brackets or a formula might. */
SCAN_INLINE bool begin_as_text(const struct grammar *grammar, const char *slice, uint64_t starts) {
    bool bad = false;
    for (; starts; starts &= starts - 1)
        bad |= grammar->bad_start[(uint8_t)slice[lowest_bit(starts)]];
    return !bad;
}

/* What the cells of a slice are made of. */
struct cell_masks {
    uint64_t closers;
    uint64_t padding; /* blanks, quotes and line ends that are not closers */
    uint64_t read;    /* the cells that are read, with their closers */
};

/* Finds the cells of rows, and returns a mask that is 0 unless the rows break a rule. */
SCAN_INLINE uint64_t cut_cells(const struct grammar *grammar, const char *slice,
                               struct scan_steps steps, struct shape shape, struct byte_masks masks,
                               uint64_t line_ends, struct carries *carries,
                               struct cell_masks *cells) {
    const uint64_t breaks = masks.line_feeds | masks.returns;
    const uint64_t blanks = shape.by_blanks ? masks.separators
                            : shape.text    ? steps.find(slice, ' ', ' ')
                                            : ~(masks.digits | masks.separators | breaks);
    const uint64_t quotes = shape.text ? steps.find(slice, '"', '"') : 0,
                   quoted = shape.text ? within_quotes(quotes, &carries->quoted) : 0;
    const uint64_t between = (masks.separators | breaks) & ~quoted;
    const uint64_t closers = shape.by_blanks ? next_bytes(~between, &carries->content) & between
                                             : (masks.separators & ~quoted) | line_ends;
    uint64_t last_closers = 0;
    const uint64_t read =
        find_read_cells(grammar, closers, line_ends, carries->column, &last_closers);
    carries->column += count_bits(closers) - grammar->columns * count_bits(line_ends);
    *cells = (struct cell_masks){closers, (blanks | quotes | breaks) & ~closers,
                                 shape.text ? read : UINT64_MAX};

    /* A line must end just after its last cell. */
    if (shape.by_blanks) last_closers = skip_runs(last_closers, blanks, &carries->row_end);
    uint64_t faults = last_closers ^ line_ends;
    if (!shape.text) return faults;

    /* A quote opens a cell, or else doubles a closing quote. A quoted number ends its cell. */
    const uint64_t closing = quotes & ~quoted;
    faults |= quotes & quoted & ~next_bytes(between | closing, &carries->may_open);
    faults |= next_bytes(closing & read, &carries->must_close) & ~closers;
    /* Control characters, and blanks that are not ASCII, are left to the careful parser. */
    faults |= (breaks & quoted) | (steps.find(slice, 0, ' ' - 1) & ~(breaks | masks.separators));
    if (shape.by_blanks) faults |= steps.find(slice, 0x80, 0xff) & ~quoted;
    faults |= read & ~(masks.digits | cells->padding | closers);

    const uint64_t starts =
        skip_runs(next_bytes(closers, &carries->closer), cells->padding, &carries->text_start);
    const uint64_t letters = steps.find(slice, 'A', 'Z') | steps.find(slice, 'a', 'z');
    return faults | !begin_as_text(grammar, slice, starts & ~(closers | masks.digits | letters));
}

SCAN_INLINE void scan_shape(const struct grammar *grammar, struct text text, struct scan *scan,
                            struct scan_steps steps, struct shape shape) {
    const char separator = (char)(!shape.rows ? '\t' : shape.by_blanks ? ' ' : grammar->separator);
    struct carries carries = {.may_open = 1, .closer = 1};
    /* `twos` marks each digit that ends a run of two or more, and `fours` of four or more. */
    uint64_t last_digit = 0, last_return = 0, last_twos = 0, last_fours = 0, any_twos = 0;
    uint32_t *out = scan->numbers;
    size_t slices = 0, lines = 0;
    for (; slices < text.size / SLICE; slices++) {
        const char *slice = text.at + slices * SLICE;
        const struct byte_masks masks = steps.classify(slice, separator);
        if (!shape.text && !masks.plain) break;
        const uint64_t line_ends =
            masks.returns | (masks.line_feeds & ~next_bytes(masks.returns, &last_return));
        struct cell_masks cells = {.read = UINT64_MAX};
        uint64_t faults =
            shape.rows ? cut_cells(grammar, slice, steps, shape, masks, line_ends, &carries, &cells)
                       : 0;

        const uint64_t digits = masks.digits & cells.read,
                       after_digit = next_bytes(digits, &last_digit), ends = after_digit & ~digits;
        const uint64_t twos = digits & after_digit,
                       fours = twos & (twos << 2 | last_twos >> (SLICE - 2));
        faults |= ends & (fours << 2 | last_fours >> (SLICE - 2)); /* a number of five digits */
        /* Each cell that is read must hold one number. Between blanks, digits can do no other. */
        if (shape.rows && (shape.text || !shape.by_blanks))
            faults |=
                skip_runs(ends, cells.padding, &carries.number_end) ^ (cells.closers & cells.read);
        if (faults) break;

        out = steps.copy_digits(grammar, slice, ends, out);
        scan->line_ends[slices] = line_ends;
        lines += count_bits(line_ends);
        any_twos |= twos;
        last_twos = twos;
        last_fours = fours;
    }
    scan->bytes = slices * SLICE;
    scan->lines = lines;
    scan->count = (size_t)(out - scan->numbers);
    steps.convert(scan->numbers, scan->count, !any_twos);
}

SCAN_INLINE void scan_slices(const struct grammar *grammar, struct text text, struct scan *scan,
                             struct scan_steps steps) {
    const bool by_blanks = grammar->separator == BLANKS,
               has_text = grammar->numbers < grammar->columns;
    if (!grammar->rows)
        scan_shape(grammar, text, scan, steps, (struct shape){.rows = false});
    else if (by_blanks && has_text)
        scan_shape(grammar, text, scan, steps,
                   (struct shape){true, .by_blanks = true, .text = true});
    else if (by_blanks)
        scan_shape(grammar, text, scan, steps, (struct shape){true, .by_blanks = true});
    else if (has_text)
        scan_shape(grammar, text, scan, steps, (struct shape){true, .text = true});
    else
        scan_shape(grammar, text, scan, steps, (struct shape){.rows = true});
}

#endif
