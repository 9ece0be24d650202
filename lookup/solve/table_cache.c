/* Making a table when the searches have cost as much keeps a run within about twice the better of
 * the two ways. What a table costs is not known beforehand, so a low guess decides only when to
 * try. The try soon shows the true cost, and is cancelled if that is not yet covered. */
#include "table_cache.h"
#include "cli/os/cpus.h"
#include "cli/os/message.h"
#include "cli/os/system.h"
#include "util/geometry.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    ACCOUNT_BITS = 18,
    MOST_ACCOUNTS = 3 << (ACCOUNT_BITS - 2), /* Any further boards are always searched. */
    TABLE_OVERHEAD = 512
};

struct account {
    knight_board board; /* on its side; of width 0 in a free slot */
    knight_table *table;
    double spent, price;   /* seconds: of searching, and at which to try next */
    atomic_uint last_used; /* the value of `clock` */
};

struct table_cache {
    knight_rules rules;
    size_t threads, budget;
    pthread_mutex_t making; /* One table is made at a time. */
    atomic_uint clock;      /* It counts the holds. */

    pthread_rwlock_t lock;    /* guards the rest */
    struct buffer with_table; /* struct account * */
    size_t bytes, account_count;
    /* These are of the current file: how much is read, and its seconds of searching. */
    double file_share, file_spent;
    struct account accounts[1 << ACCOUNT_BITS]; /* a hash table */
};

struct table_cache *table_cache_new(knight_rules rules, size_t threads, size_t budget) {
    struct table_cache *cache = allocate(1, sizeof *cache);
    cache->rules = rules;
    cache->threads = threads;
    cache->budget = budget;
    pthread_mutex_init(&cache->making, NULL);
    pthread_rwlock_init(&cache->lock, NULL);
    return cache;
}

void table_cache_free(struct table_cache *cache) {
    if (!cache) return;
    struct account **accounts = cache->with_table.data;
    for (size_t i = 0; i < cache->with_table.size / sizeof *accounts; i++)
        knight_close(accounts[i]->table);
    pthread_mutex_destroy(&cache->making);
    pthread_rwlock_destroy(&cache->lock);
    buffer_free(&cache->with_table);
    free(cache);
}

void table_cache_hold(struct table_cache *cache) {
    pthread_rwlock_rdlock(&cache->lock);
    cache->clock++;
}

void table_cache_release(struct table_cache *cache) { pthread_rwlock_unlock(&cache->lock); }

/* The board's account, or the free slot for it. */
static struct account *account_of(struct table_cache *cache, knight_board board) {
    board = landscape(board);
    size_t slot = (uint32_t)(board.width * KNIGHT_MAX_SIDE + board.height) * 0x9e3779b1U >>
                  (32 - ACCOUNT_BITS);
    while (cache->accounts[slot].board.width != 0 &&
           !same_board(cache->accounts[slot].board, board))
        slot = (slot + 1) % COUNT_OF(cache->accounts);
    return &cache->accounts[slot];
}

const knight_table *cached_table(struct table_cache *cache, knight_board board) {
    if (cache->bytes == 0) return NULL;
    struct account *account = account_of(cache, board);
    const unsigned now = atomic_load_explicit(&cache->clock, memory_order_relaxed);
    if (account->table && account->last_used != now)
        atomic_store_explicit(&account->last_used, now, memory_order_relaxed);
    return account->table;
}

/* ---- Memory ---- */

static size_t memory_of(const knight_table *table) {
    return (size_t)knight_table_property(table, KNIGHT_STORED_BYTES) + TABLE_OVERHEAD;
}

static void drop_least_recently_used(struct table_cache *cache) {
    struct account **accounts = cache->with_table.data;
    const size_t last = cache->with_table.size / sizeof *accounts - 1;
    const unsigned now = cache->clock;
    size_t oldest = 0;
    for (size_t i = 1; i <= last; i++)
        if (now - accounts[i]->last_used > now - accounts[oldest]->last_used) oldest = i;
    cache->bytes -= memory_of(accounts[oldest]->table);
    knight_close(accounts[oldest]->table);
    accounts[oldest]->table = NULL;
    accounts[oldest]->spent = 0;
    accounts[oldest] = accounts[last];
    cache->with_table.size -= sizeof *accounts;
}

/* Only the thread that is making a table calls this. False if even an empty cache is too small. */
static bool make_room(struct table_cache *cache, uint64_t bytes) {
    if (bytes > cache->budget) return false;
    if (cache->bytes + bytes <= cache->budget) return true;
    pthread_rwlock_wrlock(&cache->lock);
    while (cache->bytes + bytes > cache->budget)
        drop_least_recently_used(cache);
    pthread_rwlock_unlock(&cache->lock);
#ifdef __GLIBC__
    malloc_trim(0); /* It would otherwise keep the gaps between tables, and so double the memory. */
#endif
    return true;
}

