/* The cache of tables and maps, closed forms in the solver, and counting routes. */
#include "solve/solver.h"
#include "check.h"

#include <inttypes.h>
#include <pthread.h>

#define HOUR 3600.0

static bool is_cached(struct cache *cache, knight_board board) {
    cache_hold(cache);
    const bool found = cached_table(cache, board) != NULL;
    cache_release(cache);
    return found;
}

static void a_table_is_made_once_paid_for_and_the_least_recently_used_goes(void) {
    /* The budget holds one of these boards as it is made, and a few tables beside it. */
    struct cache *cache = cache_new((knight_rules){.piece = THE_KNIGHT}, NULL, 1, 200000);
    const knight_board first = {100, 100}, second = {100, 101};
    cache_charge(cache, first, 1e-9);
    CHECK(!is_cached(cache, first));
    cache_charge(cache, first, HOUR);
    cache_charge(cache, second, HOUR);
    CHECK(is_cached(cache, transposed_board(second)));
    for (int32_t side = 90; side < 100; side++) {
        CHECK(is_cached(cache, first));
        cache_charge(cache, (knight_board){side, side}, HOUR);
    }
    CHECK(is_cached(cache, (knight_board){99, 99}) && !is_cached(cache, second));
    cache_charge(cache, second, 1e-9);
    CHECK(!is_cached(cache, second));
    cache_free(cache);
}

static void a_table_that_needs_too_much_time_or_memory_is_given_up(void) {
    /* Its table is 400 KB, and takes a thousand times the first guess at its price. */
    const knight_board board = {42, 40};
    struct cache *cache = cache_new((knight_rules){.piece = LEAPER(17, 18)}, NULL, 1, CACHE_BYTES);
    cache_charge(cache, board, 1e-4);
    CHECK(!is_cached(cache, board));
    cache_charge(cache, board, HOUR);
    CHECK(is_cached(cache, board));
    cache_free(cache);

    cache = cache_new((knight_rules){.piece = THE_KNIGHT}, NULL, 1, 50000);
    cache_charge(cache, (knight_board){100, 100}, HOUR); /* The table alone would fit. */
    CHECK(!is_cached(cache, (knight_board){100, 100}));
    cache_free(cache);
}

static void a_long_file_brings_a_mazes_table_forward(void) {
    const knight_board board = {9, 9};
    struct cache *cache =
        cache_new((knight_rules){THE_KNIGHT, &(knight_square){4, 4}, 1}, NULL, 1, CACHE_BYTES);
    for (int32_t i = 0; i < 20; i++)
        cache_charge(cache, board, 1e-7);
    cache_note_progress(cache, 0);
    cache_note_progress(cache, 1e-12);
    /* Neither the searches of an earlier file nor the first few of this one foretell the rest. */
    for (int32_t i = 0; i < 15; i++)
        cache_charge(cache, board, 1e-7);
    CHECK(!is_cached(cache, board));
    cache_charge(cache, board, 1e-7);
    CHECK(is_cached(cache, board));
    cache_free(cache);
}

static void the_end_of_a_file_puts_off_a_plain_table(void) {
    /* A table of this board is first tried after 0.34 ms of search. */
    const knight_board board = {100, 100};
    struct cache *cache = cache_new((knight_rules){.piece = THE_KNIGHT}, NULL, 1, CACHE_BYTES);
    cache_note_progress(cache, 0.01);
    cache_charge(cache, board, 1e-9);
    cache_note_progress(cache, 0.99);
    cache_charge(cache, board, 1e-3);
    CHECK(!is_cached(cache, board));
    cache_charge(cache, board, HOUR);
    CHECK(is_cached(cache, board));
    cache_free(cache);
}

static bool has_map(struct cache *cache, knight_board board, knight_square from) {
    cache_hold(cache);
    const bool found = cached_map(cache, board, from) != NULL;
    cache_release(cache);
    return found;
}

