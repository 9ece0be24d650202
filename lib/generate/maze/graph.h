/* A maze's open squares, and the leaps that the piece may make from each. Every square has an
 * "index" on the board. An open square also has a "number", counted one 8 x 8 tile at a time. */
#ifndef MAZE_GRAPH_H
#define MAZE_GRAPH_H

#include "table/maze.h"

enum { TILE = 8 };

struct maze_graph {
    knight_board board;
    int32_t reach;                 /* the longest leg of a leap */
    uint32_t count;                /* the number of open squares */
    uint32_t *number_at;           /* each index's number, or HOLE_SQUARE */
    uint32_t *index_of;            /* each number's index */
    leap_mask *steps;              /* for each index, a bit for each legal leap */
    uint32_t offsets[USUAL_LEAPS]; /* what each leap adds to an index, modulo 2^32 */
};

/* Checks the rules and the board. The caller frees the graph, even after a failure. */
knight_status knight__maze_graph(struct maze_graph *graph, const knight_rules *rules,
                                 knight_board board);
void knight__maze_graph_free(struct maze_graph *graph);

#endif
