/* When to make a table. A board's table is made when searches of the board have cost as much as the
 * table would. That keeps a run within about twice the better of the two ways. The same rule, over
 * all the boards that have no table yet, decides when to make one joint table of many boards. */
#include "cli/os/cpus.h"
#include "parts.h"

#include <math.h>

enum {
    MOST_ACCOUNTS = 3 << (ACCOUNT_BITS - 2), /* Any further boards are always searched. */
    FEWEST_JOINED = 16                       /* Fewer boards than this get a table each. */
};

/* A plain table of a board also serves the board's transpose, so the two have one account. */
static knight_board key_of(const struct cache *cache, knight_board board) {
    return makes_hubs(cache) ? board : landscape(board);
}

/* Returns the slot of the board's account. The slot holds NULL if the board has no account. */
static struct account **slot_of(struct cache *cache, knight_board board) {
    board = key_of(cache, board);
    size_t slot = hash_of(board.width, board.height) >> (32 - ACCOUNT_BITS);
    while (cache->accounts[slot] && !same_board(cache->accounts[slot]->board, board))
        slot = (slot + 1) % COUNT_OF(cache->accounts);
    return &cache->accounts[slot];
}

struct account *find_account(struct cache *cache, knight_board board) {
    return *slot_of(cache, board);
}

struct cached_table cached_table(struct cache *cache, knight_board board) {
    struct item *const joint = &cache->joint.item;
    if (joint->table && knight_table_covers(joint->table, board) == KNIGHT_OK)
        return (struct cached_table){mark_used(cache, joint)->table, true};
    struct account *const account = cache->any_table ? find_account(cache, board) : NULL;
    const knight_table *const table = account ? mark_used(cache, &account->item)->table : NULL;
    return (struct cached_table){table, same_board(board, cache->maze->board)};
}

/* ---- Opening an account ---- */

/* The guess is low: about the least time that was measured. A longer leap takes longer. */
static double guess_table_price(const struct cache *cache, double area, double open) {
    const int32_t reach = cache->piece->reach;
    if (cache->piece->symmetry == ONE_WAY) return INFINITY;
    if (makes_hubs(cache)) return 1e-4 + 1e-8 * area + 5e-7 * (reach < 8 ? reach : 8) * open;
    return 4e-5 + 2.5e-9 * (reach + 2) * area;
}

/* The making of a joint table can be cancelled only between boards. So that table takes no board
 * that could cost far more than its guess: none for a long leap, none that is large, and none that
 * is long but hardly wider than a leap. */
static bool may_join(const struct cache *cache, knight_board board) {
    enum { SHORT_LEAP = 8, SMALL_AREA = 1 << 10, LARGE_AREA = 1 << 18 };
    const int32_t reach = cache->piece->reach;
    const size_t area = board_area(board);
    if (makes_hubs(cache) || reach > SHORT_LEAP || area > LARGE_AREA) return false;
    return area <= SMALL_AREA || landscape(board).height > 3 * reach;
}

/* Returns the board's account, or NULL if no more accounts can be opened. */
static struct account *open_account(struct cache *cache, knight_board board) {
    struct account **const slot = slot_of(cache, board);
    if (*slot || cache->account_count == MOST_ACCOUNTS) return *slot;
    struct account *const account = *slot = calloc(1, sizeof *account);
    if (!account) return NULL;
    account->older = cache->newest_account;
    cache->newest_account = account;
    cache->account_count++;
    const double area = (double)board_area(board), open = area - (double)hole_count(cache->maze);
    account->board = key_of(cache, board);
    account->first_file_share = cache->file_share;
    account->table_price = guess_table_price(cache, area, open);
    account->map_price = 5e-10 * area + 1e-9 * open;
    account->may_join = may_join(cache, board);
    if (account->may_join) {
        cache->joining_count++;
        cache->joint.table_price += account->table_price;
    }
    return account;
}

/* ---- Charging an account ---- */

/* The seconds of search that the account's table would save, given how much of the file is left. */
static double worth_of(const struct cache *cache, const struct account *account) {
    /* `left` is the unread part of the file as a multiple of the read part. A file may change its
     * boards at any time, so for a plain board that multiple is believed only within limits. */
    const double enough_searches = 16, most_foreseen = 4, least_foreseen = 1.0 / 3;
    const double spent = account->item.demand,
                 left = cache->file_share > 0 ? 1 / cache->file_share - 1 : 0;
    /* The unread queries count only after enough_searches, since maps may yet answer them. */
    if (cache->has_holes)
        return spent + (cache->file_searches >= enough_searches ? cache->file_seconds * left : 0);
    /* The rest of the file is like its start only for a board whose queries are spread out. */
    if (account->first_file_share >= cache->file_share / 2) return spent;
    return spent * (left > most_foreseen    ? most_foreseen
                    : left < least_foreseen ? least_foreseen
                                            : left);
}

static void add_cost(struct cache *cache, struct account *account, double seconds, bool for_map) {
    account->item.demand += seconds;
    if (account->may_join) cache->joint.item.demand += seconds;
    if (for_map) {
        account->map_price = seconds;
        return;
    }
    account->searches++;
    account->seconds += seconds;
    cache->file_searches++;
    cache->file_seconds += seconds;
}

/* Whether the account's table is still to be made, and is worth at least this share of its price.
 */
static bool has_paid(const struct cache *cache, const struct account *account, double share) {
    return is_vacant(&account->item) && worth_of(cache, account) >= share * account->table_price;
}

/* Gives the account whose table is to be made now: the board's own, the joint one, or NULL. */
static struct account *take_due_account(struct cache *cache, struct account *own) {
    /* A board waits for the joint table once that table is on its way to being paid for. */
    const double on_its_way = 1.0 / 8;
    struct account *const joint = &cache->joint;
    const bool waits = own->may_join && cache->joining_count >= FEWEST_JOINED &&
                       has_paid(cache, joint, on_its_way);
    struct account *const account = waits ? joint : own;
    if (!has_paid(cache, account, 1)) return NULL;
    account->item.being_made = true;
    if (account->may_join) joint->item.demand -= own->item.demand;
    return account;
}

static void charge(struct cache *cache, knight_board board, double seconds, bool for_map) {
    pthread_mutex_lock(&cache->making);
    pthread_rwlock_wrlock(&cache->lock);
    struct account *const own = open_account(cache, board);
    if (own) add_cost(cache, own, seconds, for_map);
    struct account *const due = own ? take_due_account(cache, own) : NULL;
    const double worth = due ? worth_of(cache, due) : 0;
    pthread_rwlock_unlock(&cache->lock);

    /* A table that would answer nearly every query is made on all threads, while the others wait.
     */
    const bool answers_all = due && (cache->has_holes || due == &cache->joint);
    if (answers_all) try_making_table(cache, due, worth, thread_count(cache->threads));
    pthread_mutex_unlock(&cache->making);
    if (due && !answers_all) try_making_table(cache, due, worth, 1);
}

void cache_charge(struct cache *cache, knight_board board, double seconds) {
    if (cache) charge(cache, board, seconds, false);
}

void charge_for_map(struct cache *cache, knight_board board, double seconds) {
    charge(cache, board, seconds, true);
}

void cache_note_progress(struct cache *cache, double share) {
    if (!cache) return;
    pthread_rwlock_wrlock(&cache->lock);
    cache->file_share = share;
    if (share == 0) cache->file_searches = cache->file_seconds = 0;
    pthread_rwlock_unlock(&cache->lock);
}
