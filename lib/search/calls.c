/* The calls that take a list of holes. Each search lays out a terrain for itself, or uses the
 * queue. */
#include "terrain.h"
#include "util/queue_search.h"

#include <stdlib.h>

static knight_status check_search(const knight_rules *rules, const knight_query *query) {
    if (!query || !rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    return piece_is_valid(rules->piece) ? check_query(query, KNIGHT_MAX_SIDE) : KNIGHT_BAD_PIECE;
}

/* On a small or narrow board, a frontier never has enough squares to repay the work on tiles. */
static bool suits_the_queue(knight_board board) {
    return board_area(board) < TILE_SIDE * TILE_SIDE ||
           min32(board.width, board.height) < TILE_SIDE / 2;
}

knight_status knight_terrain_new(const knight_rules *rules, knight_board board,
                                 knight_terrain **terrain) {
    if (!terrain) return KNIGHT_BAD_ARGUMENT;
    *terrain = NULL;
    knight_status status = check_search(rules, &(knight_query){.board = board});
    if (status != KNIGHT_OK) return status;
    *terrain = malloc(sizeof **terrain);
    if (!*terrain) return KNIGHT_NO_MEMORY;
    status = knight__lay_out_terrain(*terrain, rules, board);
    if (status == KNIGHT_OK) return KNIGHT_OK;
    free(*terrain);
    *terrain = NULL;
    return status;
}

void knight_terrain_free(knight_terrain *terrain) {
    if (terrain) free(terrain->memory);
    free(terrain);
}

knight_status knight_search_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves) {
    knight_status status = moves ? check_search(rules, query) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    if (suits_the_queue(query->board)) return knight__queue_distance(rules, query, moves);
    knight_terrain terrain;
    status = knight__lay_out_terrain(&terrain, rules, query->board);
    if (status != KNIGHT_OK) return status;
    status = knight_terrain_distance(&terrain, query, moves);
    free(terrain.memory);
    return status;
}

knight_status knight_search_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length) {
    knight_status status = check_search(rules, query);
    if (status != KNIGHT_OK) return status;
    if (suits_the_queue(query->board))
        return knight__queue_route(rules, query, route, capacity, length);
    knight_terrain terrain;
    status = knight__lay_out_terrain(&terrain, rules, query->board);
    if (status != KNIGHT_OK) return status;
    status = knight_terrain_route(&terrain, query, route, capacity, length);
    free(terrain.memory);
    return status;
}

knight_status knight_search_map(const knight_rules *rules, knight_board board, knight_square from,
                                int32_t *map, size_t capacity) {
    return knight_search_nearest_map(rules, board, &from, 1, map, capacity);
}

knight_status knight_search_nearest_map(const knight_rules *rules, knight_board board,
                                        const knight_square *starts, size_t count, int32_t *map,
                                        size_t capacity) {
    if (!map || (!starts && count > 0)) return KNIGHT_BAD_ARGUMENT;
    knight_status status = check_search(rules, &(knight_query){.board = board});
    if (status != KNIGHT_OK) return status;
    if (capacity < board_area(board)) return KNIGHT_NO_ROOM;
    if (suits_the_queue(board)) return knight__queue_map(rules, board, starts, count, map);
    knight_terrain terrain;
    status = knight__lay_out_terrain(&terrain, rules, board);
    if (status != KNIGHT_OK) return status;
    status = knight_terrain_map(&terrain, starts, count, map, capacity);
    free(terrain.memory);
    return status;
}
