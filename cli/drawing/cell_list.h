/* The list of cells that --blocked or --open gives, such as '#@', wall or 1,54-83,-1. */
#ifndef DRAWING_CELL_LIST_H
#define DRAWING_CELL_LIST_H

#include "symbols.h"

enum list_kind { NO_LIST, BLOCKED_LIST, OPEN_LIST };

enum item_kind {
    WORD,      /* wall, or a set of characters such as #@ */
    NUMBER,    /* 48, -1 or 0.5 */
    RANGE,     /* 54-83 */
    BAD_RANGE, /* 83-54 or 54- */
    INNER_GAP  /* the comma of #,@ or the blank of '. @', which is a cell only in packed rows */
};

struct list_item {
    enum item_kind kind;
    struct text text;
    int64_t least, most; /* the whole numbers that the item names; none if least > most */
};

struct cell_list {
    enum list_kind kind;
    const char *text;    /* as it was given */
    struct buffer items; /* struct list_item; the owner of the list frees them */
    size_t numbers;      /* how many items are numbers or ranges */
    bool has_ascii[128]; /* for each character, whether the list names that character as a cell */
};

/* The list borrows `text`. */
struct cell_list parse_cell_list(enum list_kind kind, const char *text);

static inline const char *list_option(enum list_kind kind) {
    return kind == OPEN_LIST ? "--open" : "--blocked";
}

/* Whether an item, read as a whole and not as a set of characters, names a cell. */
bool item_names(const struct list_item *item, struct text cell);
bool list_names(const struct cell_list *list, struct text cell);

/* Whether the list would name a symbol in packed rows. */
static inline bool is_listed(const struct cell_list *list, struct text symbol) {
    if (symbol.size == 1 && (int8_t)*symbol.at >= 0) return list->has_ascii[(size_t)*symbol.at];
    return is_among(symbol, list->text);
}

static inline bool makes_hole(const struct cell_list *list, struct text symbol) {
    return is_listed(list, symbol) != (list->kind == OPEN_LIST);
}

/* A tile's number as Tiled means it: without the flips in the top four of 32 bits. */
int64_t without_flips(int64_t number);

#endif
