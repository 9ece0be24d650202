#include "table_hints.h"
#include "cli/board/notation.h"
#include "cli/board/tables.h"

/* Whether the table has `last`, and each board of that height down to `first_width`. */
static bool covers_widths(const knight_table *table, int32_t first_width, knight_board last) {
    for (int32_t width = first_width; width <= last.width; width++)
        if (!covers(table, (knight_board){width, last.height})) return false;
    return true;
}

static struct phrase range_name(int32_t first, int32_t last) {
    return first == last ? phrase("%d", first) : phrase("%d-%d", first, last);
}

/* Sets the board's bit in `listed`, and returns whether the bit was clear before. */
static bool mark(uint8_t *listed, knight_board board) {
    board = landscape(board);
    const size_t bit = (size_t)(board.height - 1) * KNIGHT_MAX_SIDE + (size_t)(board.width - 1);
    const bool fresh = !(listed[bit / 8] >> bit % 8 & 1);
    listed[bit / 8] |= (uint8_t)(1U << bit % 8);
    return fresh;
}

/* Gives the item of a --sizes list that names the most boards from `first` on, and marks them. */
static struct phrase next_item(const knight_table *table, knight_board first, uint8_t *listed) {
    if (first.width == first.height &&
        !covers(table, (knight_board){first.width + 1, first.height})) {
        int32_t side = first.width;
        for (; covers(table, (knight_board){side + 1, side + 1}); side++)
            mark(listed, (knight_board){side + 1, side + 1});
        return range_name(first.width, side);
    }
    knight_board last = first;
    while (covers(table, (knight_board){last.width + 1, first.height}))
        last.width++;
    while (covers_widths(table, first.width, (knight_board){last.width, last.height + 1}))
        last.height++;
    for (int32_t height = first.height; height <= last.height; height++)
        for (int32_t width = first.width; width <= last.width; width++)
            mark(listed, (knight_board){width, height});
    return phrase("%sx%s", range_name(first.height, last.height).text,
                  range_name(first.width, last.width).text);
}

/* Lists the table's boards, less the squares up to `squares` and all the boards up to `all`. */
static char *list_sizes_beyond(const knight_table *table, int32_t squares, int32_t all) {
    uint8_t *listed = allocate(KNIGHT_MAX_SIDE, KNIGHT_MAX_SIDE / 8);
    struct buffer list = {0};
    for (knight_board board = {0, 0}; next_board(table, &board);) {
        const int32_t left_out = board.width == board.height ? squares : all;
        if (max32(board.width, board.height) <= left_out || !mark(listed, board)) continue;
        const struct phrase item = phrase("%s,", next_item(table, board, listed).text);
        append(&list, item.text, strlen(item.text));
    }
    free(listed);
    list.size -= list.size > 0; /* The last comma goes. */
    append(&list, "", 1);
    return list.data;
}

char *list_sizes(const knight_table *table) { return list_sizes_beyond(table, 0, 0); }

enum { LONGEST_LIST = 100 }; /* A message leaves out a longer list of sizes. */

/* A value for --sizes that takes in the table's boards, this board, and others like it. The others
 * go up to a round side, unless so many boards would be slow to make. */
static struct phrase sizes_with(const knight_table *table, knight_board board) {
    enum { ROUND = 100, MOST_RECTANGLES = 300, MOST_SQUARES = 1000 };
    int32_t side = (max32(board.width, board.height) + ROUND - 1) / ROUND * ROUND;
    const bool square = board.width == board.height;
    /* The range goes on through the table's own squares, so that 1-100 and 101-300 are one. */
    while (square && side < MOST_SQUARES && covers(table, (knight_board){side + 1, side + 1}))
        side++;
    struct phrase sizes = square ? phrase("1-%d", side) : phrase("1-%dx1-%d", side, side);
    if (side > (square ? MOST_SQUARES : MOST_RECTANGLES)) {
        sizes = board_name(board);
        side = 0;
    }
    char *rest = list_sizes_beyond(table, side, square ? 0 : side);
    if (*rest && strlen(rest) <= LONGEST_LIST) sizes = phrase("%s,%s", rest, sizes.text);
    free(rest);
    return sizes;
}

struct long_phrase not_covered(const knight_table *table, knight_board board) {
    const struct phrase lack = phrase("the %s board is not in the table", board_name(board).text);
    if (is_huge(board))
        return long_phrase("%s, and a table's sides are 1 to %d; leave out --tables", lack.text,
                           KNIGHT_MAX_SIDE);
    char *list = list_sizes(table);
    const struct phrase held = phrase("%s", strlen(list) <= LONGEST_LIST ? list : "");
    const struct phrase sizes = phrase("--sizes %s", sizes_with(table, board).text);
    const struct piece piece = piece_of(table);
    free(list);
    return long_phrase(
        "%s%s%s; leave out --tables to have it answered, or make a table of your own with `%s`",
        lack.text, *held.text ? ", which holds " : "", held.text,
        making_command(&piece, sizes.text, "my-boards.ktb").text);
}

struct long_phrase making_command(const struct piece *piece, const char *options,
                                  const char *path) {
    const struct long_phrase option = long_phrase(" %s", piece_option(piece).text);
    return long_phrase("knight-gen%s%s%s -o %s", is_knight(piece) ? "" : option.text,
                       options ? " " : "", options ? options : "", shell_word(path).text);
}
