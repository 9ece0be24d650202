/* Every start of the region is a lane, and all lanes run the same breadth-first search, level by
 * level, on the plane of displacements (plane.h).
 *
 * Nearly always, a cell is reached at one level by all the lanes that are on the board there. Such
 * a cell is "whole": its set of lanes is known without being stored. If a leap from a whole cell
 * carries all the lanes of an unseen cell, that cell becomes whole too, and one store has moved
 * every start. Any other cell that a leap reaches is "split", and its lanes are tracked bit by bit.
 * A split cell whose lanes all arrive at one level becomes whole after all.
 *
 * So the short cut assumes nothing about the piece. It is only a cheap way to write one set. */
#include "search.h"
#include "util/cpu.h"

#include <stdlib.h>

/* The set of lanes that reached a split cell at one level. */
struct arrival {
    struct cell cell;
    uint32_t set;
};

/* Keeps the first failure, so that loops need not test each step. True if nothing has failed. */
static bool keep_status(struct search *search, knight_status status) {
    if (search->status == KNIGHT_OK) search->status = status;
    return search->status == KNIGHT_OK;
}

static bool push(struct search *search, struct buffer *list, const void *item, size_t size) {
    return keep_status(search, buffer_append(list, item, size) ? KNIGHT_OK : KNIGHT_NO_MEMORY);
}

static struct cell after_leap(struct cell cell, knight_square leap) {
    return (struct cell){(uint16_t)(cell.column + leap.x), (uint16_t)(cell.row + leap.y)};
}

static int16_t *level_at(const struct search *search, struct cell cell) {
    return &search->plane.levels[plane_index(&search->plane, cell)];
}

static uint32_t *waiting_at(const struct search *search, struct cell cell) {
    return (uint32_t *)search->waiting_sets.data + plane_index(&search->plane, cell);
}

static void record_lanes(struct search *search, struct cell cell, uint32_t set, int32_t moves) {
    const knight_square displacement = plane_displacement(&search->plane, cell);
    const uint64_t *words = pool_set(&search->pool, set)->words;
    for (struct starts rectangle = {0};
         knight__lanes_next_rectangle(&search->layout, words, &rectangle);)
        if (!keep_status(search, add_exception(search->distances, displacement, rectangle, moves)))
            return;
}

/* ---- Lanes bit by bit ---- */

/* Gives an open cell a set of waiting lanes, and a linked set for this level's arrivals. */
static bool give_lane_sets(struct search *search, struct cell cell) {
    uint32_t *waiting = waiting_at(search, cell);
    if (*level_at(search, cell) == UNSEEN) {
        if (!keep_status(search, knight__pool_take(&search->pool, waiting))) return false;
        knight__lanes_fill(&search->layout, pool_set(&search->pool, *waiting)->words,
                           plane_lanes(&search->plane, cell));
        *level_at(search, cell) = SPLIT;
    }
    if (pool_set(&search->pool, *waiting)->link != NO_SET) return true;
    uint32_t arrived = NO_SET;
    if (!keep_status(search, knight__pool_take(&search->pool, &arrived))) return false;
    pool_set(&search->pool, *waiting)->link = arrived;
    return push(search, &search->targets, &cell, sizeof cell);
}

/* Moves the lanes in `set` to each open neighbour. NO_SET stands for all the lanes of `from`. */
static void spread_lanes(struct search *search, struct cell from, uint32_t set) {
    if (set == NO_SET)
        knight__lanes_fill(&search->layout, search->scratch.data,
                           plane_lanes(&search->plane, from));
    for (size_t leap = 0; leap < leap_count(search->piece); leap++) {
        const struct cell to = after_leap(from, search->piece->leaps.by[leap]);
        if (!is_open(*level_at(search, to)) || !give_lane_sets(search, to)) continue;
        struct lane_set *waiting = pool_set(&search->pool, *waiting_at(search, to));
        waiting->last = move_lanes(
            set == NO_SET ? search->scratch.data : pool_set(&search->pool, set)->words,
            waiting->words, pool_set(&search->pool, waiting->link)->words, search->layout.words);
    }
}