static bool is_mapped_after(struct cache *cache, knight_board board, knight_square end,
                            uint32_t queries) {
    cache_count_end(cache, board, end, queries);
    cache_consider_map(cache, board, end);
    return has_map(cache, board, end);
}

static void a_map_is_made_for_a_shared_end_and_the_least_recently_used_goes(void) {
    /* The budget holds two maps, and is too small for making the table. */
    const knight_board board = {100, 100};
    const knight_square ends[] = {{0, 0}, {5, 9}, {99, 3}};
    struct cache *cache =
        cache_new((knight_rules){THE_KING, &(knight_square){4, 4}, 1}, NULL, 1, 90000);
    CHECK(!is_mapped_after(cache, board, (knight_square){7, 7},
                           1000)); /* No search has been timed. */
    cache_charge(cache, board, HOUR);
    CHECK(!is_mapped_after(cache, board, ends[0], 2));
    CHECK(is_mapped_after(cache, board, ends[0], 1) && is_mapped_after(cache, board, ends[1], 3));
    CHECK(!has_map(cache, (knight_board){100, 101}, ends[0]) && has_map(cache, board, ends[0]));
    /* Rare squares come and go, but none takes the place of a square that has a map. */
    for (size_t i = 0; i < 200000; i++)
        cache_count_end(cache, (knight_board){1000, 1000}, square_at((knight_board){1000, 1000}, i),
                        4);
    CHECK(is_mapped_after(cache, board, ends[2], 3));
    CHECK(has_map(cache, board, ends[0]) && !has_map(cache, board, ends[1]));
    cache_free(cache);

    /* Where searches end at once, a map is slower than many of them. */
    cache = cache_new((knight_rules){.piece = THE_KNIGHT}, NULL, 1, CACHE_BYTES);
    cache_charge(cache, board, 1e-9);
    CHECK(!is_mapped_after(cache, board, ends[0], 1000) &&
          is_mapped_after(cache, board, ends[0], 1000000));
    cache_free(cache);
}

/* Searches take some time on any machine, so sooner or later they cost as much as a table. */
static void searches_for_distances_and_for_routes_lead_to_a_table(void) {
    const struct plan plan = {.rules.piece = LEAPER(2, 3), .fallback = SEARCH_THEN_TABLE};
    const knight_board board = {90, 70};
    struct random random = {1};
    for (int32_t routes = 0; routes <= 1; routes++) {
        struct solver solver = solver_begin(&plan);
        struct buffer route = {0};
        for (int32_t i = 0; i < 1000000 && !is_cached(solver.cache, board); i++) {
            const knight_query query = random_query(&random, board);
            if (routes)
                solver_route(&solver, (struct queries){&query, .count = 1}, SIZE_MAX, &route);
            else
                solver_distances(&solver, (struct queries){&query, .count = 1}, &(int32_t){0},
                                 &(size_t){0});
        }
        CHECK(is_cached(solver.cache, board));
        buffer_free(&route);
        solver_end(&solver);
    }
}

static void check_searched_route(const struct solver *solver, const knight_query *query) {
    const size_t area = board_area(query->board);
    knight_square *searched = allocate(area, sizeof *searched);
    struct buffer route = {0};
    size_t length = 0;
    knight_search_route(&solver->plan->rules, query, searched, area, &length);
    CHECK_EQUAL(solver_route(solver, (struct queries){query, .count = 1}, SIZE_MAX, &route),
                KNIGHT_OK);
    CHECK(route.size == length * sizeof *searched && memcmp(route.data, searched, route.size) == 0);
    buffer_free(&route);
    free(searched);
}

