#include "sizes.h"
#include "notation.h"

struct sides {
    int32_t first, last;
};

_Noreturn static void refuse(struct text item, const char *why) {
    fail_usage("bad size %s in --sizes: %s", quoted_text(item).text, why);
}

#define SIZE_FORMS "write N, N-M, WxH, or ranges such as 3x4-100"

static struct sides take_sides(struct text *rest, struct text item) {
    int32_t first = 0;
    if (!take_digits(rest, &first)) refuse(item, SIZE_FORMS);
    int32_t last = first;
    if (take_char(rest, '-') && !take_digits(rest, &last)) refuse(item, SIZE_FORMS);
    if (!board_is_valid((knight_board){first, last}, KNIGHT_MAX_SIDE))
        refuse(item, phrase("a side must be 1 to %d", KNIGHT_MAX_SIDE).text);
    if (last < first) refuse(item, "a range must rise");
    return (struct sides){first, last};
}

static void add_item(struct buffer *boards, struct text item) {
    struct text rest = item;
    const struct sides widths = take_sides(&rest, item);
    const bool square = !take_char(&rest, 'x');
    const struct sides heights = square ? widths : take_sides(&rest, item);
    if (rest.size > 0) refuse(item, SIZE_FORMS);

    for (int32_t height = heights.first; height <= heights.last; height++) {
        const struct sides row = square ? (struct sides){height, height} : widths;
        for (int32_t width = row.first; width <= row.last; width++)
            append(boards, &(knight_board){width, height}, sizeof(knight_board));
    }
}

struct sizes parse_sizes(const char *list) {
    for (struct buffer boards = {0};; list++) {
        list += strspn(list, " ");
        const struct text item = {list, strcspn(list, ",")};
        add_item(&boards, item);
        list += item.size;
        if (!*list) return (struct sizes){boards.data, boards.size / sizeof(knight_board)};
    }
}

static int by_area(const void *first, const void *second) {
    const knight_board *a = first, *b = second;
    if (board_area(*a) == board_area(*b)) return a->width - b->width;
    return board_area(*a) < board_area(*b) ? -1 : 1;
}

struct sizes distinct_boards(struct sizes sizes) {
    struct sizes distinct = {allocate(sizes.count, sizeof *sizes.boards), 0};
    knight_board *const boards =
        memcpy(distinct.boards, sizes.boards, sizes.count * sizeof *boards);
    qsort(boards, sizes.count, sizeof *boards, by_area);
    for (size_t i = 0; i < sizes.count; i++)
        if (i == 0 || !same_board(boards[distinct.count - 1], boards[i]))
            boards[distinct.count++] = boards[i];
    return distinct;
}
