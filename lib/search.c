/* Live search: the plain breadth-first search with a queue.
 *
 * It is also what `knight-lookup verify` holds tables against, so it shares no search code with
 * the generator. The board gets a border of holes as wide as a leap, which spares a bounds test. */
#include "route.h"

#include <stdlib.h>
#include <string.h>

struct field {
    int32_t *moves; /* the board and its border; the queue follows in the same allocation */
    int32_t border;
    knight_board size;
};

static int32_t *field_at(const struct field *field, knight_square square) {
    return &field->moves[square_index(
        field->size, (knight_square){square.x + field->border, square.y + field->border})];
}

static knight_status check_search(const knight_rules *rules, const knight_query *query) {
    if (!rules || (!rules->holes && rules->hole_count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (!piece_is_valid(rules->piece)) return KNIGHT_BAD_PIECE;
    const knight_status status = check_query(query, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;
    for (size_t i = 0; i < rules->hole_count; i++)
        if (!hole_is_valid(query, rules->holes[i])) return KNIGHT_BAD_HOLE;
    return KNIGHT_OK;
}

static bool lay_field(struct field *field, const knight_rules *rules, knight_board board,
                      int32_t border) {
    field->border = border;
    field->size = (knight_board){board.width + 2 * border, board.height + 2 * border};
    const size_t area = board_area(field->size);
    field->moves = malloc((area + board_area(board)) * sizeof *field->moves);
    if (!field->moves) return false;

    for (size_t i = 0; i < area; i++)
        field->moves[i] = KNIGHT_HOLE;
    for (int32_t y = 0; y < board.height; y++) {
        int32_t *row = field_at(field, (knight_square){0, y});
        for (int32_t x = 0; x < board.width; x++)
            row[x] = KNIGHT_UNREACHABLE;
    }
    for (size_t i = 0; i < rules->hole_count; i++)
        *field_at(field, rules->holes[i]) = KNIGHT_HOLE;
    return true;
}

enum extent { UNTIL_START, WHOLE_BOARD };

/* Finds distances to query->to. The caller frees field->moves if this succeeds. */
static knight_status flood(struct field *field, const knight_rules *rules,
                           const knight_query *query, enum extent extent) {
    const knight_status status = check_search(rules, query);
    if (status != KNIGHT_OK) return status;
    const struct leaps leaps = leaps_of(rules->piece);
    if (!lay_field(field, rules, query->board, leaps.reach)) return KNIGHT_NO_MEMORY;

    int32_t offsets[LEAP_COUNT];
    for (size_t i = 0; i < LEAP_COUNT; i++)
        offsets[i] = leaps.by[i].y * field->size.width + leaps.by[i].x;
    int32_t *const moves = field->moves;
    const int32_t *const start = field_at(field, query->from);
    int32_t *head = moves + board_area(field->size), *tail = head;
    *tail = (int32_t)(field_at(field, query->to) - moves);
    moves[*tail++] = 0;

    while (head < tail && (extent == WHOLE_BOARD || *start == KNIGHT_UNREACHABLE)) {
        const int32_t here = *head++, next = moves[here] + 1;
        for (size_t i = 0; i < LEAP_COUNT; i++) {
            const int32_t there = here + offsets[i];
            if (moves[there] != KNIGHT_UNREACHABLE) continue;
            moves[there] = next;
            *tail++ = there;
        }
    }
    return KNIGHT_OK;
}

static int32_t read_field(const void *field, const knight_query *query) {
    return *field_at(field, query->from);
}

knight_status knight_search_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves) {
    if (!moves) return KNIGHT_BAD_ARGUMENT;
    struct field field;
    const knight_status status = flood(&field, rules, query, UNTIL_START);
    if (status != KNIGHT_OK) return status;
    *moves = read_field(&field, query);
    free(field.moves);
    return KNIGHT_OK;
}

knight_status knight_search_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length) {
    struct field field;
    knight_status status = flood(&field, rules, query, UNTIL_START);
    if (status != KNIGHT_OK) return status;
    status = knight_walk(rules->piece, *query, read_field, &field, route, capacity, length);
    free(field.moves);
    return status;
}

knight_status knight_search_map(const knight_rules *rules, knight_board board, knight_square from,
                                int32_t *map, size_t capacity) {
    if (!map) return KNIGHT_BAD_ARGUMENT;
    if (board_is_valid(board, KNIGHT_MAX_SIDE) && capacity < board_area(board))
        return KNIGHT_NO_ROOM;
    struct field field;
    const knight_query query = {board, from, from};
    const knight_status status = flood(&field, rules, &query, WHOLE_BOARD);
    if (status != KNIGHT_OK) return status;
    for (int32_t y = 0; y < board.height; y++, map += board.width)
        memcpy(map, field_at(&field, (knight_square){0, y}), (size_t)board.width * sizeof *map);
    free(field.moves);
    return KNIGHT_OK;
}