/* ---- Time ---- */

static bool holds_maze(const struct table_cache *cache) { return cache->rules.hole_count > 0; }

/* About the least that a table has been seen to take, in seconds. */
static double first_price(const struct table_cache *cache, knight_board board) {
    const double area = (double)board_area(board), open = area - (double)cache->rules.hole_count;
    return holds_maze(cache) ? 1e-4 + 1e-8 * area + 1e-6 * open + 5e-11 * open * open
                             : 2e-5 + 3e-8 * area;
}

/* The seconds of searching that the table would save. */
static double worth_of(const struct table_cache *cache, const struct account *account) {
    const bool foreseen = holds_maze(cache) && cache->file_share > 0;
    return account->spent + (foreseen ? cache->file_spent * (1 / cache->file_share - 1) : 0);
}

struct attempt {
    struct table_cache *cache;
    double worth, threads;
    double started, first_report, first_share;
    double price; /* as far as it is known; infinite if the table cannot be had */
};

/* The time before the first report goes on setting up, and says little about the rest. */
static int judge_attempt(void *context, const knight_progress *progress) {
    enum { TRIAL_PART = 8 }; /* of the worth, which is spent before the rate is believed */
    struct attempt *attempt = context;
    const double now = seconds_now();
    if (!make_room(attempt->cache, progress->bytes)) return true;
    if (attempt->first_report == 0) {
        attempt->first_report = now;
        attempt->first_share = progress->share;
    }
    const double timed = (now - attempt->first_report) * attempt->threads,
                 gained = progress->share - attempt->first_share, left = 1 - progress->share;
    if (timed < attempt->worth / (double)TRIAL_PART || timed * left <= attempt->worth * gained)
        return false;
    /* An early rate may be far too slow, so the price at most doubles. */
    const double spent = (now - attempt->started) * attempt->threads, most = 2 * attempt->worth;
    attempt->price = timed * left < (most - spent) * gained ? spent + timed * left / gained : most;
    return true;
}

static void try_making(struct table_cache *cache, struct account *account, knight_board board,
                       double worth) {
    const size_t threads = holds_maze(cache) ? thread_count(cache->threads) : 1;
    struct attempt attempt = {cache, worth, (double)threads, seconds_now(), .price = INFINITY};
    const knight_make_options options = {(int32_t)threads, judge_attempt, &attempt};
    knight_table *table = NULL;
    if (holds_maze(cache))
        knight_make_maze(&cache->rules, board, NULL, &options, &table);
    else
        knight_make(cache->rules.piece, &board, 1, &options, &table);
    const bool kept = table && make_room(cache, memory_of(table));

    pthread_rwlock_wrlock(&cache->lock);
    account->price = kept ? (seconds_now() - attempt.started) * attempt.threads : attempt.price;
    if (kept) {
        append(&cache->with_table, &account, sizeof account);
        cache->bytes += memory_of(table);
        account->table = table;
        account->last_used = cache->clock;
    }
    pthread_rwlock_unlock(&cache->lock);
    if (!kept) knight_close(table);
}

/* Returns the table's worth if it is time to try making it, and otherwise 0. */
static double add_charge(struct table_cache *cache, knight_board board, double seconds,
                         struct account **found) {
    pthread_rwlock_wrlock(&cache->lock);
    struct account *account = *found = account_of(cache, board);
    if (account->board.width == 0 && cache->account_count < MOST_ACCOUNTS) {
        cache->account_count++;
        account->board = landscape(board);
        account->price = first_price(cache, board);
    }
    if (account->board.width != 0) account->spent += seconds;
    cache->file_spent += seconds;
    const double worth = worth_of(cache, account);
    const bool due = account->board.width != 0 && !account->table && worth >= account->price;
    pthread_rwlock_unlock(&cache->lock);
    return due ? worth : 0;
}

void table_cache_charge(struct table_cache *cache, knight_board board, double seconds) {
    struct account *account = NULL;
    if (add_charge(cache, board, seconds, &account) == 0) return;
    pthread_mutex_lock(&cache->making);
    /* Another thread may have tried meanwhile. */
    const double worth = add_charge(cache, board, 0, &account);
    if (worth > 0) try_making(cache, account, board, worth);
    pthread_mutex_unlock(&cache->making);
}

void table_cache_foresee(struct table_cache *cache, double share) {
    if (!cache || !holds_maze(cache)) return;
    pthread_rwlock_wrlock(&cache->lock);
    cache->file_share = share;
    if (share == 0) cache->file_spent = 0;
    pthread_rwlock_unlock(&cache->lock);
}
