/* The cells that --blocked or --open lists, as in '#@', wall or 1,54-83,-1. */
#ifndef DRAWING_CELL_LIST_H
#define DRAWING_CELL_LIST_H

#include "symbols.h"

#include <math.h>

enum list_kind { NO_LIST, BLOCKED_LIST, OPEN_LIST };

/* An item is a number such as -1 or 0.5, a range such as 54-83, or a word such as wall or A-C. */
struct list_item {
    struct text text;
    double least, most; /* the numbers that the item names, or NAN for a word */
};

/* A list begins as all zero, and its owner frees `items`. */
struct cell_list {
    enum list_kind kind;
    struct buffer items; /* struct list_item */
    bool has_commas;     /* Commas stand between the items. Packed rows take them as cells too. */
};

static inline const char *list_option(enum list_kind kind) {
    return kind == OPEN_LIST ? "--open" : "--blocked";
}

static inline size_t item_count(const struct cell_list *list) {
    return list->items.size / sizeof(struct list_item);
}

static inline const struct list_item *list_item(const struct cell_list *list, size_t index) {
    return (const struct list_item *)list->items.data + index;
}

static inline bool is_word_item(const struct list_item *item) { return isnan(item->least); }

/* Adds the items of `text`, which the list borrows. A wrong command line ends the run. */
void add_to_list(struct cell_list *list, enum list_kind kind, const char *text);

/* The value of a cell, or NAN if the cell is no number. */
double number_in(struct text cell);

/* Whether a number or a range names a value, or the tile that Tiled has flipped to that value. */
bool item_has_number(const struct list_item *item, double value);

/* Whether an item, taken as a set of characters with ranges such as 1-3 and A-C, has a symbol. */
bool item_has_symbol(const struct list_item *item, struct text symbol);
bool list_has_symbol(const struct cell_list *list, struct text symbol);

#endif
