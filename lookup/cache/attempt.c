/* One try at making a table. The cost of a table is not known beforehand, so a low guess decides
 * when to try. The try soon shows the true cost, and is cancelled if the searches have not yet cost
 * that much. */
#include "cli/os/system.h"
#include "parts.h"

#include <math.h>

struct attempt {
    struct cache *cache;
    struct item *item;
    double worth; /* the seconds of search that the table would save */
    double trial; /* how many seconds to time the making before judging its rate */
    double threads, started;
    double first_report, first_share; /* the time and the share at the first progress report */
    double price; /* the demand at which to try again; infinite if the table cannot be had */
};

enum verdict { GO_ON, CANCEL };

/* Cancels the table if finishing it would take longer than it is worth. After a cancel, the next
 * try is due at the cost that the rate foretells. An early rate may be far too slow, so that price
 * is at most twice what the table is worth now. */
static enum verdict judge_rate(struct attempt *attempt, double share) {
    const double now = seconds_now();
    if (attempt->first_report == 0) {
        attempt->first_report = now;
        attempt->first_share = share;
    }
    const double timed = (now - attempt->first_report) * attempt->threads,
                 gained = share - attempt->first_share, left = 1 - share;
    if (timed < attempt->trial || timed * left <= attempt->worth * gained) return GO_ON;
    const double spent = (now - attempt->started) * attempt->threads, most = 2 * attempt->worth;
    attempt->price = timed * left < (most - spent) * gained ? spent + timed * left / gained : most;
    return CANCEL;
}

/* Cancels the table if the cache cannot give it `bytes`. If other makings hold the memory, the
 * table is tried again later. */
static enum verdict judge_memory(struct attempt *attempt, uint64_t bytes) {
    if (bytes < attempt->item->bytes || reserve_memory(attempt->cache, attempt->item, bytes))
        return GO_ON;
    attempt->price = bytes < attempt->cache->budget ? 2 * attempt->worth : INFINITY;
    return CANCEL;
}

/* This is the making's progress function. */
static int judge_attempt(void *attempt, const knight_progress *progress) {
    return judge_memory(attempt, progress->bytes) == CANCEL ||
           judge_rate(attempt, progress->share) == CANCEL;
}

/* The making of a maze's table lists every square and step before it first reports its memory. */
static uint64_t unreported_bytes(const struct cache *cache, knight_board board) {
    const uint64_t open = board_area(board) - hole_count(cache->maze);
    return makes_hubs(cache) ? open * (2 + leap_count(cache->piece)) * sizeof(uint32_t) : 0;
}

static knight_status make_joint_table(struct cache *cache, const knight_make_options *options,
                                      knight_table **table) {
    struct buffer boards = {0};
    bool listed = true;
    pthread_rwlock_rdlock(&cache->lock);
    for (const struct account *account = cache->newest_account; account; account = account->older)
        if (account->may_join)
            listed &= buffer_append(&boards, &account->board, sizeof account->board);
    pthread_rwlock_unlock(&cache->lock);
    const size_t count = boards.size / sizeof(knight_board);
    const knight_status status =
        listed ? knight_make_leaps(&cache->piece->leaps, boards.data, count, options, table)
               : KNIGHT_NO_MEMORY;
    buffer_free(&boards);
    return status;
}

static knight_status make_table(struct cache *cache, const struct account *account,
                                const knight_make_options *options, knight_table **table) {
    const knight_leaps *const leaps = &cache->piece->leaps;
    if (account == &cache->joint) return make_joint_table(cache, options, table);
    if (!makes_hubs(cache)) return knight_make_leaps(leaps, &account->board, 1, options, table);
    if (cache->has_holes) return knight_terrain_table(cache->maze->terrain, NULL, options, table);

    knight_terrain *terrain = NULL;
    knight_status status = knight_terrain_of_mask(leaps, account->board, NULL, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_table(terrain, NULL, options, table);
    knight_terrain_free(terrain);
    return status;
}

void try_making_table(struct cache *cache, struct account *account, double worth, size_t threads) {
    /* A plain board's table starts slowly, so the first try, which is cheap, has a longer trial. */
    const double trial = worth * (makes_hubs(cache) || account->tried ? 0.125 : 0.5);
    account->tried = true;
    struct attempt attempt = {cache, &account->item, worth, trial, .price = INFINITY};
    attempt.threads = (double)threads;
    attempt.started = seconds_now();
    const knight_make_options options = {(int32_t)threads, judge_attempt, &attempt};
    knight_table *table = NULL;
    if (judge_memory(&attempt, unreported_bytes(cache, account->board)) == GO_ON)
        make_table(cache, account, &options, &table);
    if (table &&
        reserve_memory(cache, &account->item, knight_table_property(table, KNIGHT_STORED_BYTES))) {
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
