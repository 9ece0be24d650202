/* When the cache makes tables and maps, and when it drops them. */
#include "cache/cache.h"
#include "../support/plans.h"
#include "check.h"

#define HOUR 3600.0

/* A cache with the plan that it borrows. */
struct planned_cache {
    struct plan plan;
    struct cache *cache;
};

/* With a `maze` that is not 0 x 0, the board is that maze, whose square 4,4 is a hole. */
static struct cache *open_cache(struct planned_cache *kept, knight_piece kind, knight_board maze,
                                size_t budget) {
    const struct ground ground = {piece_of_kind(kind).leaps, maze, NULL};
    kept->plan = maze.width > 0 ? plan_of_ground(&ground, ANY_SOURCE) : plan_of_piece(ground.leaps);
    if (maze.width > 0) add_hole(&kept->plan.maze, (knight_square){4, 4});
    return kept->cache = cache_new(&kept->plan.piece, &kept->plan.maze, 1, budget);
}

static void close_cache(struct planned_cache *kept) {
    cache_free(kept->cache);
    free_plan(&kept->plan);
}

static const knight_board NO_MAZE = {0, 0};

static const knight_table *table_of(struct cache *cache, knight_board board) {
    cache_hold(cache);
    const knight_table *const table = cached_table(cache, board).table;
    cache_release(cache);
    return table;
}

static void a_table_is_made_once_paid_for_and_the_least_recently_used_goes(void) {
    /* The budget holds one of these boards as it is made, and a few tables beside it. */
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, 200000);
    const knight_board first = {100, 100}, second = {100, 101};
    cache_charge(cache, first, 1e-9);
    CHECK(!table_of(cache, first));
    cache_charge(cache, first, HOUR);
    cache_charge(cache, second, HOUR);
    CHECK(table_of(cache, transposed_board(second)));
    for (int32_t side = 90; side < 100; side++) {
        CHECK(table_of(cache, first));
        cache_charge(cache, (knight_board){side, side}, HOUR);
    }
    CHECK(table_of(cache, (knight_board){99, 99}) && !table_of(cache, second));
    cache_charge(cache, second, 1e-9);
    CHECK(!table_of(cache, second));
    close_cache(&kept);
}

static void a_table_that_needs_too_much_time_or_memory_is_given_up(void) {
    /* Its table is 400 KB, and takes a thousand times the first guess at its price. */
    const knight_board board = {42, 40};
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, LEAPER(17, 18), NO_MAZE, CACHE_BYTES);
    cache_charge(cache, board, 2e-4);
    CHECK(!table_of(cache, board));
    cache_charge(cache, board, HOUR);
    CHECK(table_of(cache, board));
    close_cache(&kept);

    cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, 50000);
    cache_charge(cache, (knight_board){100, 100}, HOUR); /* The table alone would fit. */
    CHECK(!table_of(cache, (knight_board){100, 100}));
    close_cache(&kept);
}

static void many_boards_in_use_at_once_get_one_table(void) {
    const knight_board narrow = {3000, 5}, late = {70, 70};
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, CACHE_BYTES);
    cache_charge(cache, narrow, 1e-9);
    for (int32_t side = 4; side < 40; side++)
        cache_charge(cache, (knight_board){side, side}, 1e-9);
    /* This pays for the board's own table, and for part of the joint one, so the board waits. */
    cache_charge(cache, (knight_board){20, 20}, 1e-3);
    CHECK(!table_of(cache, (knight_board){20, 20}));
    cache_charge(cache, (knight_board){20, 20}, HOUR);
    const knight_table *const joint = table_of(cache, (knight_board){4, 4});
    CHECK(joint && table_of(cache, (knight_board){39, 39}) == joint && !table_of(cache, narrow));
    cache_charge(cache, late, HOUR);
    CHECK(table_of(cache, late) && table_of(cache, late) != joint);
    close_cache(&kept);
}

static void boards_in_use_one_after_another_get_a_table_each(void) {
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, CACHE_BYTES);
    for (int32_t side = 4; side < 19; side++)
        cache_charge(cache, (knight_board){side, side}, HOUR);
    cache_charge(cache, (knight_board){19, 19}, 1e-9);
    CHECK(table_of(cache, (knight_board){18, 18}) && !table_of(cache, (knight_board){19, 19}));
    close_cache(&kept);
}

