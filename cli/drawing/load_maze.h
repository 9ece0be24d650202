/* The options that give a maze, and reading the files that they name. Any failure ends the run. */
#ifndef DRAWING_LOAD_MAZE_H
#define DRAWING_LOAD_MAZE_H

#include "drawing_options.h"

struct maze_options {
    const char *drawing; /* the path that --maze gives, or NULL */
    struct drawing_options reading;
    struct buffer holes, hole_files; /* const char *: the values of --hole and of --holes */
};

/* MAZE_OPTIONS_AT puts these options into a program's table, from the index `first` on. */
enum maze_option {
    MAZE_FILE,
    MAZE_BLOCKED,
    MAZE_OPEN,
    MAZE_CELLS,
    MAZE_HOLE,
    MAZE_HOLES,
    MAZE_OPTION_COUNT
};

#define MAZE_OPTIONS_AT(first)                                                                     \
    [first] = {"maze", 0, ONE_VALUE}, {"blocked", 0, MANY_VALUES}, {"open", 0, MANY_VALUES},       \
    {"cells", 0, ONE_VALUE}, {"hole", 0, MANY_VALUES}, {                                           \
        "holes", 0, MANY_VALUES                                                                    \
    }

void take_maze_option(struct maze_options *options, enum maze_option option, const char *value);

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

/* `squares` are the texts that the command takes as squares, besides those of --hole. A cell that
 * one of them names is floor, if the drawing leaves that cell in doubt. */
void maze_read_drawing(struct maze *maze, const struct piece *piece,
                       const struct maze_options *options, const char *const *squares,
                       size_t square_count);

/* Adds the holes of --hole and --holes, whose squares count from `base`. */
void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base);

#define MAZE_HELP                                                                                  \
    "  --maze FILE      a drawing, which gives the board and its holes\n"                          \
    "  --blocked CELLS  exactly these cells of the drawing are holes: '#@', or 1,54-83,-1\n"       \
    "  --open CELLS     exactly these cells are open, and all others are holes\n"                  \
    "  --cells FORM     every line is a row: packed, spaced, blanks, commas, semicolons or tabs\n" \
    "  --hole SQUARE    take a square off the board; may be repeated\n"                            \
    "  --holes FILE     take off the squares in a file, one a line\n"

#endif