/* At the end of a level, puts the lanes that arrived at a split cell on the next frontier. */
static void finish_cell(struct search *search, struct cell cell, int16_t level) {
    const uint32_t number = *waiting_at(search, cell);
    struct lane_set *waiting = pool_set(&search->pool, number);
    const struct arrival arrival = {cell, waiting->link};
    const struct leap_result last = waiting->last;
    const bool whole = !last.any_waiting && !waiting->reached;
    waiting->link = NO_SET;
    waiting->reached |= last.any_arrived;

    if (last.any_arrived && !whole) {
        record_lanes(search, cell, arrival.set, level);
        push(search, &search->partial, &arrival, sizeof arrival);
    } else {
        knight__pool_give_back(&search->pool, arrival.set);
    }
    if (whole) push(search, &search->next_whole, &cell, sizeof cell);
    search->cells_reached += !whole && !last.any_waiting;
    if (last.any_waiting) return;
    knight__pool_give_back(&search->pool, number);
    *level_at(search, cell) = (int16_t)(whole ? level : CLOSED);
}

/* ---- Whole cells: where the time goes ---- */

/* Makes whole each unseen cell to which a leap carries the lanes of a whole cell. The frontier
 * keeps only its cells that met some other open neighbour, for spread_lanes to finish. */
ALWAYS_INLINE static inline void spread_whole(struct search *search, int16_t level,
                                              size_t leaps_tried) {
    const struct plane plane = search->plane;
    const knight_square *const leaps = search->piece->leaps.by;
    struct cell *const frontier = search->whole.data;
    const size_t count = search->whole.size / sizeof *frontier;
    struct cell *const first = search->next_whole.data;
    struct cell *next = first, *kept = frontier;

    for (size_t i = 0; i < count; i++) {
        const struct cell from = frontier[i];
        int16_t *const here = &plane.levels[plane_index(&plane, from)];
        const uint32_t carries = plane.carries_x[from.column] & plane.carries_y[from.row];
        bool unfinished = false;
#pragma GCC unroll 8
        for (size_t leap = 0; leap < leaps_tried; leap++) {
            int16_t *const there = here + search->steps[leap];
            if (!is_open(*there)) continue;
            if (*there == UNSEEN && (carries >> leap & 1)) {
                *there = level;
                *next++ = after_leap(from, leaps[leap]);
            } else {
                unfinished = true;
            }
        }
        *kept = from;
        kept += unfinished;
    }
    search->whole.size = (size_t)(kept - frontier) * sizeof *kept;
    search->next_whole.size = (size_t)(next - first) * sizeof *next;
}

static bool has_open_neighbour(const struct search *search, struct cell cell) {
    const int16_t *const here = level_at(search, cell);
    bool any = false;
    for (size_t leap = 0; leap < leap_count(search->piece); leap++)
        any |= is_open(here[search->steps[leap]]);
    return any;
}

/* ---- The search ---- */

static void search_level(struct search *search, int16_t level) {
    if (!buffer_reserve(&search->next_whole, leap_count(search->piece) * search->whole.size)) {
        keep_status(search, KNIGHT_NO_MEMORY);
        return;
    }
    if (leap_count(search->piece) == USUAL_LEAPS)
        spread_whole(search, level, USUAL_LEAPS);
    else
        spread_whole(search, level, leap_count(search->piece));

    const struct cell *whole = search->whole.data;
    for (size_t i = 0; i < search->whole.size / sizeof *whole && search->status == KNIGHT_OK; i++)
        if (has_open_neighbour(search, whole[i])) spread_lanes(search, whole[i], NO_SET);
    const struct arrival *partial = search->partial.data;
    for (size_t i = 0; i < search->partial.size / sizeof *partial; i++) {
        spread_lanes(search, partial[i].cell, partial[i].set);
        knight__pool_give_back(&search->pool, partial[i].set);
    }

    search->partial.size = 0;
    const struct cell *targets = search->targets.data;
    for (size_t i = 0; i < search->targets.size / sizeof *targets && search->status == KNIGHT_OK;
         i++)
        finish_cell(search, targets[i], level);
    search->targets.size = 0;

    buffer_swap(&search->whole, &search->next_whole);
    search->cells_reached += search->whole.size / sizeof(struct cell);
}

