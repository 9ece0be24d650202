#include "graph.h"

#include <stdlib.h>

/* Gives a square's number, or HOLE_SQUARE if the square is a hole or is off the board. */
static uint32_t graph_number(const struct maze_graph *graph, knight_square square) {
    return on_board(graph->board, square) ? graph->number_at[square_index(graph->board, square)]
                                          : HOLE_SQUARE;
}

static knight_status number_squares(struct maze_graph *graph, const knight_rules *rules) {
    const size_t area = board_area(graph->board);
    graph->number_at = calloc(area, sizeof *graph->number_at);
    graph->index_of = calloc(min_size(area, KNIGHT_MAX_OPEN_SQUARES), sizeof *graph->index_of);
    if (!graph->number_at || !graph->index_of) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < rules->hole_count; i++) {
        if (!on_board(graph->board, rules->holes[i])) return KNIGHT_BAD_HOLE;
        graph->number_at[square_index(graph->board, rules->holes[i])] = HOLE_SQUARE;
    }
    const knight_board board = graph->board;
    for (int32_t top = 0; top < board.height; top += TILE) {
        for (int32_t left = 0; left < board.width; left += TILE) {
            for (int32_t place = 0; place < PLACES; place++) {
                const knight_square at = {left + place % TILE, top + place / TILE};
                if (graph_number(graph, at) == HOLE_SQUARE) continue;
                if (graph->count == KNIGHT_MAX_OPEN_SQUARES) return KNIGHT_TOO_MANY_SQUARES;
                graph->index_of[graph->count] = (uint32_t)square_index(board, at);
                graph->number_at[square_index(board, at)] = graph->count++;
            }
        }
    }
    return KNIGHT_OK;
}

static leap_mask steps_from(const struct maze_graph *graph, const struct piece *leaps,
                            knight_square from) {
    uint32_t open = 0;
    for (size_t leap = 0; leap < leap_count(leaps); leap++)
        open |=
            (uint32_t)(graph_number(graph, after_move(from, leaps->leaps.by[leap])) != HOLE_SQUARE)
            << leap;
    return (leap_mask)legal_steps(leaps, open);
}

knight_status knight__maze_graph(struct maze_graph *graph, const knight_rules *rules,
                                 knight_board board) {
    *graph = (struct maze_graph){.board = board};
    if (!rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (!piece_is_valid(rules->piece)) return KNIGHT_BAD_PIECE;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    const knight_status status = number_squares(graph, rules);
    if (status != KNIGHT_OK) return status;

    graph->steps = calloc(board_area(board), sizeof *graph->steps);
    if (!graph->steps) return KNIGHT_NO_MEMORY;
    const struct piece leaps = piece_of_kind(rules->piece);
    graph->reach = leaps.reach;
    for (size_t leap = 0; leap < leap_count(&leaps); leap++)
        graph->offsets[leap] = (uint32_t)index_step(board, leaps.leaps.by[leap]);
    for (const uint32_t *index = graph->index_of; index < graph->index_of + graph->count; index++)
        graph->steps[*index] = steps_from(graph, &leaps, square_at(board, *index));
    return KNIGHT_OK;
}

void knight__maze_graph_free(struct maze_graph *graph) {
    free(graph->number_at);
    free(graph->index_of);
    free(graph->steps);
}
