/* One distance, one route or one map of a terrain. */
#include "search.h"

/* The two waves have not met, so the first level that touches the other wave is on a shortest
 * route. Returns false if memory runs out. */
static bool meet(struct wave *out, struct wave *back, const knight_query *query, int32_t *moves) {
    *moves = KNIGHT_UNREACHABLE;
    while (out->active_count > 0 && back->active_count > 0) {
        if (is_spent(out) || is_spent(back)) {
            struct queue_search queue;
            if (!knight__hand_over(&queue, back)) return false;
            knight__run_queue(&queue, &query->from);
            *moves = *queued_moves(&queue, query->from);
            end_queue(&queue);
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

static knight_status distance_from_goal(const knight_terrain *terrain, const knight_query *query,
                                        int32_t *moves) {
    struct live_search search;
    if (!knight__begin_search(&search, terrain, BACKWARDS, &query->to, 1)) return KNIGHT_NO_MEMORY;
    const bool done = knight__search_until(&search, &query->from);
    *moves = knight__searched_moves(&search, query->from);
    knight__end_search(&search);
    return done ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

knight_status knight_terrain_distance(const knight_terrain *terrain, const knight_query *query,
                                      int32_t *moves) {
    const knight_status status = moves ? check_ends(terrain, query) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    *moves = 0;
    if (same_square(query->from, query->to)) return KNIGHT_OK;
    if (suits_the_queue(terrain->board)) return distance_from_goal(terrain, query, moves);

    struct wave out, back;
    if (!knight__begin_wave(&out, terrain, FORWARDS, WITHOUT_LEVELS)) return KNIGHT_NO_MEMORY;
    bool done = knight__begin_wave(&back, terrain, BACKWARDS, WITHOUT_LEVELS);
    if (done) {
        knight__add_origin(&out, query->from);
        knight__add_origin(&back, query->to);
        done = meet(&out, &back, query, moves);
        end_wave(&back);
    }
    end_wave(&out);
    return done ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

knight_status knight_terrain_route(const knight_terrain *terrain, const knight_query *query,
                                   knight_square *route, size_t capacity, size_t *length) {
    knight_status status = check_ends(terrain, query);
    if (status != KNIGHT_OK) return status;
    struct live_search search;
    if (!knight__begin_search(&search, terrain, BACKWARDS, &query->to, 1)) return KNIGHT_NO_MEMORY;
    status = knight__search_until(&search, &query->from)
                 ? knight__searched_route(&search, query, route, capacity, length)
                 : KNIGHT_NO_MEMORY;
    knight__end_search(&search);
    return status;
}

knight_status knight_terrain_map(const knight_terrain *terrain, const knight_square *starts,
                                 size_t count, int32_t *map, size_t capacity) {
    if (!terrain || !map || (!starts && count > 0)) return KNIGHT_BAD_ARGUMENT;
    if (capacity < board_area(terrain->board)) return KNIGHT_NO_ROOM;
    if (!all_on_board(terrain->board, starts, count)) return KNIGHT_BAD_SQUARE;
    for (size_t i = 0; i < count; i++)
        if (!has_square(terrain, terrain->open, starts[i])) return KNIGHT_BAD_HOLE;

    struct live_search search;
    if (!knight__begin_search(&search, terrain, FORWARDS, starts, count)) return KNIGHT_NO_MEMORY;
    const bool done = knight__search_until(&search, NULL);
    if (done) knight__searched_map(&search, map);
    knight__end_search(&search);
    return done ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}
