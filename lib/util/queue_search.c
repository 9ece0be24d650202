#include "queue_search.h"
#include "util/cpu.h"

static void fill_entries(int32_t *entries, size_t count, int32_t value) {
    for (size_t i = 0; i < count; i++)
        entries[i] = value;
}

bool knight__begin_queue(struct queue_search *search, const struct piece *piece, knight_board board,
                         enum direction direction) {
    const int32_t border = piece->reach;
    search->piece = piece;
    search->board = board;
    search->direction = direction;
    search->size = (knight_board){board.width + 2 * border, board.height + 2 * border};
    const size_t area = board_area(search->size), entries = area + board_area(board);
    const bool is_small = entries <= COUNT_OF(search->small);
    search->allocated = is_small ? NULL : malloc(entries * sizeof *search->allocated);
    int32_t *const memory = is_small ? search->small : search->allocated;
    if (!memory) return false;

    const size_t before = square_index(search->size, (knight_square){border, border});
    search->moves = memory + before;
    search->head = search->tail = memory + area;
    if (is_small) {
        fill_entries(memory, area, KNIGHT_HOLE);
        return true;
    }
    fill_entries(memory, before, KNIGHT_HOLE);
    for (int32_t y = 0; y < board.height; y++)
        fill_entries(queued_moves(search, (knight_square){board.width, y}), 2 * (size_t)border,
                     KNIGHT_HOLE);
    fill_entries(search->head - before, before, KNIGHT_HOLE);
    return true;
}

void knight__clear_queued_map(struct queue_search *search, const int32_t *unsearched) {
    const size_t width = (size_t)search->board.width;
    for (knight_square at = {0, 0}; at.y < search->board.height; at.y++) {
        int32_t *const row = queued_moves(search, at);
        if (unsearched)
            memcpy(row, unsearched + square_index(search->board, at), width * sizeof *row);
        else
            fill_entries(row, width, KNIGHT_UNREACHABLE);
    }
}

static leap_mask legal_from(const struct piece *piece, const int32_t *here,
                            const int32_t offsets[USUAL_LEAPS]) {
    leap_mask open = 0;
    for (size_t i = 0; i < USUAL_LEAPS; i++)
        open |= (leap_mask)(here[offsets[i]] != KNIGHT_HOLE) << i;
    return legal_steps(piece, open);
}

/* Follows `count` offsets. With `by_corners`, holes beside a diagonal step may bar the step. */
ALWAYS_INLINE static inline void empty_queue(struct queue_search *search, const int32_t *watched,
                                             size_t count, bool by_corners) {
    const struct piece *const piece = search->piece;
    int32_t offsets[KNIGHT_MAX_LEAPS];
    for (size_t i = 0; i < count; i++)
        offsets[i] = search->direction * (int32_t)index_step(search->size, piece->leaps.by[i]);
    int32_t *const moves = search->moves, *head = search->head, *tail = search->tail;
    while (head < tail && *watched == KNIGHT_UNREACHABLE) {
        const int32_t here = *head++, next = moves[here] + 1;
        const leap_mask barred = by_corners ? ~legal_from(piece, moves + here, offsets) : 0;
        for (size_t i = 0; i < count; i++) {
            const int32_t there = here + offsets[i];
            if (moves[there] != KNIGHT_UNREACHABLE || barred >> i & 1) continue;
            moves[there] = next;
            *tail++ = there;
        }
    }
    search->head = head;
    search->tail = tail;
}

void knight__run_queue(struct queue_search *search, const knight_square *stop) {
    const size_t count = leap_count(search->piece);
    const int32_t never = KNIGHT_UNREACHABLE;
    const int32_t *const watched = stop ? queued_moves(search, *stop) : &never;
    if (search->piece->leaps.open_sides > 0)
        empty_queue(search, watched, USUAL_LEAPS, true);
    else if (count == USUAL_LEAPS)
        empty_queue(search, watched, USUAL_LEAPS, false);
    else if (count == STRAIGHT_STEPS)
        empty_queue(search, watched, STRAIGHT_STEPS, false);
    else
        empty_queue(search, watched, count, false);
}

void knight__copy_queued_map(const struct queue_search *search, int32_t *map) {
    const knight_board board = search->board;
    for (int32_t y = 0; y < board.height; y++, map += board.width)
        memcpy(map, queued_moves(search, (knight_square){0, y}), (size_t)board.width * sizeof *map);
}

knight_status knight__queue_distance(const struct piece *piece, const int32_t *unsearched,
                                     const knight_query *query, int32_t *moves) {
    struct queue_search search;
    if (!knight__begin_queue(&search, piece, query->board, BACKWARDS)) return KNIGHT_NO_MEMORY;
    knight__clear_queued_map(&search, unsearched);
    enqueue(&search, query->to, 0);
    knight__run_queue(&search, &query->from);
    *moves = *queued_moves(&search, query->from);
    end_queue(&search);
    return KNIGHT_OK;
}

knight_status knight__queue_map(const struct piece *piece, const int32_t *unsearched,
                                knight_board board, knight_square from, int32_t *map) {
    struct queue_search search;
    if (!knight__begin_queue(&search, piece, board, FORWARDS)) return KNIGHT_NO_MEMORY;
    knight__clear_queued_map(&search, unsearched);
    enqueue(&search, from, 0);
    knight__run_queue(&search, NULL);
    knight__copy_queued_map(&search, map);
    end_queue(&search);
    return KNIGHT_OK;
}
