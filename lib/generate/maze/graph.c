#include "graph.h"

#include <stdlib.h>

static knight_status number_squares(struct maze_graph *graph, const knight_rules *rules) {
    const size_t area = board_area(graph->board);
    graph->number_at = calloc(area, sizeof *graph->number_at);
    if (!graph->number_at) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < rules->hole_count; i++) {
        if (!on_board(graph->board, rules->holes[i])) return KNIGHT_BAD_HOLE;
        graph->number_at[square_index(graph->board, rules->holes[i])] = HOLE_SQUARE;
    }
    const knight_board board = graph->board;
    for (int32_t top = 0; top < board.height; top += TILE) {
        for (knight_square corner = {0, top}; corner.x < board.width; corner.x += TILE) {
            for (int32_t place = 0; place < PLACES; place++) {
                const knight_square at = tile_square(corner, place);
                if (!on_board(board, at) ||
                    graph->number_at[square_index(board, at)] == HOLE_SQUARE)
                    continue;
                if (graph->count == KNIGHT_MAX_OPEN_SQUARES) return KNIGHT_TOO_MANY_SQUARES;
                graph->number_at[square_index(board, at)] = graph->count++;
            }
        }
    }
    return KNIGHT_OK;
}

knight_status knight__maze_graph(struct maze_graph *graph, const knight_rules *rules,
                                 knight_board board) {
    *graph = (struct maze_graph){.board = board};
    if (!rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (!piece_is_valid(rules->piece)) return KNIGHT_BAD_PIECE;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    const knight_status status = number_squares(graph, rules);
    if (status != KNIGHT_OK) return status;

    graph->neighbours = calloc((size_t)graph->count + 1, sizeof *graph->neighbours);
    if (!graph->neighbours) return KNIGHT_NO_MEMORY;
    const struct leaps leaps = leaps_of(rules->piece);
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        for (at.x = 0; at.x < board.width; at.x++) {
            const uint32_t number = graph_square(graph, at);
            for (size_t leap = 0; leap < LEAP_COUNT && number < graph->count; leap++)
                graph->neighbours[number][leap] =
                    graph_square(graph, after_move(at, leaps.by[leap]));
        }
    }
    return KNIGHT_OK;
}

void knight__maze_graph_free(struct maze_graph *graph) {
    free(graph->number_at);
    free(graph->neighbours);
}
