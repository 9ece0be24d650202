/* The squares within a number of moves. The search has a byte for each square of the window that
 * the moves can cover, with a border of holes as wide as a leap. The results are its queue. */
#include "terrain.h"
#include "util/cpu.h"
#include "util/little_endian.h"
#include "window.h"

#include <stdlib.h>

enum square_state { HOLE_STATE = 0, SEEN_STATE = 1, UNSEEN_STATE = 3 }; /* Bit 0 is set if open. */

struct range_search {
    const knight_terrain *terrain;
    const knight_square *starts;
    size_t start_count;
    int32_t most_moves;
    struct window window; /* It holds the windows of all the starts. */
    size_t most_reached;  /* the area of `window`, or of the starts' windows if that is less */
    uint8_t *states;
    knight_square corner; /* the square of states[0] */
    knight_board size;    /* of the array of states */
};

static struct window window_of_start(const struct range_search *search, size_t start) {
    return window_around(&search->terrain->piece, search->terrain->board, search->starts[start],
                         search->most_moves);
}

static void measure_windows(struct range_search *search) {
    uint64_t areas = 0;
    search->window = window_of_start(search, 0);
    for (size_t i = 0; i < search->start_count; i++) {
        const struct window own = window_of_start(search, i);
        search->window = joined_windows(search->window, own);
        areas += board_area(window_size(own));
    }
    const knight_board size = window_size(search->window);
    search->most_reached = areas < board_area(size) ? (size_t)areas : board_area(size);

    /* Squares are copied a whole word at a time, so the border is wider by a word on each side. */
    const knight_square border = {search->terrain->piece.reach + TILE_SIDE,
                                  search->terrain->piece.reach};
    search->corner = after_move(search->window.first, leap_in(BACKWARDS, border));
    search->size = (knight_board){size.width + 2 * border.x, size.height + 2 * border.y};
}

static inline uint8_t *state_of(const struct range_search *search, knight_square square) {
    const knight_square inside = {square.x - search->corner.x, square.y - search->corner.y};
    return search->states + square_index(search->size, inside);
}

/* Sets eight states from the low eight bits of `open`. */
static inline void spread_open_bits(uint8_t *states, uint32_t open) {
    const uint64_t own_bits = (open & 0xff) * UINT64_C(0x0101010101010101) & 0x8040201008040201;
    store_64(states, ((own_bits + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101) * UNSEEN_STATE);
}

static void copy_window(const struct range_search *search, struct window window) {
    const knight_terrain *const terrain = search->terrain;
    for (knight_square at = window.first; at.y <= window.last.y; at.y++) {
        for (at.x = window.first.x / TILE_SIDE * TILE_SIDE; at.x <= window.last.x;
             at.x += TILE_SIDE) {
            const uint32_t open = terrain->open[word_of(terrain, at)];
            uint8_t *const states = state_of(search, at);
            spread_open_bits(states, open);
            spread_open_bits(states + 8, open >> 8);
        }
    }
}

/* Makes a hole of every square that a leap from the window can land on. */
static void clear_window(const struct range_search *search, struct window window) {
    const int32_t reach = search->terrain->piece.reach;
    const size_t width = (size_t)window_size(window).width + 2 * (size_t)reach;
    for (int32_t y = window.first.y - reach; y <= window.last.y + reach; y++)
        memset(state_of(search, (knight_square){window.first.x - reach, y}), HOLE_STATE, width);
}

/* Whether the starts' own windows are smaller than the one window that holds them all. */
static bool starts_lie_apart(const struct range_search *search) {
    return search->most_reached < board_area(window_size(search->window));
}

/* If the starts lie apart, only the states in and around each start's own window are set. */
static void copy_windows(const struct range_search *search) {
    if (!starts_lie_apart(search)) {
        copy_window(search, search->window);
        return;
    }
    for (size_t i = 0; i < search->start_count; i++)
        clear_window(search, window_of_start(search, i));
    for (size_t i = 0; i < search->start_count; i++)
        copy_window(search, window_of_start(search, i));
}

/* Returns how many squares it has listed. `leaps` is the piece's number of leaps. */
ALWAYS_INLINE static inline size_t fill_queue(struct range_search search, size_t leaps,
                                              knight_reached *queue) {
    const struct piece *const piece = &search.terrain->piece;
    ptrdiff_t offsets[KNIGHT_MAX_LEAPS];
    for (size_t leap = 0; leap < leaps; leap++)
        offsets[leap] = index_step(search.size, piece->leaps.by[leap]);
    int32_t count = 0;
    for (size_t i = 0; i < search.start_count; i++) {
        uint8_t *const state = state_of(&search, search.starts[i]);
        if (*state != SEEN_STATE) queue[count++] = (knight_reached){search.starts[i], 0, -1};
        *state = SEEN_STATE;
    }
    for (int32_t head = 0; head < count && queue[head].moves < search.most_moves; head++) {
        const knight_reached here = queue[head];
        uint8_t *const at = state_of(&search, here.square);
        leap_mask open = 0, unseen = 0;
        for (size_t leap = 0; leap < leaps; leap++) {
            open |= (at[offsets[leap]] & 1U) << leap;
            unseen |= (leap_mask)(at[offsets[leap]] >> 1) << leap;
        }
        for (leap_mask steps = unseen & legal_steps(piece, open); steps; steps &= steps - 1) {
            const uint32_t leap = lowest_bit(steps);
            at[offsets[leap]] = SEEN_STATE;
            queue[count++] = (knight_reached){after_move(here.square, piece->leaps.by[leap]),
                                              here.moves + 1, head};
        }
    }
    return (size_t)count;
}

static size_t list_range(const struct range_search *search, knight_reached *queue) {
    copy_windows(search);
    const size_t leaps = leap_count(&search->terrain->piece);
    return leaps == USUAL_LEAPS ? fill_queue(*search, USUAL_LEAPS, queue)
                                : fill_queue(*search, leaps, queue);
}

knight_status knight_terrain_within(const knight_terrain *terrain, const knight_square *starts,
                                    size_t start_count, int32_t most_moves, knight_reached *reached,
                                    size_t capacity, size_t *count) {
    if (!count || (!reached && capacity > 0) || most_moves < 0) return KNIGHT_BAD_ARGUMENT;
    *count = 0;
    const knight_status status = check_squares(terrain, starts, start_count);
    if (status != KNIGHT_OK || start_count == 0) return status;

    struct range_search search = {terrain, starts, start_count, .most_moves = most_moves};
    measure_windows(&search);
    const size_t area = board_area(search.size);
    search.states = starts_lie_apart(&search) ? malloc(area) : calloc(area, 1);
    knight_reached *const queue =
        capacity >= search.most_reached ? reached : malloc(search.most_reached * sizeof *queue);
    const bool allocated = queue && search.states;
    if (allocated) *count = list_range(&search, queue);
    if (allocated && queue != reached && *count <= capacity)
        memcpy(reached, queue, *count * sizeof *queue);
    free(search.states);
    if (queue != reached) free(queue);
    return !allocated ? KNIGHT_NO_MEMORY : *count > capacity ? KNIGHT_NO_ROOM : KNIGHT_OK;
}
