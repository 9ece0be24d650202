/* Distances, routes and maps on a terrain. Each begins as a wave, and goes on with the queue search
 * if the wave is spent, as it soon is in a corridor. */
#include "util/queue_search.h"
#include "util/route.h"
#include "wave.h"

#include <stdlib.h>

static void enqueue_tile(struct queue_search *queue, const struct wave *wave,
                         knight_square corner) {
    const uint16_t *rows = wave->frontier + word_of(wave->terrain, corner);
    for (int32_t y = 0; y < TILE_SIDE; y++)
        for (uint32_t row = rows[y]; row; row &= row - 1)
            enqueue(queue, after_move(corner, (knight_square){(int32_t)lowest_bit(row), y}),
                    wave->level);
}

/* Goes on from the wave's frontier as knight__run_queue_search does. Returns false if memory runs
 * out; otherwise the caller frees queue->memory. */
static bool finish_by_queue(struct queue_search *queue, const struct wave *wave,
                            const knight_square *stop) {
    if (!knight__begin_queue_search(queue, &wave->terrain->piece, wave->terrain->board))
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
    knight__run_queue_search(queue, stop);
    return true;
}

static knight_status check_ends(const knight_terrain *terrain, const knight_query *query) {
    const knight_status status =
        terrain ? check_query(query, KNIGHT_MAX_SIDE) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    if (!same_board(query->board, terrain->board)) return KNIGHT_NOT_COVERED;
    const bool open = has_square(terrain, terrain->open, query->from) &&
                      has_square(terrain, terrain->open, query->to);
    return open ? KNIGHT_OK : KNIGHT_BAD_HOLE;
}

/* ---- A distance, from both ends ---- */

/* The two waves have not met, so the first level that touches the other wave is on a shortest
 * route. Returns false if memory runs out. */
static bool meet(struct wave *out, struct wave *back, const knight_query *query, int32_t *moves) {
    *moves = KNIGHT_UNREACHABLE;
    while (out->active_count > 0 && back->active_count > 0) {
        if (is_spent(out) || is_spent(back)) {
            struct queue_search queue;
            if (!finish_by_queue(&queue, back, &query->from)) return false;
            *moves = *queued_moves(&queue, query->from);
            free(queue.memory);
            break;
        }
        const bool outwards = out->active_count < back->active_count;
        if (knight__advance_wave(outwards ? out : back, outwards ? back : out)) {
            *moves = out->level + back->level;
            break;
        }
    }
    return true;
}

knight_status knight_terrain_distance(const knight_terrain *terrain, const knight_query *query,
                                      int32_t *moves) {
    const knight_status status = moves ? check_ends(terrain, query) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    *moves = 0;
    if (same_square(query->from, query->to)) return KNIGHT_OK;

    struct wave out, back;
    if (!knight__begin_wave(&out, terrain, FORWARDS, WITHOUT_LEVELS)) return KNIGHT_NO_MEMORY;
    bool done = knight__begin_wave(&back, terrain, BACKWARDS, WITHOUT_LEVELS);
    if (done) {
        knight__add_origin(&out, query->from);
        knight__add_origin(&back, query->to);
        done = meet(&out, &back, query, moves);
        free(back.memory);
    }
    free(out.memory);
    return done ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

/* ---- Routes and maps, from one end ---- */

/* Advances until `stop` is reached, or to the end if it is NULL. Returns false if the wave is spent
 * before that. */
static bool run_wave(struct wave *wave, const knight_square *stop) {
    while (wave->active_count > 0 && (!stop || has_square(wave->terrain, wave->unseen, *stop))) {
        if (is_spent(wave)) return false;
        knight__advance_wave(wave, NULL);
    }
    return true;
}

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

knight_status knight_terrain_route(const knight_terrain *terrain, const knight_query *query,
                                   knight_square *route, size_t capacity, size_t *length) {
    knight_status status = check_ends(terrain, query);
    if (status != KNIGHT_OK) return status;
    struct wave wave;
    if (!knight__begin_wave(&wave, terrain, BACKWARDS, WITH_LEVELS)) return KNIGHT_NO_MEMORY;
    knight__add_origin(&wave, query->to);

    struct queue_search queue;
    if (run_wave(&wave, &query->from)) {
        const struct distance_source source = {is_open_in_wave, read_wave, &wave};
        status = walk_route(source, &terrain->piece, *query, route, capacity, length);
    } else if (finish_by_queue(&queue, &wave, &query->from)) {
        status = knight__walk_queued_route(&queue, query, route, capacity, length);
        free(queue.memory);
    } else {
        status = KNIGHT_NO_MEMORY;
    }
    free(wave.memory);
    return status;
}

static knight_status check_starts(const knight_terrain *terrain, const knight_square *starts,
                                  size_t count) {
    if (!all_on_board(terrain->board, starts, count)) return KNIGHT_BAD_SQUARE;
    for (size_t i = 0; i < count; i++)
        if (!has_square(terrain, terrain->open, starts[i])) return KNIGHT_BAD_HOLE;
    return KNIGHT_OK;
}

knight_status knight_terrain_map(const knight_terrain *terrain, const knight_square *starts,
                                 size_t count, int32_t *map, size_t capacity) {
    if (!terrain || !map || (!starts && count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (capacity < board_area(terrain->board)) return KNIGHT_NO_ROOM;
    knight_status status = check_starts(terrain, starts, count);
    if (status != KNIGHT_OK) return status;
    struct wave wave;
    if (!knight__begin_wave(&wave, terrain, FORWARDS, WITH_LEVELS)) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        knight__add_origin(&wave, starts[i]);

    struct queue_search queue;
    if (run_wave(&wave, NULL)) {
        knight__write_wave(&wave, map, (size_t)terrain->board.width);
    } else if (finish_by_queue(&queue, &wave, NULL)) {
        knight__copy_queued_map(&queue, terrain->board, map);
        free(queue.memory);
    } else {
        status = KNIGHT_NO_MEMORY;
    }
    free(wave.memory);
    return status;
}