static void a_long_file_brings_a_mazes_table_forward(void) {
    const knight_board board = {9, 9};
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KNIGHT, board, CACHE_BYTES);
    for (int32_t i = 0; i < 20; i++)
        cache_charge(cache, board, 1e-7);
    cache_note_progress(cache, 0);
    cache_note_progress(cache, 1e-12);
    /* Neither the searches of an earlier file nor the first few of this one foretell the rest. */
    for (int32_t i = 0; i < 15; i++)
        cache_charge(cache, board, 1e-7);
    CHECK(!table_of(cache, board));
    cache_charge(cache, board, 1e-7);
    CHECK(table_of(cache, board));
    close_cache(&kept);
}

static void the_end_of_a_file_puts_off_a_plain_table(void) {
    /* A table of this board is first tried after 0.14 ms of search. */
    const knight_board board = {100, 100};
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, CACHE_BYTES);
    cache_note_progress(cache, 0.01);
    cache_charge(cache, board, 1e-9);
    cache_note_progress(cache, 0.99);
    cache_charge(cache, board, 4e-4);
    CHECK(!table_of(cache, board));
    cache_charge(cache, board, HOUR);
    CHECK(table_of(cache, board));
    close_cache(&kept);
}

static bool has_map(struct cache *cache, knight_board board, knight_square square) {
    cache_hold(cache);
    const bool found = cached_map(cache, (struct trip_end){board, square, BACKWARDS}) != NULL;
    cache_release(cache);
    return found;
}

static bool is_mapped_after(struct cache *cache, knight_board board, knight_square square,
                            uint32_t queries) {
    const struct trip_end end = {board, square, FORWARDS};
    cache_count_end(cache, end, queries);
    cache_consider_map(cache, end);
    return has_map(cache, board, square);
}

static void a_map_is_made_for_a_shared_end_and_the_least_recently_used_goes(void) {
    /* The budget holds two maps, and is too small for making the table. */
    const knight_board board = {100, 100}, other = {1000, 1000};
    const knight_square ends[] = {{0, 0}, {5, 9}, {99, 3}};
    struct planned_cache kept;
    struct cache *cache = open_cache(&kept, THE_KING, board, 90000);
    /* No search has been timed yet. */
    CHECK(!is_mapped_after(cache, board, (knight_square){7, 7}, 1000));
    cache_charge(cache, board, HOUR);
    CHECK(!is_mapped_after(cache, board, ends[0], 2));
    CHECK(is_mapped_after(cache, board, ends[0], 1) && is_mapped_after(cache, board, ends[1], 3));
    CHECK(!has_map(cache, (knight_board){100, 101}, ends[0]) && has_map(cache, board, ends[0]));
    /* Rare squares come and go, but none takes the place of a square that has a map. */
    for (size_t i = 0; i < 200000; i++)
        cache_count_end(cache, (struct trip_end){other, square_at(other, i), FORWARDS}, 4);
    CHECK(is_mapped_after(cache, board, ends[2], 3));
    CHECK(has_map(cache, board, ends[0]) && !has_map(cache, board, ends[1]));
    close_cache(&kept);

    /* Where searches end at once, a map is slower than many of them. */
    cache = open_cache(&kept, THE_KNIGHT, NO_MAZE, CACHE_BYTES);
    cache_charge(cache, board, 1e-9);
    CHECK(!is_mapped_after(cache, board, ends[0], 1000) &&
          is_mapped_after(cache, board, ends[0], 1000000));
    close_cache(&kept);
}

void cache_tests(void) {
    RUN(a_table_is_made_once_paid_for_and_the_least_recently_used_goes);
    RUN(a_table_that_needs_too_much_time_or_memory_is_given_up);
    RUN(many_boards_in_use_at_once_get_one_table);
    RUN(boards_in_use_one_after_another_get_a_table_each);
    RUN(a_long_file_brings_a_mazes_table_forward);
    RUN(the_end_of_a_file_puts_off_a_plain_table);
    RUN(a_map_is_made_for_a_shared_end_and_the_least_recently_used_goes);
}
