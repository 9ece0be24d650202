/* The calls that take a list or a mask of holes. Each makes a terrain for its one question. */
#include "terrain.h"
#include "window.h"

static knight_status terrain_for(const knight_rules *rules, const knight_query *query,
                                 knight_terrain **terrain) {
    *terrain = NULL;
    if (!query) return KNIGHT_BAD_ARGUMENT;
    const knight_status status = knight_terrain_new(rules, query->board, terrain);
    /* A square off the board is reported before a hole off the board. */
    const bool off_board =
        status == KNIGHT_BAD_HOLE && check_query(query, KNIGHT_MAX_SIDE) != KNIGHT_OK;
    return off_board ? KNIGHT_BAD_SQUARE : status;
}

knight_status knight_search_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves) {
    knight_terrain *terrain;
    knight_status status = terrain_for(rules, query, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_distance(terrain, query, moves);
    knight_terrain_free(terrain);
    return status;
}

knight_status knight_search_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length) {
    knight_terrain *terrain;
    knight_status status = terrain_for(rules, query, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_route(terrain, query, route, capacity, length);
    knight_terrain_free(terrain);
    return status;
}

knight_status knight_search_map(const knight_rules *rules, knight_board board, knight_square from,
                                int32_t *map, size_t capacity) {
    return knight_search_nearest_map(rules, board, &from, 1, map, capacity);
}

knight_status knight_search_nearest_map(const knight_rules *rules, knight_board board,
                                        const knight_square *starts, size_t count, int32_t *map,
                                        size_t capacity) {
    knight_terrain *terrain;
    knight_status status = knight_terrain_new(rules, board, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_map(terrain, starts, count, map, capacity);
    knight_terrain_free(terrain);
    return status;
}

/* The terrain is only the window that the moves can cover, so that the board's size costs nothing.
 */
knight_status knight_search_within(knight_piece piece, knight_board board, const uint8_t *holes,
                                   knight_square from, int32_t most_moves, knight_reached *reached,
                                   size_t capacity, size_t *count) {
    if (!count || (!reached && capacity > 0) || most_moves < 0) return KNIGHT_BAD_ARGUMENT;
    struct piece leaps;
    if (knight__piece_of_kind(piece, &leaps) != KNIGHT_OK) return KNIGHT_BAD_PIECE;
    knight_status status = check_query(&(knight_query){board, from, from}, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;

    const struct window window = window_around(&leaps, board, from, most_moves);
    knight_terrain *const terrain = knight__plain_terrain(&leaps, window_size(window));
    if (!terrain) return KNIGHT_NO_MEMORY;
    for (knight_square row = window.first; holes && row.y <= window.last.y; row.y++)
        knight__block_row(terrain, row.y - window.first.y, holes + square_index(board, row));
    const knight_square start = {from.x - window.first.x, from.y - window.first.y};
    status = knight_terrain_within(terrain, &start, 1, most_moves, reached, capacity, count);
    knight_terrain_free(terrain);
    for (size_t i = 0; status == KNIGHT_OK && i < min_size(*count, capacity); i++)
        reached[i].square = after_move(reached[i].square, window.first);
    return status;
}
