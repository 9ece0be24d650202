#include "search.h"
#include "util/route.h"

static void enqueue_tile(struct queue_search *queue, const struct wave *wave,
                         knight_square corner) {
    const uint16_t *rows = wave->frontier + word_of(wave->terrain, corner);
    for (int32_t y = 0; y < TILE_SIDE; y++)
        for (uint32_t row = rows[y]; row; row &= row - 1)
            enqueue(queue, after_move(corner, (knight_square){(int32_t)lowest_bit(row), y}),
                    wave->level);
}

bool knight__hand_over(struct queue_search *queue, const struct wave *wave) {
    if (!knight__begin_queue(queue, &wave->terrain->piece, wave->terrain->board, wave->direction))
        return false;
    knight__write_wave(wave, queue->moves, (size_t)queue->size.width);
    for (int32_t strip = wave->first_strip; strip <= wave->last_strip; strip++) {
        for (size_t word = 0; word < wave->set_stride; word++) {
            const knight_square first = corner_of_set_word(strip, word);
            uint64_t tiles = wave->active[(size_t)strip * wave->set_stride + word];
            for (; tiles; tiles &= tiles - 1)
                enqueue_tile(
                    queue, wave,
                    (knight_square){first.x, first.y + (int32_t)lowest_bit(tiles) * TILE_SIDE});
        }
    }
    return true;
}

static void mark_holes(const struct queue_search *queue, const knight_terrain *terrain) {
    for (knight_square at = {0, 0}; at.x < terrain->board.width; at.x += TILE_SIDE) {
        const uint32_t columns = (1U << min32(terrain->board.width - at.x, TILE_SIDE)) - 1;
        for (at.y = 0; at.y < terrain->board.height; at.y++) {
            int32_t *const entries = queued_moves(queue, at);
            uint32_t holes = columns ^ terrain->open[word_of(terrain, at)];
            for (; holes; holes &= holes - 1)
                entries[lowest_bit(holes)] = KNIGHT_HOLE;
        }
    }
}

static bool begin_by_queue(struct queue_search *queue, const knight_terrain *terrain,
                           enum direction direction, const knight_square *origins, size_t count) {
    if (!knight__begin_queue(queue, &terrain->piece, terrain->board, direction)) return false;
    knight__clear_queued_map(queue, NULL);
    if (terrain->hole_count > 0) mark_holes(queue, terrain);
    /* The queue has room for each square once, and an origin may be repeated. */
    for (size_t i = 0; i < count; i++)
        if (*queued_moves(queue, origins[i]) == KNIGHT_UNREACHABLE) enqueue(queue, origins[i], 0);
    return true;
}

bool knight__begin_search(struct live_search *search, const knight_terrain *terrain,
                          enum direction direction, const knight_square *origins, size_t count) {
    search->by_queue = suits_the_queue(terrain->board);
    if (search->by_queue) return begin_by_queue(&search->queue, terrain, direction, origins, count);
    if (!knight__begin_wave(&search->wave, terrain, direction, WITH_LEVELS)) return false;
    for (size_t i = 0; i < count; i++)
        knight__add_origin(&search->wave, origins[i]);
    return true;
}

void knight__end_search(struct live_search *search) {
    if (search->by_queue)
        end_queue(&search->queue);
    else
        end_wave(&search->wave);
}

/* Advances as knight__search_until does. Returns false if the wave is spent too soon. */
static bool run_wave(struct wave *wave, const knight_square *stop) {
    while (wave->active_count > 0 && (!stop || has_square(wave->terrain, wave->unseen, *stop))) {
        if (is_spent(wave)) return false;
        knight__advance_wave(wave, NULL);
    }
    return true;
}

bool knight__search_until(struct live_search *search, const knight_square *stop) {
    if (!search->by_queue) {
        if (run_wave(&search->wave, stop)) return true;
        if (!knight__hand_over(&search->queue, &search->wave)) return false;
        end_wave(&search->wave);
        search->by_queue = true;
    }
    knight__run_queue(&search->queue, stop);
    return true;
}

/* ---- Reading a search ---- */

static bool is_open_in_wave(void *data, knight_square square) {
    const struct wave *wave = data;
    return has_square(wave->terrain, wave->terrain->open, square);
}

static int32_t read_wave(void *data, knight_square square) {
    const struct wave *wave = data;
    if (has_square(wave->terrain, wave->unseen, square)) return KNIGHT_UNREACHABLE;
    int32_t level = 0;
    for (int32_t plane = 0; wave->level >> plane > 0; plane++)
        level |= has_square(wave->terrain, plane_of(wave, plane), square) << plane;
    return level;
}

int32_t knight__searched_moves(struct live_search *search, knight_square open_square) {
    return search->by_queue ? *queued_moves(&search->queue, open_square)
                            : read_wave(&search->wave, open_square);
}

void knight__searched_map(const struct live_search *search, int32_t *map) {
    if (search->by_queue)
        knight__copy_queued_map(&search->queue, map);
    else
        knight__write_wave(&search->wave, map, (size_t)search->wave.terrain->board.width);
}

knight_status knight__searched_route(struct live_search *search, const knight_query *query,
                                     knight_square *route, size_t capacity, size_t *length) {
    if (search->by_queue) {
        struct map_view view = {search->queue.moves, search->queue.size};
        return walk_route(map_source(&view), search->queue.piece, *query, route, capacity, length);
    }
    const struct distance_source source = {is_open_in_wave, read_wave, &search->wave};
    return walk_route(source, &search->wave.terrain->piece, *query, route, capacity, length);
}
