/* What both programs ask the library about a table, in the shapes that they need. */
#ifndef CLI_TABLE_FACTS_H
#define CLI_TABLE_FACTS_H

#include "knight.h"
#include "util/buffer.h"

static inline bool covers(const knight_table *table, knight_board board) {
    return knight_table_covers(table, board) == KNIGHT_OK;
}

static inline bool is_maze_table(const knight_table *table) {
    return knight_table_property(table, KNIGHT_FORMAT) == 2;
}

/* Steps through the table's boards. Begin with {0, 0}. */
static inline bool next_board(const knight_table *table, knight_board *board) {
    return knight_table_next_board(table, board) == KNIGHT_OK;
}

struct table_size {
    uint64_t boards;
    uint64_t pairs; /* ordered ones */
};

struct table_size table_size(const knight_table *table);

/* The caller frees the buffer. Running out of memory ends the run. */
struct buffer gzip_table(const knight_table *table);

#endif
