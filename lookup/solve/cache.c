/* A board's table is made when searches of the board have cost as much as the table would. That
 * keeps a run within about twice the better of the two ways. The cost of a table is not known
 * beforehand, so a low guess decides when to try. The try soon shows the true cost, and is
 * cancelled if the searches have not yet cost that much.
 *
 * Every piece moves the same way back, so the map from a square answers all the queries that start
 * or end there. A map costs about four searches for a distance. */
#include "cache.h"
#include "cli/os/cpus.h"
#include "cli/os/message.h"
#include "cli/os/system.h"
#include "util/geometry.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#ifdef __GLIBC__
#include <malloc.h>
#else
#define malloc_trim(pad) ((void)0)
#endif

enum {
    ACCOUNT_BITS = 18,
    MOST_ACCOUNTS = 3 << (ACCOUNT_BITS - 2), /* Any further boards are always searched. */
    END_SET_BITS = 12,
    ENDS_PER_SET = 4,
    ITEM_OVERHEAD = 512 /* bytes */
};

/* A place for one table or one map. */
struct item {
    knight_table *table;
    int32_t *map;
    size_t bytes;  /* what the item takes of the budget */
    double demand; /* seconds of search (for a table) or queries (for a map) since the last drop */
    bool being_made;
    atomic_uint last_used; /* a value of the cache's clock */
};

/* What one board has cost. Times are in seconds. */
struct account {
    knight_board board;    /* at least as wide as high */
    struct account *older; /* the account that was opened before this one, or NULL */
    struct item item;
    double table_price; /* the demand at which to try making the table */
    bool tried;
    double map_price;         /* the time of the last map, or else a guess */
    double first_file_share;  /* how much of the file had been answered at the first search */
    double searches, seconds; /* the number of searches, and their total time */
};

/* A square on which queries have started or ended. */
struct end {
    knight_board board;
    knight_square square;
    struct item item;
};

struct cache {
    knight_rules rules;
    const knight_terrain *terrain;
    size_t threads;
    atomic_size_t budget;
    pthread_mutex_t making_maze; /* Other threads wait on this while a maze's table is made. */
    atomic_uint clock;           /* The clock counts the calls of cache_hold. */

    pthread_rwlock_t lock; /* This lock guards all the members below. */
    struct buffer kept;    /* a struct item * for each table and map */
    size_t bytes, account_count;
    bool any_table;
    double file_share, file_searches, file_seconds;
    struct account *newest_account;
    struct account *accounts[1 << ACCOUNT_BITS];      /* a hash table */
    struct end ends[1 << END_SET_BITS][ENDS_PER_SET]; /* a hash table that forgets rare squares */
};

struct cache *cache_new(knight_rules rules, const knight_terrain *terrain, size_t threads,
                        size_t budget) {
    struct cache *cache = allocate(1, sizeof *cache);
    cache->rules = rules;
    cache->terrain = terrain;
    cache->threads = threads;
    cache->budget = budget;
    pthread_mutex_init(&cache->making_maze, NULL);
    pthread_rwlock_init(&cache->lock, NULL);
    return cache;
}

static bool is_vacant(const struct item *item) {
    return !item->table && !item->map && !item->being_made;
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
    pthread_mutex_destroy(&cache->making_maze);
    pthread_rwlock_destroy(&cache->lock);
    buffer_free(&cache->kept);
    free(cache);
}

/* ---- Finding tables and maps ---- */

void cache_hold(struct cache *cache) {
    if (!cache) return;
    pthread_rwlock_rdlock(&cache->lock);
    cache->clock++;
}

void cache_release(struct cache *cache) {
    if (cache) pthread_rwlock_unlock(&cache->lock);
}

static uint32_t hash_of(int32_t a, int32_t b) {
    return (uint32_t)(a * KNIGHT_MAX_SIDE + b) * 0x9e3779b1U;
}

/* Returns the slot of the board's account. The slot holds NULL if the board has no account. */
static struct account **slot_of(struct cache *cache, knight_board board) {
    board = landscape(board);
    size_t slot = hash_of(board.width, board.height) >> (32 - ACCOUNT_BITS);
    while (cache->accounts[slot] && !same_board(cache->accounts[slot]->board, board))
        slot = (slot + 1) % COUNT_OF(cache->accounts);
    return &cache->accounts[slot];
}

static struct end *set_of(struct cache *cache, knight_board board, knight_square square) {
    return cache->ends[(hash_of(square.x, square.y) ^ hash_of(board.width, board.height)) >>
                       (32 - END_SET_BITS)];
}

/* Returns the place for the square's map, or NULL if the square is not remembered. */
static struct item *item_of(struct cache *cache, knight_board board, knight_square square) {
    struct end *set = set_of(cache, board, square);
    for (size_t i = 0; i < ENDS_PER_SET; i++)
        if (same_square(set[i].square, square) && same_board(set[i].board, board))
            return &set[i].item;
    return NULL;
}

