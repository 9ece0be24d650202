#include "cell_list.h"
#include "cli/fields/number.h"

double number_in(struct text cell) {
    if (!is_numeric(cell)) return (double)NAN;
    struct phrase copy = phrase("%.*s", (int)min_size(cell.size, sizeof copy.text), cell.at);
    char *const decimal_comma = strchr(copy.text, ',');
    if (decimal_comma) *decimal_comma = '.';
    return strtod(copy.text, NULL);
}

/* ---- Reading a list ---- */

static struct list_item parse_item(struct text text) {
    const double number = number_in(text);
    const char *const dash = memchr(text.at + 1, '-', text.size - 1);
    if (isnan(number) && dash) {
        const double least = number_in(text_between(text.at, dash));
        const double most = number_in(text_between(dash + 1, end_of(text)));
        if (!isnan(least) && !isnan(most)) return (struct list_item){text, least, most};
    }
    return (struct list_item){text, number, number};
}

static void add_item(struct cell_list *list, struct text text) {
    if (text.size == 0) return;
    const struct list_item item = parse_item(text);
    if (item.least > item.most)
        fail_usage(
            "%s in %s is no range: write the least number and then the greatest, as in 54-83",
            quoted_text(text).text, list_option(list->kind));
    append(&list->items, &item, sizeof item);
}

/* A comma ends an item. So does a blank or a semicolon between numbers, as in "1 2" or "1;2". */
static bool is_between_items(const char *text, const char *at) {
    const bool between_numbers = at > text && is_digit(at[-1]) && is_one_of(at[1], "-0123456789");
    return *at == ',' || (between_numbers && is_one_of(*at, " ;"));
}

void add_to_list(struct cell_list *list, enum list_kind kind, const char *text) {
    if (!*text) fail_usage("%s needs at least one cell, as in '#' or 1,54-83", list_option(kind));
    if (list->kind != NO_LIST && list->kind != kind)
        fail_usage("--blocked does not go with --open: name either the holes or the open cells");
    list->kind = kind;
    if (strcmp(text, ",") == 0) {
        add_item(list, text_of(text));
        return;
    }
    list->has_commas |= strchr(text, ',') != NULL;
    const char *begin = text;
    for (const char *at = text; *at; at++) {
        if (!is_between_items(text, at)) continue;
        add_item(list, text_between(begin, at));
        if (*at == ',' && at[1] == ' ' && at[2] != '\0' && at[2] != ',') at++; /* "#, @" */
        begin = at + 1;
    }
    add_item(list, text_of(begin));
}

/* ---- What an item names ---- */

/* Tiled keeps a tile's flips in the top four of 32 bits, and some programs print them signed. */
static double without_flips(double value) {
    const int32_t tiles = 1 << 28;
    /* With all four flips, tile 1 is -268435455. A number such as -1 is no flipped tile. */
    const bool flipped =
        value >= INT32_MIN && value <= UINT32_MAX && (value >= tiles || 2 * value < -tiles);
    return flipped ? (uint32_t)(int64_t)value % (uint32_t)tiles : value;
}

bool item_has_number(const struct list_item *item, double value) {
    const double tile = without_flips(value);
    return (item->least <= value && value <= item->most) ||
           (item->least <= tile && tile <= item->most);
}

/* Whether a text begins with a rising range of digits, of capitals or of small letters. */
static bool begins_with_range(struct text text) {
    if (text.size < 3 || text.at[1] != '-') return false;
    const char first = text.at[0], last = text.at[2];
    return first <= last && ((first >= '0' && last <= '9') || (first >= 'A' && last <= 'Z') ||
                             (first >= 'a' && last <= 'z'));
}

bool item_has_symbol(const struct list_item *item, struct text symbol) {
    for (struct text rest = item->text; rest.size > 0;) {
        if (begins_with_range(rest)) {
            if (symbol.size == 1 && rest.at[0] <= *symbol.at && *symbol.at <= rest.at[2])
                return true;
            rest = text_after(rest, 3);
        } else if (same_text(without_style(take_symbol(&rest)), symbol)) {
            return true;
        }
    }
    return false;
}

bool list_has_symbol(const struct cell_list *list, struct text symbol) {
    for (size_t i = 0; i < item_count(list); i++)
        if (item_has_symbol(list_item(list, i), symbol)) return true;
    return false;
}
