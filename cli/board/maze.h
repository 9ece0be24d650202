/* A board and its holes, with the letters of its drawing if it has one. */
#ifndef BOARD_MAZE_H
#define BOARD_MAZE_H

#include "cli/os/message.h"
#include "util/geometry.h"

/* Begin with all zero. */
struct maze {
    knight_board board;
    struct buffer holes; /* knight_square, each once, row by row */
    const knight_table
        *table; /* Unless it is NULL, this table knows the holes and `holes` is empty. */
    bool drawn;
    struct buffer letters['z' + 1]; /* knight_square: where each stands, in reading order */
};

struct squares {
    const knight_square *at;
    size_t count;
};

static inline struct squares squares_in(const struct buffer *buffer) {
    return (struct squares){buffer->data, buffer->size / sizeof(knight_square)};
}

static inline struct squares squares_of_letter(const struct maze *maze, char letter) {
    return squares_in(&maze->letters[(size_t)letter]);
}

static inline bool is_drawn(const struct maze *maze) { return maze && maze->drawn; }

size_t hole_count(const struct maze *maze);
bool is_hole(const struct maze *maze, knight_square square);

/* Whether the table is one of exactly this maze, whose holes must be listed. */
bool is_table_of(const knight_table *table, const struct maze *maze);

/* Copies the holes out of the maze's table, if it has one. A search needs them as a list. */
void maze_list_holes(struct maze *maze);

/* The library refuses to search by these rules until the holes are listed. */
static inline knight_rules maze_rules(const struct maze *maze, knight_piece piece) {
    return (knight_rules){piece, maze->holes.data, hole_count(maze)};
}

/* Puts the holes in order again, after some have been added at the end. */
void maze_sort_holes(struct maze *maze);
void maze_free(struct maze *maze);

#endif
