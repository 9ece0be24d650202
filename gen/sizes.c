#include "sizes.h"
#include "cli/notation.h"

static void want(struct sizes *sizes, knight_board board) {
    board = landscape(board);
    struct range *widths = &sizes->widths[board.height];
    widths->begin = widths->end ? min32(widths->begin, board.width) : board.width;
    widths->end = max32(widths->end, board.width + 1);
    sizes->wanted[board.height][board.width / 8] |= (uint8_t)(1U << board.width % 8);
    sizes->tallest = max32(sizes->tallest, board.height);
}

_Noreturn static void refuse(struct text item, const char *why) {
    fail_usage("bad size %s in --sizes: %s", quoted_bytes(item.at, item.size).text, why);
}

#define SIZE_FORMS "write N, N-M, WxH, or ranges such as 3x4-100"

static struct range take_sides(struct text *rest, struct text item) {
    int32_t first = 0;
    if (!take_digits(rest, &first)) refuse(item, SIZE_FORMS);
    int32_t last = first;
    if (take_char(rest, '-') && !take_digits(rest, &last)) refuse(item, SIZE_FORMS);
    if (!board_is_valid((knight_board){first, last}, KNIGHT_MAX_SIDE))
        refuse(item, phrase("a side must be 1 to %d", KNIGHT_MAX_SIDE).text);
    if (last < first) refuse(item, "a range must rise");
    return (struct range){first, last + 1};
}

static void add_item(struct sizes *sizes, struct text item) {
    struct text rest = item;
    const struct range widths = take_sides(&rest, item);
    const bool square = !take_char(&rest, 'x');
    const struct range heights = square ? widths : take_sides(&rest, item);
    if (rest.size > 0) refuse(item, SIZE_FORMS);

    for (int32_t height = heights.begin; height < heights.end; height++) {
        const struct range row = square ? (struct range){height, height + 1} : widths;
        for (int32_t width = row.begin; width < row.end; width++)
            want(sizes, (knight_board){width, height});
    }
}

struct sizes *parse_sizes(const char *list) {
    struct sizes *sizes = allocate(1, sizeof *sizes);
    for (;; list++) {
        list += strspn(list, " ");
        const struct text item = {list, strcspn(list, ",")};
        add_item(sizes, item);
        list += item.size;
        if (!*list) return sizes;
    }
}

bool next_size(const struct sizes *sizes, knight_board *board) {
    knight_board at = board->height ? *board : (knight_board){INT32_MAX, sizes->tallest};
    for (; at.height > 0; at = (knight_board){INT32_MAX, at.height - 1}) {
        const struct range widths = sizes->widths[at.height];
        for (at.width = min32(at.width, widths.end) - 1; at.width >= widths.begin; at.width--) {
            if (!(sizes->wanted[at.height][at.width / 8] >> at.width % 8 & 1)) continue;
            *board = at;
            return true;
        }
    }
    return false;
}
