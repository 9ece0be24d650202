/* The squares within a number of moves. The search runs on a copy of the window of the board that
 * the moves can cover, with a border of holes as wide as a leap. The results are its queue. */
#include "util/cpu.h"
#include "util/piece.h"

#include <stdlib.h>
#include <string.h>

enum square_state { HOLE_STATE = 0, SEEN_STATE = 1, UNSEEN_STATE = 3 }; /* Bit 0 is set if open. */

/* `states` points at the start's square, in rows of `stride` bytes. Returns the count. */
static size_t fill_queue(const struct piece *piece, uint8_t *states, ptrdiff_t stride,
                         knight_square from, int32_t most_moves, knight_reached *queue) {
    ptrdiff_t offsets[KNIGHT_MAX_LEAPS];
    for (size_t leap = 0; leap < leap_count(piece); leap++)
        offsets[leap] = piece->leaps.by[leap].y * stride + piece->leaps.by[leap].x;
    *states = SEEN_STATE;
    queue[0] = (knight_reached){from, 0, -1};
    int32_t count = 1;
    for (int32_t head = 0; head < count && queue[head].moves < most_moves; head++) {
        const knight_reached here = queue[head];
        uint8_t *const at = states + (here.square.y - from.y) * stride + (here.square.x - from.x);
        uint32_t open = 0, unseen = 0;
        for (size_t leap = 0; leap < leap_count(piece); leap++) {
            open |= (at[offsets[leap]] & 1U) << leap;
            unseen |= (uint32_t)(at[offsets[leap]] >> 1) << leap;
        }
        for (uint32_t steps = unseen & legal_steps(piece, open); steps; steps &= steps - 1) {
            const uint32_t leap = lowest_bit(steps);
            at[offsets[leap]] = SEEN_STATE;
            queue[count++] = (knight_reached){after_move(here.square, piece->leaps.by[leap]),
                                              here.moves + 1, head};
        }
    }
    return (size_t)count;
}

knight_status knight_search_within(knight_piece piece, knight_board board, const uint8_t *holes,
                                   knight_square from, int32_t most_moves, knight_reached *reached,
                                   size_t capacity, size_t *count) {
    if (!count || (!reached && capacity > 0) || most_moves < 0) return KNIGHT_BAD_ARGUMENT;
    if (!piece_is_valid(piece)) return KNIGHT_BAD_PIECE;
    const knight_status status = check_query(&(knight_query){board, from, from}, KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return status;

    const struct piece leaps = piece_of_kind(piece);
    const int32_t border = leaps.reach, span = min32(most_moves, KNIGHT_MAX_SIDE) * border;
    const knight_square first = {max32(from.x - span, 0), max32(from.y - span, 0)};
    const knight_board window = {min32(from.x + span + 1, board.width) - first.x,
                                 min32(from.y + span + 1, board.height) - first.y};
    const knight_board padded = {window.width + 2 * border, window.height + 2 * border};
    const size_t area = board_area(window);
    knight_reached *const queue = capacity >= area ? reached : malloc(area * sizeof *queue);
    uint8_t *const states = calloc(board_area(padded), 1);
    const bool allocated = queue && states;
    for (int32_t y = 0; allocated && y < window.height; y++) {
        uint8_t *const row = states + square_index(padded, (knight_square){border, border + y});
        const size_t begin = square_index(board, (knight_square){first.x, first.y + y});
        for (size_t x = 0; x < (size_t)window.width; x++)
            row[x] = holes && holes[begin + x] ? HOLE_STATE : UNSEEN_STATE;
    }
    const knight_square start = {from.x - first.x + border, from.y - first.y + border};
    *count = allocated ? fill_queue(&leaps, states + square_index(padded, start), padded.width,
                                    from, most_moves, queue)
                       : 0;
    if (allocated && queue != reached && *count <= capacity)
        memcpy(reached, queue, *count * sizeof *queue);
    free(states);
    if (queue != reached) free(queue);
    return !allocated ? KNIGHT_NO_MEMORY : *count > capacity ? KNIGHT_NO_ROOM : KNIGHT_OK;
}
