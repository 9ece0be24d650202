/* Warnings about input that is read by the rules, but probably not as it was meant. Each kind of
 * warning is given once in a file. */
#ifndef QUERY_WARNING_H
#define QUERY_WARNING_H

#include "header.h"
#include "value.h"

enum warning_kind {
    BOARD_COLUMN = LOOKALIKE_COUNT, /* The lower values are those of enum lookalike. */
    NUMBERED_HEADER,
    QUERY_IN_QUOTES,
    EXTRA_CELLS,
    THOUSANDS_MARK,
    MISSING_MAZE,
    OTHER_MAP,
    DEFAULT_PIECE,
    WARNING_KINDS
};

struct warnings {
    uint32_t raised; /* a bit for each kind of warning that has been raised */
    struct fault of[WARNING_KINDS];
};

/* Prints each raised warning whose bit is not set in `given`. */
void print_warnings(FILE *file, const char *name, const struct warnings *warnings, uint32_t given);

void warn_of_header(struct warnings *warnings, const struct dialect *dialect,
                    const struct header *header, uint64_t line);

void warn_of_board_column(struct warnings *warnings, uint64_t line);
void warn_of_side(struct warnings *warnings, const struct entry *entry);
void warn_of_scenario(struct warnings *warnings, const struct dialect *dialect, uint64_t line);

/* Raises the warnings about a good row. `first` tells whether it is the file's first good row. */
void warn_of_row(struct warnings *warnings, const struct dialect *dialect,
                 const struct layout *layout, const struct record *record,
                 const struct entry *entry, bool first);

/* Tells whether a row's label could be mistaken for a board, although --board gives the board. */
static inline bool may_mistake_board(const struct dialect *dialect, const struct layout *layout) {
    return dialect->board_given && !dialect->only_board && layout->kind == ROWS &&
           !layout->has_header;
}

#endif
