/* What the files of the cache share. */
#ifndef CACHE_PARTS_H
#define CACHE_PARTS_H

#include "cache.h"

#include <pthread.h>
#include <stdatomic.h>

enum { ACCOUNT_BITS = 18, END_SET_BITS = 12, ENDS_PER_SET = 4 };

/* A place for one table or one map. */
struct item {
    knight_table *table;
    int32_t *map;
    size_t bytes;  /* what the item takes of the budget */
    double demand; /* seconds of search (for a table) or queries (for a map) since the last drop */
    bool being_made;
    atomic_uint last_used; /* a value of the cache's clock */
};

/* What one board has cost, or what the boards of the joint table have cost. Times are seconds. */
struct account {
    knight_board board;
    struct account *older; /* the account that was opened before this one, or NULL */
    struct item item;
    double table_price; /* the demand at which to try making the table */
    bool tried;
    bool may_join;            /* The joint table may hold this board. */
    double map_price;         /* the time of the last map, or else a guess */
    double first_file_share;  /* how much of the file had been answered at the first search */
    double searches, seconds; /* the number of searches, and their total time */
};

/* A square on which queries have started or ended. */
struct counted_end {
    struct trip_end end;
    struct item item;
};

struct cache {
    const struct piece *piece;
    const struct maze *maze;
    bool has_holes;
    size_t threads;
    atomic_size_t budget;
    pthread_mutex_t making; /* Searchers wait on this while a table is made on all threads. */
    atomic_uint clock;      /* The clock counts the calls of cache_hold. */

    pthread_rwlock_t lock; /* This lock guards all the members below. */
    struct buffer kept;    /* a struct item * for each table and map */
    size_t bytes, account_count, joining_count;
    bool any_table;
    double file_share, file_searches, file_seconds;
    struct account joint; /* One table of many boards is quicker to make and to read than many. */
    struct account *newest_account;
    struct account *accounts[1 << ACCOUNT_BITS]; /* a hash table */
    /* This hash table forgets rare squares. */
    struct counted_end ends[1 << END_SET_BITS][ENDS_PER_SET];
};

static inline uint32_t hash_of(int32_t a, int32_t b) {
    return (uint32_t)(a * KNIGHT_MAX_SIDE + b) * 0x9e3779b1U;
}

static inline bool is_vacant(const struct item *item) {
    return !item->table && !item->map && !item->being_made;
}

static inline const struct item *mark_used(struct cache *cache, struct item *item) {
    const unsigned now = atomic_load_explicit(&cache->clock, memory_order_relaxed);
    if (item->bytes > 0 && item->last_used != now)
        atomic_store_explicit(&item->last_used, now, memory_order_relaxed);
    return item;
}

/* ---- memory.c ---- */

/* Gives an item that is being made `bytes` of the budget. Returns false if that much is not free
 * even after everything has been dropped. */
bool reserve_memory(struct cache *cache, struct item *item, uint64_t bytes);

/* Ends the making of an item, with a table, a map or neither. The caller holds the lock. */
void finish_item(struct cache *cache, struct item *item, knight_table *table, int32_t *map);

/* ---- accounts.c ---- */

/* Returns the board's account, or NULL if it has none. The caller holds the lock. */
struct account *find_account(struct cache *cache, knight_board board);

/* As cache_charge, for the time that a map has taken. */
void charge_for_map(struct cache *cache, knight_board board, double seconds);

/* ---- attempt.c ---- */

/* Makes the account's table on so many threads, unless the making turns out to take longer than
 * `worth` seconds. The account's item must be marked as being made. */
void try_making_table(struct cache *cache, struct account *account, double worth, size_t threads);

/* Whether the cache's tables are made as those of mazes are. */
static inline bool makes_hubs(const struct cache *cache) {
    return cache->has_holes || cache->piece->symmetry != SYMMETRIC;
}

#endif
