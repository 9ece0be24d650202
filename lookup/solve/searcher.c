#include "searcher.h"
#include "cli/os/system.h"

/* Where a search puts its distance or, if `moves` is NULL, its route. */
struct result {
    int32_t *moves;
    knight_square *route;
    size_t capacity, *length;
};

void searcher_end(struct searcher *searcher) { knight_terrain_free(searcher->terrain); }

static knight_status ask(const knight_terrain *terrain, const knight_query *query,
                         struct result result) {
    return result.moves
               ? knight_terrain_distance(terrain, query, result.moves)
               : knight_terrain_route(terrain, query, result.route, result.capacity, result.length);
}

static knight_status search_once(struct searcher *searcher, struct queries asked,
                                 struct result result) {
    const struct plan *const plan = searcher->solver->plan;
    const knight_query *const query = query_at(asked, 0);
    if (!asked.king && same_board(query->board, plan->maze.board))
        return ask(plan->maze.terrain, query, result);

    if (!searcher->terrain || !same_board(query->board, searcher->board)) {
        knight_terrain_free(searcher->terrain);
        searcher->board = query->board;
        const knight_status status =
            knight_terrain_of_mask(&plan->piece.leaps, query->board, NULL, &searcher->terrain);
        if (status != KNIGHT_OK) return status;
    }
    if (asked.king) knight_terrain_block(searcher->terrain, &asked.king->hole, 1);
    const knight_status status = ask(searcher->terrain, query, result);
    if (asked.king) knight_terrain_unblock(searcher->terrain, &asked.king->hole, 1);
    return status;
}

/* Tries again for as long as the cache has memory to give back. */
static knight_status search_in_memory_left(struct searcher *searcher, struct queries asked,
                                           struct result result) {
    for (;;) {
        const knight_status status = search_once(searcher, asked, result);
        if (status != KNIGHT_NO_MEMORY || !cache_give_back(searcher->solver->cache)) return status;
    }
}

/* Searches run side by side. One that runs out of memory is tried again when it can run alone. */
static knight_status search(struct searcher *searcher, struct queries asked, struct result result) {
    const struct solver *const solver = searcher->solver;
    const double started = solver->cache ? seconds_now() : 0;
    pthread_rwlock_rdlock(&solver->locks->memory);
    knight_status status = search_in_memory_left(searcher, asked, result);
    pthread_rwlock_unlock(&solver->locks->memory);
    if (status == KNIGHT_NO_MEMORY) {
        pthread_rwlock_wrlock(&solver->locks->memory);
        status = search_in_memory_left(searcher, asked, result);
        pthread_rwlock_unlock(&solver->locks->memory);
    }
    if (solver->cache)
        cache_charge(solver->cache, query_at(asked, 0)->board, seconds_now() - started);
    return status;
}

knight_status search_distance(struct searcher *searcher, struct queries asked, int32_t *moves) {
    return search(searcher, asked, (struct result){.moves = moves});
}

knight_status search_route(struct searcher *searcher, struct queries asked, knight_square *route,
                           size_t capacity, size_t *length) {
    return search(searcher, asked, (struct result){NULL, route, capacity, length});
}
