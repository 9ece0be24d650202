#include "table_facts.h"
#include "message.h"
#include "util/geometry.h"

struct table_size table_size(const knight_table *table) {
    struct table_size size = {0, 0};
    for (knight_board board = {0, 0}; next_board(table, &board); size.boards++)
        size.pairs += (uint64_t)board_area(board) * board_area(board);
    const uint64_t open = knight_table_property(table, KNIGHT_OPEN_SQUARES);
    if (is_maze_table(table)) size.pairs = open * open;
    return size;
}

struct buffer gzip_table(const knight_table *table) {
    struct buffer packed = {0};
    if (knight_table_gzip(table, NULL, 0, &packed.size) != KNIGHT_NO_ROOM ||
        !buffer_reserve(&packed, packed.size) ||
        knight_table_gzip(table, packed.data, packed.capacity, &packed.size) != KNIGHT_OK)
        fail("out of memory");
    return packed;
}
