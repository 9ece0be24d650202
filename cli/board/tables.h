/* How both programs make a table, and ask what a table holds. */
#ifndef BOARD_TABLES_H
#define BOARD_TABLES_H

#include "cli/os/progress.h"
#include "maze.h"
#include "sizes.h"
#include "util/envelope.h"

/* Any status but KNIGHT_OK ends the run. */
void require_ok(knight_status status);

static inline bool covers(const knight_table *table, knight_board board) {
    return knight_table_covers(table, board) == KNIGHT_OK;
}

static inline bool is_maze_table(const knight_table *table) {
    return is_maze_format(knight_table_property(table, KNIGHT_FORMAT));
}

struct piece piece_of(const knight_table *table);

/* Whether the table was made for exactly the board and the holes of this maze. */
bool is_table_of(const knight_table *table, const struct maze *maze);

/* Steps through the table's boards. Begin with {0, 0}. */
static inline bool next_board(const knight_table *table, knight_board *board) {
    return knight_table_next_board(table, board) == KNIGHT_OK;
}

struct table_size {
    uint64_t boards;
    uint64_t pairs; /* ordered pairs of open squares */
};

struct table_size table_size(const knight_table *table);

/* The caller frees the buffer. Running out of memory ends the run. */
struct buffer gzip_table(const knight_table *table);

/* Describes a drawing by its unique letters, as "drawing H=15,8 K=0,0". Gives "" if not drawn. */
struct long_phrase maze_origin(const struct maze *maze);

/* Copies the board, the holes and the names of squares from a maze's table. */
void maze_from_table(struct maze *maze, const knight_table *table);

struct making {
    size_t threads;
    bool quiet;
    double most_seconds; /* If this is not 0, a longer making is cancelled, and gives no table. */
    struct progress bar;
    knight_progress last; /* the library's last report, which has the number of searches */
};

/* Starts the line of progress, and gives the options that make the library report to `making`. */
knight_make_options begin_making(struct making *making);

/* Makes the table of the maze or, if `maze` is NULL, of the plain boards in `sizes`. A line shows
 * the progress. A failure ends the run. */
knight_table *generate_table(struct making *making, const struct piece *piece,
                             const struct maze *maze, struct sizes sizes);

#endif
