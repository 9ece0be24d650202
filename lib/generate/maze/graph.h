/* A maze's open squares, numbered tile by tile, and the moves between them. */
#ifndef GENERATE_MAZE_GRAPH_H
#define GENERATE_MAZE_GRAPH_H

#include "table/maze.h"
#include "util/piece.h"

enum { TILE = 8 };

static inline knight_square tile_square(knight_square corner, int32_t place) {
    return after_move(corner, (knight_square){place % TILE, place / TILE});
}

struct maze_graph {
    knight_board board;
    uint32_t count;      /* of open squares; this is also the number that stands for no square */
    uint32_t *number_at; /* for each square of the board; HOLE_SQUARE for a hole */
    uint32_t (*neighbours)[LEAP_COUNT]; /* for each open square, where each leap lands */
};

/* Checks the rules and the board. The caller frees the graph, even after a failure. */
knight_status knight__maze_graph(struct maze_graph *graph, const knight_rules *rules,
                                 knight_board board);
void knight__maze_graph_free(struct maze_graph *graph);

/* The number of a square, which may be a hole or off the board. */
static inline uint32_t graph_square(const struct maze_graph *graph, knight_square square) {
    if (!on_board(graph->board, square)) return graph->count;
    const uint32_t number = graph->number_at[square_index(graph->board, square)];
    return number == HOLE_SQUARE ? graph->count : number;
}

#endif
