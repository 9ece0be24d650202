/* The options that give a maze, and reading the files that they name. Any failure ends the run. */
#ifndef DRAWING_LOAD_MAZE_H
#define DRAWING_LOAD_MAZE_H

#include "cli/board/maze.h"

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

/* What the names of a drawing's tables begin with: maps/den.map.gz gives den. */
struct long_phrase drawing_name(const char *path);

void maze_read_drawing(struct maze *maze, const struct maze_options *options);

/* Adds those of --hole and --holes. */
void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base);

#define MAZE_HELP                                                                                  \
    "  --maze FILE      a drawing, which gives the board and its holes\n"                          \
    "  --blocked CELLS  exactly these are holes in the drawing: '#@', or a list such as 1,2\n"     \
    "  --hole SQUARE    take a square off the board; may be repeated\n"                            \
    "  --holes FILE     the same for a file with a square a line\n"

#endif
