#include "cell_list.h"

static bool is_whole(struct number number) {
    return number.kind == WHOLE || (number.kind == NEGATIVE && number.value != INT64_MIN);
}

/* An item that names no whole number has the empty range from 1 to 0. */
static struct list_item parse_word(struct text word) {
    const struct number number = parse_number(word);
    if (is_whole(number)) return (struct list_item){NUMBER, word, number.value, number.value};
    if (number.kind != NOT_A_NUMBER) return (struct list_item){NUMBER, word, 1, 0};
    if (strspn(word.at, "-0123456789") < word.size || !has_digit(word))
        return (struct list_item){WORD, word, 1, 0};
    const char *dash = memchr(word.at + 1, '-', word.size - 1);
    const struct number least = parse_number(text_between(word.at, dash)),
                        most = parse_number(text_between(dash + 1, end_of(word)));
    if (is_whole(least) && is_whole(most) && least.value <= most.value)
        return (struct list_item){RANGE, word, least.value, most.value};
    return (struct list_item){BAD_RANGE, word, 1, 0};
}

static void add_item(struct cell_list *list, struct list_item item) {
    append(&list->items, &item, sizeof item);
    list->numbers += item.kind == NUMBER || item.kind == RANGE;
    const bool by_value = item.kind == RANGE || item.least < 0;
    for (const char *at = item.text.at; at < end_of(item.text); at++)
        if ((int8_t)*at >= 0 && !(by_value && is_digit(*at))) list->has_ascii[(size_t)*at] = true;
    for (int32_t digit = 0; digit <= 9; digit++)
        list->has_ascii['0' + digit] |= item.least <= digit && digit <= item.most;
}

struct cell_list parse_cell_list(enum list_kind kind, const char *text) {
    struct cell_list list = {kind, .text = text};
    for (struct text rest = text_of(text); rest.size > 0;) {
        struct text gap = take_gap(&rest, MARKS);
        const bool inner = gap.at > text && rest.size > 0;
        /* The gaps in "1 2" and "#, @" only join the items. */
        const bool joins = inner && (is_text_of(gap, ", ") ||
                                     (is_digit(gap.at[-1]) && is_one_of(*rest.at, "-0123456789")));
        while (gap.size > 0) {
            const struct text symbol = take_symbol(&gap);
            const bool is_inner_gap = inner && is_one_of(*symbol.at, ", ");
            if (!(is_inner_gap && joins))
                add_item(&list, (struct list_item){is_inner_gap ? INNER_GAP : WORD, symbol, 1, 0});
        }
        if (rest.size > 0) add_item(&list, parse_word(next_word(&rest, MARKS)));
    }
    return list;
}

int64_t without_flips(int64_t number) {
    enum { TILES = 1 << 28 };
    /* With all four flips, tile 1 is -268435455. A number such as -1 is no flipped tile. */
    const bool flipped =
        number >= INT32_MIN && number <= UINT32_MAX && (number >= TILES || number < -TILES / 2);
    return flipped ? (uint32_t)number % TILES : number;
}

static double fraction_of(struct text number) {
    struct phrase copy = phrase("%.*s", (int)number.size, number.at);
    char *comma = strchr(copy.text, ',');
    if (comma) *comma = '.';
    return strtod(copy.text, NULL);
}

bool item_names(const struct list_item *item, struct text cell) {
    if (same_symbols(item->text, cell)) return true;
    const struct number number = parse_number(cell);
    if (item->kind == NUMBER && number.kind != NOT_A_NUMBER && !is_whole(number))
        return fraction_of(item->text) == fraction_of(cell);
    /* The item 1 names the cell 1.0, and the reverse. But the item 01 is a set of two digits. */
    if (!is_whole(number) || (cell.size == 1 && item->kind == NUMBER && is_digits(item->text)))
        return false;
    const int64_t tile = without_flips(number.value);
    return (item->least <= number.value && number.value <= item->most) ||
           (item->least <= tile && tile <= item->most);
}

bool list_names(const struct cell_list *list, struct text cell) {
    const struct list_item *items = list->items.data;
    for (size_t i = 0; i < list->items.size / sizeof *items; i++)
        if (item_names(&items[i], cell)) return true;
    return false;
}