/* Adds this search's progress since its last report to the board's meter, and tells the caller. */
static void report_level(struct search *search) {
    const struct board_distances *distances = search->distances;
    const struct starts region = search->layout.region;
    const size_t cells = board_area((knight_board){distances->board.width + range_size(region.x),
                                                   distances->board.height + range_size(region.y)});
    const double share =
        search->share_done + search->share * (double)search->cells_reached / (double)cells;
    const uint64_t working_bytes = search->plane.memory.capacity + search->pool.memory.size;
    struct meter *meter = search->meter;
    if (search->board_lock) pthread_mutex_lock(search->board_lock);
    meter->searched += share - search->share_reported;
    meter->exception_bytes =
        meter->exception_bytes - search->bytes_reported + distances->exceptions.size;
    keep_status(search, meter_report(meter, meter->search_weight * meter->searched,
                                     2 * (distances->usual.capacity + meter->exception_bytes) +
                                         meter->threads * working_bytes));
    if (search->board_lock) pthread_mutex_unlock(search->board_lock);
    search->share_reported = share;
    search->bytes_reported = distances->exceptions.size;
}

/* After the search, records a row's whole cells, and its lanes that never arrived. */
static void record_row(struct search *search, int32_t row) {
    const struct plane plane = search->plane;
    const struct board_distances distances = *search->distances;
    const struct range columns = knight__plane_columns(&plane, row);
    for (int32_t column = columns.begin; column < columns.end; column++) {
        const struct cell cell = {(uint16_t)column, (uint16_t)row};
        const knight_square by = plane_displacement(&plane, cell);
        const int16_t level = plane.levels[plane_index(&plane, cell)];
        if (level == SPLIT)
            record_lanes(search, cell, *waiting_at(search, cell), KNIGHT_UNREACHABLE);
        if (level < UNSEEN) continue;
        int16_t *usual = usual_distance(&distances, abs(by.x), abs(by.y));
        if (*usual == NOT_SEEN_YET) *usual = level;
        if (*usual != level)
            keep_status(search,
                        add_exception(search->distances, by, plane_lanes(&plane, cell), level));
    }
}

static bool begin_region(struct search *search, struct starts region,
                         struct board_distances *distances) {
    search->distances = distances;
    search->status = KNIGHT_OK;
    search->cells_reached = 0;
    search->layout = knight__lane_layout(distances->board, region);
    search->whole.size = search->partial.size = search->targets.size = 0;
    knight__pool_reset(&search->pool, search->layout.words, search->limits.lane_bytes);
    if (!knight__plane_begin(&search->plane, search->piece, distances->board, region) ||
        !buffer_reserve(&search->scratch, search->layout.words * sizeof(uint64_t)) ||
        !buffer_reserve(&search->waiting_sets, board_area(search->plane.size) * sizeof(uint32_t)))
        return false;
    for (size_t leap = 0; leap < leap_count(search->piece); leap++)
        search->steps[leap] = index_step(search->plane.size, search->piece->leaps.by[leap]);
    const struct cell origin = {(uint16_t)search->plane.origin.x, (uint16_t)search->plane.origin.y};
    *level_at(search, origin) = 0;
    return buffer_append(&search->whole, &origin, sizeof origin);
}

knight_status knight__search_region(struct search *search, struct starts region,
                                    struct board_distances *distances) {
    if (!begin_region(search, region, distances)) return KNIGHT_NO_MEMORY;
    for (int32_t level = 1; search->whole.size > 0 || search->partial.size > 0; level++) {
        if (level > search->limits.moves + 1) return KNIGHT_TOO_FAR;
        search_level(search, (int16_t)level);
        if (search->meter->options) report_level(search);
        if (search->status != KNIGHT_OK) return search->status;
    }
    if (search->board_lock) pthread_mutex_lock(search->board_lock);
    for (int32_t row = 0; row < search->plane.size.height; row++)
        record_row(search, row);
    if (search->board_lock) pthread_mutex_unlock(search->board_lock);
    return search->status;
}

void knight__search_free(struct search *search) {
    struct buffer *const buffers[] = {
        &search->plane.memory, &search->pool.memory, &search->waiting_sets, &search->whole,
        &search->next_whole,   &search->partial,     &search->targets,      &search->scratch};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
}
