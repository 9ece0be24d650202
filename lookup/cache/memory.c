/* The cache's memory: what it keeps, and what it drops to stay within its budget. */
#include "parts.h"

#ifdef __GLIBC__
#include <malloc.h>
#else
#define malloc_trim(pad) ((void)0)
#endif

enum { ITEM_OVERHEAD = 512 /* bytes */ };

struct cache *cache_new(const struct piece *piece, const struct maze *maze, size_t threads,
                        size_t budget) {
    struct cache *cache = allocate(1, sizeof *cache);
    cache->piece = piece;
    cache->maze = maze;
    cache->has_holes = hole_count(maze) > 0;
    cache->threads = threads;
    cache->budget = budget;
    pthread_mutex_init(&cache->making, NULL);
    pthread_rwlock_init(&cache->lock, NULL);
    return cache;
}

static void empty_item(struct cache *cache, struct item *item) {
    knight_close(item->table);
    free(item->map);
    cache->bytes -= item->bytes;
    *item = (struct item){0};
}

void cache_free(struct cache *cache) {
    if (!cache) return;
    struct item **items = cache->kept.data;
    for (size_t i = 0; i < cache->kept.size / sizeof *items; i++)
        empty_item(cache, items[i]);
    for (struct account *account = cache->newest_account, *older; account; account = older) {
        older = account->older;
        free(account);
    }
    pthread_mutex_destroy(&cache->making);
    pthread_rwlock_destroy(&cache->lock);
    buffer_free(&cache->kept);
    free(cache);
}

void cache_hold(struct cache *cache) {
    if (!cache) return;
    pthread_rwlock_rdlock(&cache->lock);
    cache->clock++;
}

void cache_release(struct cache *cache) {
    if (cache) pthread_rwlock_unlock(&cache->lock);
}

/* Drops the least recently used items until the cache takes at most `bytes`, or has no more. */
static void shrink_to(struct cache *cache, uint64_t bytes) {
    struct item **items = cache->kept.data;
    const unsigned now = cache->clock;
    for (; cache->bytes > bytes && cache->kept.size > 0; cache->kept.size -= sizeof *items) {
        const size_t last = cache->kept.size / sizeof *items - 1;
        size_t oldest = 0;
        for (size_t i = 1; i <= last; i++)
            if (now - items[i]->last_used > now - items[oldest]->last_used) oldest = i;
        empty_item(cache, items[oldest]);
        items[oldest] = items[last];
    }
}

bool reserve_memory(struct cache *cache, struct item *item, uint64_t bytes) {
    bytes += ITEM_OVERHEAD;
    if (bytes > cache->budget) return false;
    pthread_rwlock_wrlock(&cache->lock);
    cache->bytes -= item->bytes;
    const bool was_full = cache->bytes + bytes > cache->budget;
    shrink_to(cache, bytes < cache->budget ? cache->budget - bytes : 0);
    const bool fits = cache->bytes + bytes <= cache->budget;
    cache->bytes += item->bytes = fits ? (size_t)bytes : 0;
    pthread_rwlock_unlock(&cache->lock);
    if (was_full) malloc_trim(0); /* glibc would keep the gaps, and so double the memory. */
    return fits;
}

bool cache_give_back(struct cache *cache) {
    if (!cache) return false;
    pthread_rwlock_wrlock(&cache->lock);
    const bool any_kept = cache->kept.size > 0;
    if (any_kept) cache->budget = cache->bytes / 2;
    shrink_to(cache, cache->budget);
    pthread_rwlock_unlock(&cache->lock);
    malloc_trim(0);
    return any_kept;
}

void finish_item(struct cache *cache, struct item *item, knight_table *table, int32_t *map) {
    const double demand = item->demand;
    item->table = table;
    item->map = map;
    item->last_used = cache->clock;
    cache->any_table |= table != NULL;
    if (!(table || map) || !buffer_append(&cache->kept, &item, sizeof item))
        empty_item(cache, item);
    item->demand = demand;
    item->being_made = false;
}
