/* Live search: the plain breadth-first search with a queue.
 *
 * `knight-lookup verify` checks tables against this search, so this file shares no code with the
 * generators' searches. A border of holes, as wide as a leap, spares a bounds test. */
#include "util/route.h"

#include <stdlib.h>
#include <string.h>

struct padded_map {
    int32_t *moves; /* the board and its border; the queue follows in the same allocation */
    int32_t border;
    knight_board size;
};

static int32_t *moves_at(const struct padded_map *padded, knight_square square) {
    const knight_square shifted = {square.x + padded->border, square.y + padded->border};
    return &padded->moves[square_index(padded->size, shifted)];
}

static bool all_on_board(knight_board board, const knight_square *squares, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!on_board(board, squares[i])) return false;
    return true;
}

static knight_status check_search(const knight_rules *rules, const knight_query *query,
                                  const knight_square *origins, size_t count) {
    if (!rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (!piece_is_valid(rules->piece)) return KNIGHT_BAD_PIECE;
    const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    if (!all_on_board(query->board, origins, count)) return KNIGHT_BAD_SQUARE;
    if (!all_on_board(query->board, rules->holes, rules->hole_count)) return KNIGHT_BAD_HOLE;
    return KNIGHT_OK;
}

static bool lay_out(struct padded_map *padded, const knight_rules *rules, knight_board board,
                    int32_t border) {
    padded->border = border;
    padded->size = (knight_board){board.width + 2 * border, board.height + 2 * border};
    const size_t area = board_area(padded->size);
    padded->moves = malloc((area + board_area(board)) * sizeof *padded->moves);
    if (!padded->moves) return false;

    for (size_t i = 0; i < area; i++)
        padded->moves[i] = KNIGHT_HOLE;
    for (int32_t y = 0; y < board.height; y++) {
        int32_t *row = moves_at(padded, (knight_square){0, y});
        for (int32_t x = 0; x < board.width; x++)
            row[x] = KNIGHT_UNREACHABLE;
    }
    for (size_t i = 0; i < rules->hole_count; i++)
        *moves_at(padded, rules->holes[i]) = KNIGHT_HOLE;
    return true;
}

static uint32_t legal_from(const struct leaps *leaps, const int32_t *here,
                           const int32_t offsets[LEAP_COUNT]) {
    uint32_t open = 0;
    for (size_t i = 0; i < LEAP_COUNT; i++)
        open |= (uint32_t)(here[offsets[i]] != KNIGHT_HOLE) << i;
    return legal_steps(leaps, open);
}

enum extent { UNTIL_START, WHOLE_BOARD };

/* Finds each square's distance from the nearest of `count` origins. With UNTIL_START, the search
 * stops once it reaches query->from. After a success, the caller frees padded->moves. */
static knight_status search(struct padded_map *padded, const knight_rules *rules,
                            const knight_query *query, const knight_square *origins, size_t count,
                            enum extent extent) {
    const knight_status status = check_search(rules, query, origins, count);
    if (status != KNIGHT_OK) return status;
    const struct leaps leaps = leaps_of(rules->piece);
    if (!lay_out(padded, rules, query->board, leaps.reach)) return KNIGHT_NO_MEMORY;

    int32_t offsets[LEAP_COUNT];
    for (size_t i = 0; i < LEAP_COUNT; i++)
        offsets[i] = leaps.by[i].y * padded->size.width + leaps.by[i].x;
    int32_t *const moves = padded->moves;
    const int32_t *const start = moves_at(padded, query->from);
    int32_t *head = moves + board_area(padded->size), *tail = head;
    bool on_hole = extent == UNTIL_START && *start == KNIGHT_HOLE;
    for (size_t i = 0; i < count; i++) {
        int32_t *const origin = moves_at(padded, origins[i]);
        on_hole |= *origin == KNIGHT_HOLE;
        if (*origin != KNIGHT_UNREACHABLE) continue; /* The queue has room for each square once. */
        *origin = 0;
        *tail++ = (int32_t)(origin - moves);
    }
    if (on_hole) {
        free(moves);
        return KNIGHT_BAD_HOLE;
    }

    while (head < tail && (extent == WHOLE_BOARD || *start == KNIGHT_UNREACHABLE)) {
        const int32_t here = *head++, next = moves[here] + 1;
        const uint32_t barred = leaps.sides > 0 ? ~legal_from(&leaps, moves + here, offsets) : 0;
        for (size_t i = 0; i < LEAP_COUNT; i++) {
            const int32_t there = here + offsets[i];
            if (moves[there] != KNIGHT_UNREACHABLE || barred >> i & 1) continue;
            moves[there] = next;
            *tail++ = there;
        }
    }
    return KNIGHT_OK;
}

knight_status knight_search_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves) {
    if (!moves || !query) return KNIGHT_BAD_ARGUMENT;
    struct padded_map padded;
    const knight_status status = search(&padded, rules, query, &query->to, 1, UNTIL_START);
    if (status != KNIGHT_OK) return status;
    *moves = *moves_at(&padded, query->from);
    free(padded.moves);
    return KNIGHT_OK;
}

knight_status knight_search_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length) {
    if (!query) return KNIGHT_BAD_ARGUMENT;
    struct padded_map padded;
    knight_status status = search(&padded, rules, query, &query->to, 1, UNTIL_START);
    if (status != KNIGHT_OK) return status;
    struct map_view view = {moves_at(&padded, (knight_square){0, 0}), padded.size};
    status = walk_route(map_source(&view), rules->piece, *query, route, capacity, length);
    free(padded.moves);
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
    if (board_is_valid(board, KNIGHT_MAX_SIDE) && capacity < board_area(board))
        return KNIGHT_NO_ROOM;
    struct padded_map padded;
    const knight_status status =
        search(&padded, rules, &(knight_query){.board = board}, starts, count, WHOLE_BOARD);
    if (status != KNIGHT_OK) return status;
    for (int32_t y = 0; y < board.height; y++, map += board.width)
        memcpy(map, moves_at(&padded, (knight_square){0, y}), (size_t)board.width * sizeof *map);
    free(padded.moves);
    return KNIGHT_OK;
}
