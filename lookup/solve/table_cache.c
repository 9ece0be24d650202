#include "table_cache.h"
#include "cli/cpus.h"
#include "cli/message.h"
#include "util/piece.h"

#include <pthread.h>
#include <stdatomic.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MAKING_LOCKS = 17, TABLE_OVERHEAD = 512 };

struct kept_board {
    knight_table *table;
    atomic_uint last_used; /* the value of `clock` */
    atomic_uint asked;     /* since its table went, up to just past its price */
};

struct kept_boards {
    knight_rules rules;
    size_t threads, budget;
    pthread_mutex_t
        making[MAKING_LOCKS]; /* Threads that want the same board wait for one of them. */
    /* By height and then width, for boards on their side. A row is made when it is first needed. */
    struct kept_board *_Atomic rows[KNIGHT_MAX_SIDE];
    atomic_uint clock; /* It counts the holds. */

    pthread_rwlock_t lock;    /* guards every `table`, and the rest */
    struct buffer with_table; /* struct kept_board * */
    size_t bytes;
};

#define NEVER UINT32_MAX /* in `asked` */

struct kept_boards *kept_boards_new(knight_rules rules, size_t threads, size_t budget) {
    struct kept_boards *kept = allocate(1, sizeof *kept);
    kept->rules = rules;
    kept->threads = threads;
    kept->budget = budget;
    pthread_rwlock_init(&kept->lock, NULL);
    for (size_t i = 0; i < MAKING_LOCKS; i++)
        pthread_mutex_init(&kept->making[i], NULL);
    return kept;
}

void kept_boards_free(struct kept_boards *kept) {
    if (!kept) return;
    struct kept_board **boards = kept->with_table.data;
    for (size_t i = 0; i < kept->with_table.size / sizeof *boards; i++)
        knight_close(boards[i]->table);
    for (size_t i = 0; i < KNIGHT_MAX_SIDE; i++)
        free(kept->rows[i]);
    for (size_t i = 0; i < MAKING_LOCKS; i++)
        pthread_mutex_destroy(&kept->making[i]);
    pthread_rwlock_destroy(&kept->lock);
    buffer_free(&kept->with_table);
    free(kept);
}

void kept_boards_hold(struct kept_boards *kept) {
    pthread_rwlock_rdlock(&kept->lock);
    kept->clock++;
}

void kept_boards_release(struct kept_boards *kept) { pthread_rwlock_unlock(&kept->lock); }

const knight_table *kept_table(struct kept_boards *kept, knight_board board) {
    board = landscape(board);
    struct kept_board *row = kept->rows[board.height - 1];
    if (!row) return NULL;
    struct kept_board *found = &row[board.width - 1];
    const unsigned now = atomic_load_explicit(&kept->clock, memory_order_relaxed);
    if (found->table && found->last_used != now)
        atomic_store_explicit(&found->last_used, now, memory_order_relaxed);
    return found->table;
}

static size_t memory_of(const knight_table *table) {
    return (size_t)knight_table_property(table, KNIGHT_STORED_BYTES) + TABLE_OVERHEAD;
}

static void drop_least_used(struct kept_boards *kept) {
    struct kept_board **boards = kept->with_table.data;
    const size_t last = kept->with_table.size / sizeof *boards - 1;
    const unsigned now = kept->clock;
    size_t oldest = 0;
    for (size_t i = 1; i <= last; i++)
        if (now - boards[i]->last_used > now - boards[oldest]->last_used) oldest = i;
    kept->bytes -= memory_of(boards[oldest]->table);
    knight_close(boards[oldest]->table);
    boards[oldest]->table = NULL;
    boards[oldest]->asked = 0;
    boards[oldest] = boards[last];
    kept->with_table.size -= sizeof *boards;
}

/* glibc would otherwise hold on to the gaps between tables, which can double the memory in use. */
static void return_free_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* A table that is larger than the whole budget is kept alone. */
static void keep(struct kept_boards *kept, struct kept_board *board, knight_table *table) {
    pthread_rwlock_wrlock(&kept->lock);
    const bool full = kept->bytes + memory_of(table) > kept->budget;
    while (kept->bytes > 0 && kept->bytes + memory_of(table) > kept->budget)
        drop_least_used(kept);
    append(&kept->with_table, &board, sizeof board);
    kept->bytes += memory_of(table);
    board->table = table;
    board->last_used = kept->clock;
    pthread_rwlock_unlock(&kept->lock);
    if (full) return_free_memory();
}

static bool keeps_maze(const struct kept_boards *kept) {
    return kept->rules.hole_count > 0 || kept->rules.piece.kind == KNIGHT_KING;
}

/* About how many live searches take as long as making the board's table, as measured. */
static uint64_t price_of(const struct kept_boards *kept, knight_board board) {
    enum { LEAST_PRICE = 12, OVERHEAD_SQUARES = 10000, OPEN_SQUARES_PER_SEARCH = 8 };
    const uint64_t reach = (uint64_t)leaps_of(kept->rules.piece).reach;
    if (keeps_maze(kept))
        return LEAST_PRICE + (board_area(board) - kept->rules.hole_count) / OPEN_SQUARES_PER_SEARCH;
    return LEAST_PRICE + OVERHEAD_SQUARES / board_area(board) + reach * reach / 2;
}

static void make(struct kept_boards *kept, struct kept_board *entry, knight_board board) {
    const knight_make_options options = {.threads = (int32_t)thread_count(kept->threads)};
    knight_table *table = NULL;
    if (keeps_maze(kept))
        knight_make_maze(&kept->rules, board, NULL, &options, &table);
    else
        knight_make(kept->rules.piece, &board, 1, &options, &table);
    if (table)
        keep(kept, entry, table);
    else
        entry->asked = NEVER;
}

void kept_boards_ask(struct kept_boards *kept, knight_board board, uint64_t queries) {
    const knight_board stored = landscape(board);
    struct kept_board *row = kept->rows[stored.height - 1];
    if (!row) {
        struct kept_board *made = allocate(KNIGHT_MAX_SIDE, sizeof *made);
        if (atomic_compare_exchange_strong(&kept->rows[stored.height - 1], &row, made))
            row = made;
        else
            free(made);
    }
    struct kept_board *entry = &row[stored.width - 1];
    const uint64_t price = price_of(kept, board);
    const unsigned more = (unsigned)(queries < price ? queries : price);
    if (entry->asked < price && atomic_fetch_add(&entry->asked, more) + more < price) return;
    if (entry->asked == NEVER) return;

    pthread_mutex_t *making = &kept->making[(stored.width + 3 * stored.height) % MAKING_LOCKS];
    pthread_mutex_lock(making);
    kept_boards_hold(kept);
    const bool wanted = !entry->table && entry->asked != NEVER;
    kept_boards_release(kept);
    if (wanted) make(kept, entry, board);
    pthread_mutex_unlock(making);
}
