#include "graph.h"
#include "util/cpu.h"

#include <stdlib.h>

static void list_squares(struct maze_graph *graph) {
    const knight_board board = graph->terrain->board;
    for (int32_t top = 0; top < board.height; top += GROUP_SIDE) {
        for (int32_t left = 0; left < board.width; left += GROUP_SIDE) {
            for (int32_t place = 0; place < GROUP_SIDE * GROUP_SIDE; place++) {
                const knight_square at = {left + place % GROUP_SIDE, top + place / GROUP_SIDE};
                graph->squares[graph->count] = (struct spot){(uint16_t)at.x, (uint16_t)at.y};
                graph->count += can_stand_on(graph->terrain, at);
            }
        }
    }
}

/* Lists the steps of the squares in their present order. Returns false if memory runs out. */
static bool list_steps(struct maze_graph *graph) {
    const struct piece *const piece = &graph->terrain->piece;
    const int32_t border = piece->reach;
    const knight_board size = {graph->terrain->board.width + 2 * border,
                               graph->terrain->board.height + 2 * border};
    /* Each open square has its number plus 1 here. Holes and the border have 0. */
    uint32_t *const padded = calloc(board_area(size), sizeof *padded);
    if (!padded) return false;
    uint32_t *const numbers = padded + square_index(size, (knight_square){border, border});
    for (uint32_t i = 0; i < graph->count; i++)
        numbers[square_index(size, (knight_square){graph->squares[i].x, graph->squares[i].y})] =
            i + 1;
    ptrdiff_t offsets[KNIGHT_MAX_LEAPS];
    for (uint32_t leap = 0; leap < leap_count(piece); leap++)
        offsets[leap] = index_step(size, piece->leaps.by[leap]);

    uint32_t steps = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        const uint32_t *const here =
            numbers + square_index(size, (knight_square){graph->squares[i].x, graph->squares[i].y});
        leap_mask open = 0;
        for (uint32_t leap = 0; leap < leap_count(piece); leap++)
            open |= (leap_mask)(here[offsets[leap]] != 0) << leap;
        for (leap_mask legal = legal_steps(piece, open); legal; legal &= legal - 1)
            graph->steps[steps++] = here[offsets[lowest_bit(legal)]] - 1;
        graph->first_step[i + 1] = steps;
    }
    free(padded);
    return true;
}

bool knight__begin_graph(struct maze_graph *graph, const knight_terrain *terrain) {
    const size_t room = open_square_count(terrain) + 1, leaps = leap_count(&terrain->piece);
    *graph = (struct maze_graph){terrain, .squares = calloc(room, sizeof *graph->squares),
                                 .first_step = calloc(room, sizeof *graph->first_step),
                                 .steps = calloc(room, leaps * sizeof *graph->steps),
                                 .bytes = room * (2 + leaps) * sizeof(uint32_t)};
    if (!graph->squares || !graph->first_step || !graph->steps) return false;
    list_squares(graph);
    return list_steps(graph);
}

bool knight__renumber_graph(struct maze_graph *graph, const uint32_t *order, uint32_t *numbers) {
    struct spot *const squares = calloc((size_t)graph->count + 1, sizeof *squares);
    if (!squares) return false;
    for (uint32_t i = 0; i < graph->count; i++) {
        squares[i] = graph->squares[order[i]];
        numbers[order[i]] = i;
    }
    free(graph->squares);
    graph->squares = squares;
    return list_steps(graph);
}

void knight__free_graph(struct maze_graph *graph) {
    free(graph->squares);
    free(graph->first_step);
    free(graph->steps);
    *graph = (struct maze_graph){0};
}

bool knight__begin_explorer(struct explorer *explorer, const struct maze_graph *graph) {
    const size_t room = (size_t)graph->count + 1;
    *explorer = (struct explorer){graph, .seen_by = calloc(room, sizeof *explorer->seen_by),
                                  .queue = calloc(room, sizeof *explorer->queue)};
    return explorer->seen_by && explorer->queue;
}

void knight__free_explorer(struct explorer *explorer) {
    free(explorer->seen_by);
    free(explorer->queue);
}
