/* A board and its holes, as a command line gives them. Any failure ends the run. */
#ifndef CLI_MAZE_H
#define CLI_MAZE_H

#include "notation.h"

struct maze_options {
    const char *drawing, *blocked;   /* or NULL */
    struct buffer holes, hole_files; /* const char * */
};

static inline bool has_more_holes(const struct maze_options *options) {
    return options->holes.size > 0 || options->hole_files.size > 0;
}
static inline bool asks_for_maze(const struct maze_options *options) {
    return options->drawing || has_more_holes(options);
}

void check_maze_options(const struct maze_options *options);
void maze_options_free(struct maze_options *options);

struct maze {
    knight_board board;
    struct buffer holes; /* knight_square, each once, row by row */
    bool drawn;
    struct square_letters letters; /* if it is drawn */
};

static inline size_t hole_count(const struct maze *maze) {
    return maze->holes.size / sizeof(knight_square);
}
static inline knight_rules maze_rules(const struct maze *maze, knight_piece piece) {
    return (knight_rules){piece, maze->holes.data, hole_count(maze)};
}
static inline struct notation maze_notation(const struct maze *maze, int32_t base) {
    return (struct notation){.base = base, .drawing = maze->drawn ? &maze->letters : NULL};
}

void maze_read_drawing(struct maze *maze, const struct maze_options *options);
/* Adds those of --hole and --holes. */
void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base);
bool maze_has_hole(const struct maze *maze, knight_square square);

/* What a table must remember beyond the holes: that the maze was drawn, and its letters. */
struct long_phrase maze_note(const struct maze *maze);
/* Takes all but the holes from a maze's table. */
void maze_from_table(struct maze *maze, const knight_table *table);
void maze_holes_from_table(struct maze *maze, const knight_table *table);

#define MAZE_HELP                                                                                  \
    "  --maze FILE      a drawing, which gives the board and its holes\n"                          \
    "  --blocked CHARS  exactly these are holes in the drawing\n"                                  \
    "  --hole SQUARE    take a square off the board; may be repeated\n"                            \
    "  --holes FILE     the same for a file with a square a line\n"

#endif
