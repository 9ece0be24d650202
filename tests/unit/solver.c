/* The cache of tables, closed forms in the solver, and counting routes. */
#include "solve/solver.h"
#include "check.h"

#include <inttypes.h>
#include <pthread.h>

#define HOUR 3600.0

static bool is_cached(struct table_cache *cache, knight_board board) {
    table_cache_hold(cache);
    const bool found = cached_table(cache, board) != NULL;
    table_cache_release(cache);
    return found;
}

static void a_table_is_made_once_paid_for_and_the_least_recently_used_goes(void) {
    /* The budget holds one of these boards as it is made, and a few tables beside it. */
    struct table_cache *cache = table_cache_new((knight_rules){.piece = THE_KNIGHT}, 1, 200000);
    const knight_board first = {100, 100}, second = {100, 101};
    table_cache_charge(cache, first, 1e-9);
    CHECK(!is_cached(cache, first));
    table_cache_charge(cache, first, HOUR);
    table_cache_charge(cache, second, HOUR);
    CHECK(is_cached(cache, transposed_board(second)));
    for (int32_t side = 90; side < 100; side++) {
        CHECK(is_cached(cache, first));
        table_cache_charge(cache, (knight_board){side, side}, HOUR);
    }
    CHECK(is_cached(cache, (knight_board){99, 99}) && !is_cached(cache, second));
    table_cache_charge(cache, second, 1e-9);
    CHECK(!is_cached(cache, second));
    table_cache_free(cache);
}

static void a_table_that_needs_too_much_time_or_memory_is_given_up(void) {
    /* Its table is 400 KB, and takes a thousand times the first guess at its price. */
    const knight_board board = {42, 40};
    struct table_cache *cache =
        table_cache_new((knight_rules){.piece = LEAPER(17, 18)}, 1, CACHE_BYTES);
    table_cache_charge(cache, board, 1e-4);
    CHECK(!is_cached(cache, board));
    table_cache_charge(cache, board, HOUR);
    CHECK(is_cached(cache, board));
    table_cache_free(cache);

    cache = table_cache_new((knight_rules){.piece = THE_KNIGHT}, 1, 50000);
    table_cache_charge(cache, (knight_board){100, 100}, HOUR); /* The table alone would fit. */
    CHECK(!is_cached(cache, (knight_board){100, 100}));
    table_cache_free(cache);
}

static void a_long_file_brings_a_mazes_table_forward(void) {
    const knight_board board = {9, 9};
    struct table_cache *cache =
        table_cache_new((knight_rules){THE_KNIGHT, &(knight_square){4, 4}, 1}, 1, CACHE_BYTES);
    table_cache_charge(cache, board, 1e-6);
    table_cache_foresee(cache, 0);
    table_cache_foresee(cache, 1e-12);
    table_cache_charge(cache, board,
                       0); /* The searches of an earlier file say nothing of this one. */
    CHECK(!is_cached(cache, board));
    table_cache_charge(cache, board, 1e-6);
    CHECK(is_cached(cache, board));
    table_cache_free(cache);
}

/* Searches take some time on any machine, so sooner or later they pay. */
static void searches_for_distances_and_for_routes_lead_to_a_table(void) {
    const struct plan plan = {.rules.piece = LEAPER(2, 3), .source = SEARCH_THEN_TABLE};
    const knight_query query = {{9, 7}, {0, 0}, {8, 6}};
    for (int32_t routes = 0; routes <= 1; routes++) {
        struct solver solver = solver_begin(&plan, NULL);
        struct buffer route = {0};
        for (int32_t i = 0; i < 1000000 && !is_cached(solver.cache, query.board); i++)
            if (routes)
                solver_route(&solver, (struct queries){&query, .count = 1}, &route);
            else
                solver_distances(&solver, (struct queries){&query, .count = 1}, &(int32_t){0},
                                 &(size_t){0});
        CHECK(is_cached(solver.cache, query.board));
        buffer_free(&route);
        solver_end(&solver);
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
            .source = knight ? KNIGHT_CLOSED_FORM : KING_CLOSED_FORM};
        const size_t area = board_area(query.board);
        knight_square *searched = allocate(area, sizeof *searched);
        struct buffer route = {0};
        size_t length = 0;
        knight_search_route(&plan.rules, &query, searched, area, &length);
        CHECK_EQUAL(solver_route(&(struct solver){.plan = &plan},
                                 (struct queries){&query, .count = 1}, &route),
                    KNIGHT_OK);
        CHECK(route.size == length * sizeof *searched &&
              memcmp(route.data, searched, route.size) == 0);
        int32_t *map = solve_map(&plan, query.from),
                *truth = reference_map(&plan.rules, query.board, query.from);
        CHECK(memcmp(map, truth, area * sizeof *map) == 0);
        free(truth);
        free(map);
        buffer_free(&route);
        free(searched);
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
        .rules.piece = LEAPER(2, 3), .source = SEARCH_THEN_TABLE, .threads = 3};
    struct solver solver = {&plan, .cache = table_cache_new(plan.rules, 2, 40000)};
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
    RUN(searches_for_distances_and_for_routes_lead_to_a_table);
    RUN(closed_forms_give_the_routes_and_maps_of_the_search);
    RUN(threads_get_right_answers_whatever_is_kept);
    RUN(routes_are_counted_exactly);
}
