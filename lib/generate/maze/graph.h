/* A maze's open squares, numbered from 0, and the steps between them. Every step can be taken back.
 */
#ifndef MAZE_GRAPH_H
#define MAZE_GRAPH_H

#include "search/terrain.h"

enum { GROUP_SIDE = 8 }; /* A group lies within one tile of this side. */

/* A square, in half the memory of a knight_square. */
struct spot {
    uint16_t x, y;
};

struct maze_graph {
    const knight_terrain *terrain;
    uint32_t count;
    struct spot *squares;
    uint32_t *first_step; /* for each square and one more: where its steps begin in `steps` */
    uint32_t *steps;      /* the square that each step leads to */
    size_t bytes;
};

/* Numbers the squares a tile at a time. Returns false if memory runs out. The caller frees the
 * graph either way. */
bool knight__begin_graph(struct maze_graph *graph, const knight_terrain *terrain);

/* Gives square order[i] the number i, and sets numbers[order[i]] to i. Returns false if memory runs
 * out. */
bool knight__renumber_graph(struct maze_graph *graph, const uint32_t *order, uint32_t *numbers);

void knight__free_graph(struct maze_graph *graph);

/* A short search, which finds the squares that lie a few moves from one square. */
struct explorer {
    const struct maze_graph *graph;
    uint32_t *seen_by; /* for each square, the last search that reached it */
    uint32_t searches;
    uint32_t *queue, head, tail;
    uint32_t level, level_end; /* Squares before queue[level_end] are at most `level` moves away. */
};

/* Returns false if memory runs out. The caller frees the explorer either way. */
bool knight__begin_explorer(struct explorer *explorer, const struct maze_graph *graph);
void knight__free_explorer(struct explorer *explorer);

static inline void explore_from(struct explorer *explorer, uint32_t seed) {
    explorer->seen_by[seed] = ++explorer->searches;
    explorer->queue[0] = seed;
    explorer->head = explorer->level = 0;
    explorer->tail = explorer->level_end = 1;
}

/* Gives the search's next square, nearest first. Returns false if no more are within `radius`. */
static inline bool next_nearest(struct explorer *explorer, uint32_t radius, uint32_t *square) {
    if (explorer->head == explorer->level_end) {
        explorer->level++;
        explorer->level_end = explorer->tail;
    }
    if (explorer->head == explorer->tail || explorer->level > radius) return false;
    *square = explorer->queue[explorer->head++];
    return true;
}

/* Lets the search go on through the square that next_nearest has just given. */
static inline void explore_beyond(struct explorer *explorer, uint32_t square) {
    const struct maze_graph *const graph = explorer->graph;
    const uint32_t search = explorer->searches, end = graph->first_step[square + 1];
    uint32_t tail = explorer->tail;
    for (uint32_t step = graph->first_step[square]; step < end; step++) {
        const uint32_t there = graph->steps[step];
        explorer->queue[tail] = there;
        tail += explorer->seen_by[there] != search;
        explorer->seen_by[there] = search;
    }
    explorer->tail = tail;
}

#endif
