/* When to make a map. The map of a start or a goal answers all the queries with that end, and costs
 * about four searches for a distance. */
#include "cli/os/system.h"
#include "parts.h"

/* In a file of many small boards, counting the ends of queries would cost more than maps save. */
static bool may_have_maps(const struct cache *cache, knight_board board) {
    return board_area(board) >= 64 * 64 || same_board(board, cache->maze->board);
}

/* A piece that can take every move back has one map for a square, be that a start or a goal. */
static struct trip_end key_of(const struct cache *cache, struct trip_end end) {
    if (cache->piece->symmetry != ONE_WAY) end.direction = FORWARDS;
    return end;
}

static struct counted_end *set_of(struct cache *cache, struct trip_end end) {
    const uint32_t hash =
        hash_of(end.square.x, end.square.y) ^ hash_of(end.board.width, end.board.height);
    return cache->ends[hash >> (32 - END_SET_BITS)];
}

/* Returns the place for the end's map, or NULL if the end is not remembered. */
static struct item *item_of(struct cache *cache, struct trip_end end) {
    const struct trip_end key = key_of(cache, end);
    struct counted_end *const set = set_of(cache, key);
    for (size_t i = 0; i < ENDS_PER_SET; i++)
        if (same_square(set[i].end.square, key.square) && same_board(set[i].end.board, key.board) &&
            set[i].end.direction == key.direction)
            return &set[i].item;
    return NULL;
}

const int32_t *cached_map(struct cache *cache, struct trip_end end) {
    struct item *const item = may_have_maps(cache, end.board) ? item_of(cache, end) : NULL;
    return item ? mark_used(cache, item)->map : NULL;
}

/* A new end takes the place of the rarest in its set, but not of one that has a map. Returns NULL
 * if there is no such place. */
static struct item *remember_end(struct cache *cache, struct trip_end end) {
    struct counted_end *const set = set_of(cache, end), *rarest = NULL;
    for (struct counted_end *old = set; old < set + ENDS_PER_SET; old++)
        if (is_vacant(&old->item) && (!rarest || old->item.demand < rarest->item.demand))
            rarest = old;
    if (!rarest) return NULL;
    *rarest = (struct counted_end){.end = key_of(cache, end)};
    return &rarest->item;
}

uint32_t cache_count_end(struct cache *cache, struct trip_end end, uint32_t more) {
    if (!may_have_maps(cache, end.board)) return 0;
    pthread_rwlock_wrlock(&cache->lock);
    struct item *item = item_of(cache, end);
    if (!item && more > 0) item = remember_end(cache, end);
    const uint32_t count = item ? (uint32_t)(item->demand += more) : 0;
    pthread_rwlock_unlock(&cache->lock);
    return count;
}

/* Lays out the end's board with the maze's holes, and with the leaps in the end's direction. */
static knight_status lay_out_for(const struct cache *cache, struct trip_end end,
                                 knight_terrain **terrain) {
    knight_leaps leaps = public_leaps(cache->piece);
    for (int32_t i = 0; i < leaps.count; i++)
        leaps.by[i] = leap_in(end.direction, leaps.by[i]);
    const knight_status status = knight_terrain_of_mask(&leaps, end.board, NULL, terrain);
    if (status != KNIGHT_OK || !cache->has_holes) return status;
    for (knight_square at = {0, 0}; at.y < end.board.height; at.y++)
        for (at.x = 0; at.x < end.board.width; at.x++)
            if (is_hole(cache->maze, at)) knight_terrain_block(*terrain, &at, 1);
    return KNIGHT_OK;
}

static knight_status search_map(const struct cache *cache, struct trip_end end, int32_t *map) {
    const size_t area = board_area(end.board);
    if (end.direction == FORWARDS && same_board(end.board, cache->maze->board))
        return knight_terrain_map(cache->maze->terrain, &end.square, 1, map, area);
    knight_terrain *terrain = NULL;
    knight_status status = lay_out_for(cache, end, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_map(terrain, &end.square, 1, map, area);
    knight_terrain_free(terrain);
    return status;
}

/* A map is made once searching for its end's queries would take twice as long as making the map.
 * Ends that a few queries share by chance get no map. */
void cache_consider_map(struct cache *cache, struct trip_end end) {
    pthread_rwlock_wrlock(&cache->lock);
    const struct account *account = find_account(cache, end.board);
    struct item *item = item_of(cache, end);
    const bool due = account && item && is_vacant(item) && !cached_table(cache, end.board).table &&
                     item->demand > 2 &&
                     item->demand * account->seconds > 2 * account->map_price * account->searches;
    if (due) item->being_made = true;
    pthread_rwlock_unlock(&cache->lock);
    if (!due) return;

    const double started = seconds_now();
    const size_t bytes = board_area(end.board) * sizeof(int32_t);
    const bool fits = reserve_memory(cache, item, bytes);
    int32_t *map = fits ? malloc(bytes) : NULL;
    const bool made = map && search_map(cache, key_of(cache, end), map) == KNIGHT_OK;
    if (!made) free(map);
    pthread_rwlock_wrlock(&cache->lock);
    finish_item(cache, item, NULL, made ? map : NULL);
    pthread_rwlock_unlock(&cache->lock);
    if (made) charge_for_map(cache, end.board, seconds_now() - started);
    if (fits && !made) cache_give_back(cache);
}