/* The budget holds three maps and no table, and the queries share five ends. */
static void maps_give_the_answers_and_routes_of_search_on_any_threads(void) {
    enum { COUNT = 120, ENDS = 5 };
    const knight_board board = {60, 50};
    const knight_piece pieces[] = {
        THE_KNIGHT, THE_KING, LEAPER(0, 1), {.kind = KNIGHT_GRID8}, {.kind = KNIGHT_GRID8_LOOSE}};
    struct random random = {11};
    for (size_t round = 0; round < 2 * COUNT_OF(pieces); round++) {
        struct plan plan = {.maze = {board, .holes = random_holes(&random, board, 30)},
                            .is_maze = true,
                            .fallback = SEARCH_THEN_TABLE,
                            .threads = 1 + round % 2 * 2};
        plan.rules = maze_rules(&plan.maze, pieces[round / 2]);
        struct solver solver = {&plan, .cache = cache_new(plan.rules, NULL, 1, 40000)};
        cache_charge(solver.cache, board, HOUR);
        knight_query queries[COUNT];
        int32_t moves[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            do
                queries[i] = random_query(&random, board);
            while (is_hole(&plan.maze, queries[i].from) || is_hole(&plan.maze, queries[i].to));
            if (i >= ENDS) *(i % 3 ? &queries[i].to : &queries[i].from) = queries[i % ENDS].to;
        }
        CHECK_EQUAL(solver_distances(&solver, (struct queries){queries, .count = COUNT}, moves,
                                     &(size_t){0}),
                    KNIGHT_OK);
        size_t mapped = 0;
        for (size_t i = 0; i < ENDS; i++)
            mapped += has_map(solver.cache, board, queries[i].to);
        CHECK(mapped >= 1 && mapped <= 3);
        for (size_t i = 0; i < COUNT; i++) {
            CHECK_EQUAL(moves[i], reference_distance(&plan.rules, &queries[i]));
            check_searched_route(&solver, &queries[i]);
            /* A hole is refused, whether or not the other end has a map. */
            queries[i].from = *(const knight_square *)plan.maze.holes.data;
            CHECK_EQUAL(solver_distances(&solver, (struct queries){&queries[i], .count = 1},
                                         &(int32_t){0}, &(size_t){0}),
                        KNIGHT_BAD_HOLE);
        }
        solver_end(&solver);
        maze_free(&plan.maze);
    }
}

static void closed_forms_give_the_routes_and_maps_of_the_search(void) {
    static const knight_board boards[] = {{301, 5}, {6, 302}, {301, 301}, {9, 7}, {1, 9}, {2, 2}};
    struct random random = {10};
    for (int32_t round = 0; round < 600; round++) {
        const bool knight = round % 6 < 3;
        knight_query query = random_query(&random, boards[round % 6]);
        const knight_square hole = random_square(&random, query.board);
        if (round % 4 == 0) query.from = (knight_square){0, 0};
        if (round % 5 == 0)
            query.to = random_square(&random, (knight_board){min32(query.board.width, 3), 2});
        const struct plan plan = {
            {knight ? THE_KNIGHT : THE_KING, &hole, !knight && hole_is_valid(&query, hole)},
            .maze.board = query.board,
            .fallback = knight ? KNIGHT_CLOSED_FORM : KING_CLOSED_FORM};
        const size_t area = board_area(query.board);
        check_searched_route(&(struct solver){.plan = &plan}, &query);
        int32_t *map = solve_map(&plan, (struct squares){&query.from, 1}),
                *truth = reference_map(&plan.rules, query.board, query.from);
        CHECK(memcmp(map, truth, area * sizeof *map) == 0);
        free(truth);
        free(map);
    }
}

enum { QUERIES = 3000, AT_ONCE = 100 };

struct asking {
    const struct solver *solver;
    knight_query queries[QUERIES];
    int32_t moves[QUERIES];
};

static void *ask_all(void *argument) {
    struct asking *asking = argument;
    for (size_t done = 0, answered = 1; done < QUERIES && answered > 0; done += answered)
        solver_distances(asking->solver, (struct queries){asking->queries + done, .count = AT_ONCE},
                         asking->moves + done, &answered);
    return NULL;
}

