/* A board and its holes, with the characters of its drawing if it has one. */
#ifndef BOARD_MAZE_H
#define BOARD_MAZE_H

#include "cli/os/message.h"
#include "util/geometry.h"

/* A character other than a letter names its squares only if it stands at most this many times. */
enum { MOST_NAMED_SQUARES = 1 << 16 };

/* A maze begins as all zero. */
struct maze {
    knight_board board;
    struct buffer holes;       /* knight_square, each once, row by row */
    const knight_table *table; /* If not NULL, this table gives the holes, and `holes` is empty. */
    bool drawn;
    struct phrase name;           /* the name of the drawing's file, as map_name gives it, or "" */
    struct buffer named['~' + 1]; /* knight_square: where each character stands, in reading order */
};

struct squares {
    const knight_square *at;
    size_t count;
};

static inline struct squares squares_in(const struct buffer *buffer) {
    return (struct squares){buffer->data, buffer->size / sizeof(knight_square)};
}

static inline bool is_printable(char c) { return c >= ' ' && c <= '~'; }

static inline struct squares squares_named(const struct maze *maze, char name) {
    return squares_in(&maze->named[is_printable(name) ? (size_t)name : 0]);
}

static inline bool is_drawn(const struct maze *maze) { return maze && maze->drawn; }

/* Returns a path without its folders and without .gz: maps/den.map.gz gives den.map. */
struct text map_name(struct text path);

/* Names the maze for the path of its drawing, unless that is standard input or a pipe. */
void name_maze(struct maze *maze, const char *path);

size_t hole_count(const struct maze *maze);
bool is_hole(const struct maze *maze, knight_square square);

/* Whether the table was made for exactly this maze. The maze's holes must be listed. */
bool is_table_of(const knight_table *table, const struct maze *maze);

/* Copies the holes out of the maze's table, if there is one. A search needs a list of holes. */
void maze_list_holes(struct maze *maze);

/* Call maze_list_holes before searching by these rules, or the library refuses them. */
static inline knight_rules maze_rules(const struct maze *maze, knight_piece piece) {
    return (knight_rules){piece, maze->holes.data, hole_count(maze)};
}

/* Sorts a buffer of squares row by row, and drops the repeats. The buffer must not be empty. */
void sort_squares(struct buffer *squares);
void maze_free(struct maze *maze);

#endif
