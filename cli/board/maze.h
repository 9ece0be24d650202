/* A board and its holes, with the characters of its drawing if it has one. */
#ifndef BOARD_MAZE_H
#define BOARD_MAZE_H

#include "pieces.h"

/* A character other than a letter names its squares only if it stands at most this many times. */
enum { MOST_NAMED_SQUARES = 1 << 16 };

/* A maze begins as all zero. */
struct maze {
    knight_board board;
    knight_terrain *terrain; /* the piece and the holes; NULL if the board is too large to search */
    /* On a board that large, only the king may have a hole, and only one. So just the latest hole
     * is kept, and the count is exact only up to 1. */
    knight_square huge_hole;
    size_t huge_hole_count;
    bool drawn;
    bool from_table;              /* A table keeps fewer names of squares than its drawing had. */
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

/* Gives the maze its board and its terrain. `holes` is as for knight_terrain_of_mask. */
void lay_out_maze(struct maze *maze, const struct piece *piece, knight_board board,
                  const uint8_t *holes);

/* The square must be on the maze's board. */
void add_hole(struct maze *maze, knight_square hole);

static inline size_t hole_count(const struct maze *maze) {
    return maze->terrain ? knight_terrain_hole_count(maze->terrain) : maze->huge_hole_count;
}

/* A square off the maze's board is no hole. */
static inline bool is_hole(const struct maze *maze, knight_square square) {
    if (!maze->terrain) return maze->huge_hole_count > 0 && same_square(square, maze->huge_hole);
    return on_board(maze->board, square) && !knight_terrain_is_open(maze->terrain, square);
}

/* The hole of a maze that has just one. */
knight_square only_hole(const struct maze *maze);

/* The holes as the queue search takes them, for the caller to free; or NULL if there are none. */
int32_t *unsearched_map(const struct maze *maze);

void maze_free(struct maze *maze);

#endif