static void threads_get_right_answers_whatever_is_kept(void) {
    static struct asking askings[3];
    const struct plan plan = {
        .rules.piece = LEAPER(2, 3), .fallback = SEARCH_THEN_TABLE, .threads = 3};
    struct solver solver = {&plan, .cache = cache_new(plan.rules, NULL, 2, 40000)};
    struct random random = {8};
    pthread_t threads[COUNT_OF(askings)];
    for (size_t i = 0; i < COUNT_OF(askings); i++) {
        askings[i].solver = &solver;
        for (size_t j = 0; j < QUERIES; j++) {
            const knight_square size = random_square(&random, (knight_board){8, 8});
            askings[i].queries[j] =
                random_query(&random, (knight_board){1 + 5 * size.x, 1 + 5 * size.y});
        }
        if (pthread_create(&threads[i], NULL, ask_all, &askings[i]) != 0) abort();
    }
    for (size_t i = 0; i < COUNT_OF(askings); i++) {
        pthread_join(threads[i], NULL);
        for (size_t j = 0; j < QUERIES; j++)
            CHECK_EQUAL(askings[i].moves[j],
                        reference_distance(&plan.rules, &askings[i].queries[j]));
    }
    solver_end(&solver);
}

/* Counts walks of the shortest length, square by square. */
static uint64_t count_walks(const knight_rules *rules, const knight_query *query) {
    enum { AREA = 100 };
    uint64_t walks[AREA] = {0};
    const size_t area = board_area(query->board);
    const int32_t moves = reference_distance(rules, query);
    walks[square_index(query->board, query->from)] = moves >= 0;
    for (int32_t made = 0; made < moves; made++) {
        uint64_t next[AREA] = {0};
        for (size_t pair = 0; pair < area * area; pair++) {
            const knight_square to = square_at(query->board, pair % area);
            if (is_move(rules, square_at(query->board, pair / area), to) && !is_hole_of(rules, to))
                next[pair % area] += walks[pair / area];
        }
        memcpy(walks, next, sizeof walks);
    }
    return walks[square_index(query->board, query->to)];
}

static void routes_are_counted_exactly(void) {
    struct random random = {9};
    for (int32_t round = 0; round < 300; round++) {
        const knight_query query = random_query(&random, (knight_board){3 + round % 8, 10});
        struct buffer holes = random_holes(&random, query.board, 12 + round % 3 * 12);
        const knight_rules rules = rules_with(round % 5 < 2 ? LEAPER(round % 2, 1 + round % 3)
                                                            : (knight_piece){.kind = round % 5 - 1},
                                              &holes);
        if (!is_hole_of(&rules, query.from) && !is_hole_of(&rules, query.to)) {
            int32_t *to_goal = reference_map(&rules, query.board, query.to);
            char *count = count_routes(rules.piece, &query, to_goal);
            CHECK(strcmp(count, phrase("%" PRIu64, count_walks(&rules, &query)).text) == 0);
            free(count);
            free(to_goal);
        }
        buffer_free(&holes);
    }
}

void solver_tests(void) {
    RUN(a_table_is_made_once_paid_for_and_the_least_recently_used_goes);
    RUN(a_table_that_needs_too_much_time_or_memory_is_given_up);
    RUN(a_long_file_brings_a_mazes_table_forward);
    RUN(the_end_of_a_file_puts_off_a_plain_table);
    RUN(a_map_is_made_for_a_shared_end_and_the_least_recently_used_goes);
    RUN(maps_give_the_answers_and_routes_of_search_on_any_threads);
    RUN(searches_for_distances_and_for_routes_lead_to_a_table);
    RUN(closed_forms_give_the_routes_and_maps_of_the_search);
    RUN(threads_get_right_answers_whatever_is_kept);
    RUN(routes_are_counted_exactly);
}
