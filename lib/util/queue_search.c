#include "queue_search.h"
#include "util/route.h"

#include <stdlib.h>
#include <string.h>

static void fill_entries(int32_t *entries, size_t count, int32_t value) {
    for (size_t i = 0; i < count; i++)
        entries[i] = value;
}

bool knight__begin_queue_search(struct queue_search *search, const struct piece *piece,
                                knight_board board) {
    search->piece = piece;
    const int32_t border = piece->reach;
    search->size = (knight_board){board.width + 2 * border, board.height + 2 * border};
    const size_t area = board_area(search->size);
    search->memory = malloc((area + board_area(board)) * sizeof *search->memory);
    if (!search->memory) return false;

    const size_t before = square_index(search->size, (knight_square){border, border});
    search->moves = search->memory + before;
    search->head = search->tail = search->memory + area;
    fill_entries(search->memory, before, KNIGHT_HOLE);
    for (int32_t y = 0; y < board.height; y++)
        fill_entries(queued_moves(search, (knight_square){board.width, y}), 2 * (size_t)border,
                     KNIGHT_HOLE);
    fill_entries(search->head - before, before, KNIGHT_HOLE);
    return true;
}

static uint32_t legal_from(const struct piece *piece, const int32_t *here,
                           const int32_t offsets[USUAL_LEAPS]) {
    uint32_t open = 0;
    for (size_t i = 0; i < USUAL_LEAPS; i++)
        open |= (uint32_t)(here[offsets[i]] != KNIGHT_HOLE) << i;
    return legal_steps(piece, open);
}

/* Follows the first `count` offsets. With `leaps`, holes beside a diagonal may bar it. */
ALWAYS_INLINE static inline void empty_queue(struct queue_search *search, const int32_t *watched,
                                             const int32_t *offsets, size_t count,
                                             const struct piece *piece) {
    int32_t *const moves = search->moves, *head = search->head, *tail = search->tail;
    while (head < tail && *watched == KNIGHT_UNREACHABLE) {
        const int32_t here = *head++, next = moves[here] + 1;
        const uint32_t barred = piece ? ~legal_from(piece, moves + here, offsets) : 0;
        for (size_t i = 0; i < count; i++) {
            const int32_t there = here + offsets[i];
            if (moves[there] != KNIGHT_UNREACHABLE || barred >> i & 1) continue;
            moves[there] = next;
            *tail++ = there;
        }
    }
}

void knight__run_queue_search(struct queue_search *search, const knight_square *stop) {
    const struct piece *const piece = search->piece;
    int32_t offsets[KNIGHT_MAX_LEAPS] = {0};
    const size_t count = leap_count(piece);
    for (size_t i = 0; i < count; i++)
        offsets[i] = (int32_t)index_step(search->size, piece->leaps.by[i]);
    const int32_t never = KNIGHT_UNREACHABLE;
    const int32_t *const watched = stop ? queued_moves(search, *stop) : &never;
    if (piece->leaps.open_sides > 0)
        empty_queue(search, watched, offsets, USUAL_LEAPS, piece);
    else if (count == USUAL_LEAPS)
        empty_queue(search, watched, offsets, USUAL_LEAPS, NULL);
    else
        empty_queue(search, watched, offsets, count, NULL);
}

knight_status knight__walk_queued_route(const struct queue_search *search,
                                        const knight_query *query, knight_square *route,
                                        size_t capacity, size_t *length) {
    struct map_view view = {search->moves, search->size};
    return walk_route(map_source(&view), search->piece, *query, route, capacity, length);
}

void knight__copy_queued_map(const struct queue_search *search, knight_board board, int32_t *map) {
    for (int32_t y = 0; y < board.height; y++, map += board.width)
        memcpy(map, queued_moves(search, (knight_square){0, y}), (size_t)board.width * sizeof *map);
}

/* Searches from the origins as knight__run_queue_search does. After a success, the caller frees
 * search->memory. */
static knight_status search_by_queue(struct queue_search *search, const struct piece *piece,
                                     const knight_rules *rules, knight_board board,
                                     const knight_square *origins, size_t count,
                                     const knight_square *stop) {
    if (!all_on_board(board, origins, count)) return KNIGHT_BAD_SQUARE;
    if (!all_on_board(board, rules->holes, rules->hole_count)) return KNIGHT_BAD_HOLE;
    if (!knight__begin_queue_search(search, piece, board)) return KNIGHT_NO_MEMORY;
    for (int32_t y = 0; y < board.height; y++)
        fill_entries(queued_moves(search, (knight_square){0, y}), (size_t)board.width,
                     KNIGHT_UNREACHABLE);
    for (size_t i = 0; i < rules->hole_count; i++)
        *queued_moves(search, rules->holes[i]) = KNIGHT_HOLE;

    bool on_hole = stop && *queued_moves(search, *stop) == KNIGHT_HOLE;
    for (size_t i = 0; i < count; i++) {
        const int32_t entry = *queued_moves(search, origins[i]);
        on_hole |= entry == KNIGHT_HOLE;
        /* The queue has room for each square once. */
        if (entry == KNIGHT_UNREACHABLE) enqueue(search, origins[i], 0);
    }
    if (on_hole) {
        free(search->memory);
        return KNIGHT_BAD_HOLE;
    }
    knight__run_queue_search(search, stop);
    return KNIGHT_OK;
}

knight_status knight__queue_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves) {
    const struct piece piece = piece_of_kind(rules->piece);
    struct queue_search search;
    const knight_status status =
        search_by_queue(&search, &piece, rules, query->board, &query->to, 1, &query->from);
    if (status != KNIGHT_OK) return status;
    *moves = *queued_moves(&search, query->from);
    free(search.memory);
    return KNIGHT_OK;
}

knight_status knight__queue_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length) {
    const struct piece piece = piece_of_kind(rules->piece);
    struct queue_search search;
    knight_status status =
        search_by_queue(&search, &piece, rules, query->board, &query->to, 1, &query->from);
    if (status != KNIGHT_OK) return status;
    status = knight__walk_queued_route(&search, query, route, capacity, length);
    free(search.memory);
    return status;
}

knight_status knight__queue_map(const knight_rules *rules, knight_board board,
                                const knight_square *starts, size_t count, int32_t *map) {
    const struct piece piece = piece_of_kind(rules->piece);
    struct queue_search search;
    const knight_status status =
        search_by_queue(&search, &piece, rules, board, starts, count, NULL);
    if (status != KNIGHT_OK) return status;
    knight__copy_queued_map(&search, board, map);
    free(search.memory);
    return KNIGHT_OK;
}