static const struct item *mark_used(struct cache *cache, struct item *item) {
    const unsigned now = atomic_load_explicit(&cache->clock, memory_order_relaxed);
    if (item->bytes > 0 && item->last_used != now)
        atomic_store_explicit(&item->last_used, now, memory_order_relaxed);
    return item;
}

const knight_table *cached_table(struct cache *cache, knight_board board) {
    struct account *const account = cache->any_table ? *slot_of(cache, board) : NULL;
    return account ? mark_used(cache, &account->item)->table : NULL;
}

const int32_t *cached_map(struct cache *cache, knight_board board, knight_square from) {
    struct item *item = item_of(cache, board, from);
    return item ? mark_used(cache, item)->map : NULL;
}

/* ---- Memory ---- */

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

/* Gives an item that is being made `bytes` of the budget. Returns false if that much is not free
 * even after everything has been dropped. */
static bool reserve(struct cache *cache, struct item *item, uint64_t bytes) {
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

/* Ends the making of an item, with a table, a map or neither. The caller holds the lock. */
static void finish_item(struct cache *cache, struct item *item, knight_table *table, int32_t *map) {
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

/* ---- Tables ---- */

static bool holds_maze(const struct cache *cache) { return cache->rules.hole_count > 0; }

/* Returns the board's account, or NULL if no more accounts can be opened. A new account's prices
 * are low guesses: about the least times measured for a table and a map. A longer leap takes
 * longer. */
static struct account *open_account(struct cache *cache, knight_board board) {
    struct account **const slot = slot_of(cache, board);
    if (*slot || cache->account_count == MOST_ACCOUNTS) return *slot;
    struct account *const account = *slot = calloc(1, sizeof *account);
    if (!account) return NULL;
    account->older = cache->newest_account;
    cache->newest_account = account;
    const double area = (double)board_area(board), open = area - (double)cache->rules.hole_count;
    cache->account_count++;
    account->board = landscape(board);
    account->first_file_share = cache->file_share;
    account->table_price = holds_maze(cache)
                               ? 1e-4 + 1e-8 * area + 1e-6 * open + 5e-11 * open * open
                               : 4e-5 + 7.5e-9 * (cache->rules.piece.b + 2) * area;
    account->map_price = 5e-10 * area + 1e-9 * open;
    return account;
}

struct attempt {
    struct cache *cache;
    struct item *item;
    double worth; /* the seconds of search that the table would save */
    double trial; /* how many seconds to time the making before judging its rate */
    double threads, started;
    double first_report, first_share; /* the time and the share at the first progress report */
    double price; /* the table's cost as far as known; infinite if the table cannot be had */
};

/* This progress function cancels a table if finishing it would take longer than it is worth. */
static int judge_attempt(void *context, const knight_progress *progress) {
    struct attempt *attempt = context;
    const double now = seconds_now(), most = 2 * attempt->worth;
    attempt->price = progress->bytes < attempt->cache->budget ? most : INFINITY;
    if (progress->bytes >= attempt->item->bytes &&
        !reserve(attempt->cache, attempt->item, progress->bytes))
        return true;
    if (attempt->first_report == 0) {
        attempt->first_report = now;
        attempt->first_share = progress->share;
    }
    const double timed = (now - attempt->first_report) * attempt->threads,
                 gained = progress->share - attempt->first_share, left = 1 - progress->share;
    if (timed < attempt->trial || timed * left <= attempt->worth * gained) return false;
    /* An early rate may be far too slow, so the new price is at most twice `worth`. */
    const double spent = (now - attempt->started) * attempt->threads;
    if (timed * left < (most - spent) * gained) attempt->price = spent + timed * left / gained;
    return true;
}

static void try_making_table(struct cache *cache, struct account *account, knight_board board,
                             double worth) {
    const size_t threads = holds_maze(cache) ? thread_count(cache->threads) : 1;
    /* A plain board's table starts slowly, so the first try, which is cheap, has a longer trial. */
    const double trial = worth * (holds_maze(cache) || account->tried ? 0.125 : 0.5);
    account->tried = true;
    struct attempt attempt = {cache, &account->item, worth, trial, .price = INFINITY};
    attempt.threads = (double)threads;
    attempt.started = seconds_now();
    const knight_make_options options = {(int32_t)threads, judge_attempt, &attempt};
    knight_table *table = NULL;
    const knight_status status =
        holds_maze(cache) ? knight_make_maze(&cache->rules, board, NULL, &options, &table)
                          : knight_make(cache->rules.piece, &board, 1, &options, &table);
    if (status != KNIGHT_CANCELLED) attempt.price = INFINITY;
    if (table &&
        reserve(cache, &account->item, knight_table_property(table, KNIGHT_STORED_BYTES))) {
        attempt.price = (seconds_now() - attempt.started) * attempt.threads;
    } else {
        knight_close(table);
        table = NULL;
    }
    pthread_rwlock_wrlock(&cache->lock);
    account->table_price = attempt.price;
    finish_item(cache, &account->item, table, NULL);
    pthread_rwlock_unlock(&cache->lock);
}

/* The seconds of search that the board's table would save, given how much of the file is left. */
static double worth_of(const struct cache *cache, const struct account *account) {
    const double enough_searches = 16, most_foreseen = 4, least_foreseen = 1.0 / 3;
    const double spent = account->item.demand,
                 left = cache->file_share > 0 ? 1 / cache->file_share - 1 : 0;
    /* The unread queries count only after enough_searches, since maps may yet answer them. */
    if (holds_maze(cache))
        return spent + (cache->file_searches >= enough_searches ? cache->file_seconds * left : 0);
    /* The rest of the file is like its start only for a board whose queries are spread out. */
    if (account->first_file_share >= cache->file_share / 2) return spent;
    return spent * (left > most_foreseen    ? most_foreseen
                    : left < least_foreseen ? least_foreseen
                                            : left);
}

static void add_cost(struct cache *cache, struct account *account, double seconds, bool for_map) {
    account->item.demand += seconds;
    if (for_map) {
        account->map_price = seconds;
        return;
    }
    account->searches++;
    account->seconds += seconds;
    cache->file_searches++;
    cache->file_seconds += seconds;
}

static void charge(struct cache *cache, knight_board board, double seconds, bool for_map) {
    if (holds_maze(cache)) pthread_mutex_lock(&cache->making_maze);
    pthread_rwlock_wrlock(&cache->lock);
    struct account *const account = open_account(cache, board);
    if (account) add_cost(cache, account, seconds, for_map);
    const double worth = account ? worth_of(cache, account) : 0;
    const bool due = account && is_vacant(&account->item) && worth >= account->table_price;
    if (due) account->item.being_made = true;
    pthread_rwlock_unlock(&cache->lock);
    if (due) try_making_table(cache, account, board, worth);
    if (holds_maze(cache)) pthread_mutex_unlock(&cache->making_maze);
}

void cache_charge(struct cache *cache, knight_board board, double seconds) {
    if (cache) charge(cache, board, seconds, false);
}

void cache_note_progress(struct cache *cache, double share) {
    if (!cache) return;
    pthread_rwlock_wrlock(&cache->lock);
    cache->file_share = share;
    if (share == 0) cache->file_searches = cache->file_seconds = 0;
    pthread_rwlock_unlock(&cache->lock);
}

/* ---- Maps ---- */

uint32_t cache_count_end(struct cache *cache, knight_board board, knight_square end,
                         uint32_t more) {
    pthread_rwlock_wrlock(&cache->lock);
    struct item *item = item_of(cache, board, end);
    /* A new square takes the place of the rarest in its set, but not of one that has a map. */
    struct end *set = set_of(cache, board, end), *rarest = NULL;
    for (struct end *old = set; !item && more > 0 && old < set + ENDS_PER_SET; old++)
        if (is_vacant(&old->item) && (!rarest || old->item.demand < rarest->item.demand))
            rarest = old;
    if (rarest) {
        *rarest = (struct end){board, .square = end};
        item = &rarest->item;
    }
    const uint32_t count = item ? (uint32_t)(item->demand += more) : 0;
    pthread_rwlock_unlock(&cache->lock);
    return count;
}

/* A map is made once searching for its square's queries would take twice as long as making the map.
 * Squares that a few queries share by chance get no map. */
void cache_consider_map(struct cache *cache, knight_board board, knight_square end) {
    pthread_rwlock_wrlock(&cache->lock);
    const struct account *account = *slot_of(cache, board);
    struct item *item = item_of(cache, board, end);
    const bool due = account && item && is_vacant(item) && !account->item.table &&
                     item->demand > 2 &&
                     item->demand * account->seconds > 2 * account->map_price * account->searches;
    if (due) item->being_made = true;
    pthread_rwlock_unlock(&cache->lock);
    if (!due) return;

    const double started = seconds_now();
    const size_t area = board_area(board);
    const bool fits = reserve(cache, item, area * sizeof(int32_t));
    int32_t *map = fits ? malloc(area * sizeof *map) : NULL;
    const knight_status status = cache->terrain
                                     ? knight_terrain_map(cache->terrain, &end, 1, map, area)
                                     : knight_search_map(&cache->rules, board, end, map, area);
    const bool made = status == KNIGHT_OK;
    if (!made) free(map);
    pthread_rwlock_wrlock(&cache->lock);
    finish_item(cache, item, NULL, made ? map : NULL);
    pthread_rwlock_unlock(&cache->lock);
    if (made) charge(cache, board, seconds_now() - started, true);
    if (fits && !made) cache_give_back(cache);
}
