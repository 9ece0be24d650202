/* Every source of the solver gives the answers of the reference search, for any piece. */
#include "../support/plans.h"
#include "check.h"
#include "solve/distances.h"
#include "solve/map.h"
#include "solve/route_count.h"
#include "solve/routes.h"

#include <inttypes.h>
#include <pthread.h>

#define HOUR 3600.0

static struct solver solver_with_budget(const struct plan *plan, size_t budget) {
    struct solver solver = solver_begin(plan);
    cache_free(solver.cache);
    solver.cache = cache_new(&plan->piece, &plan->maze, plan->threads, budget);
    return solver;
}

static bool has_table(struct cache *cache, knight_board board) {
    cache_hold(cache);
    const bool found = cached_table(cache, board).table != NULL;
    cache_release(cache);
    return found;
}

static bool has_map(struct cache *cache, struct trip_end end) {
    cache_hold(cache);
    const bool found = cached_map(cache, end) != NULL;
    cache_release(cache);
    return found;
}

static knight_status solve_one(const struct solver *solver, const knight_query *query,
                               int32_t *moves) {
    return solve_distances(solver, (struct queries){query, .count = 1}, moves, &(size_t){0});
}

/* Checks the distance and the route of one query. */
static void check_query_of(const struct solver *solver, const struct ground *ground,
                           const knight_query *query) {
    int32_t *const to_goal = map_to_goal(ground, query->to), moves = 0;
    const int32_t expected = to_goal[square_index(query->board, query->from)];
    CHECK(solve_one(solver, query, &moves) == KNIGHT_OK && moves == expected);

    struct buffer squares = {0};
    struct routes routes = {.squares = &squares};
    CHECK_EQUAL(solve_routes(solver, (struct queries){query, .count = 1}, SIZE_MAX, &routes),
                KNIGHT_OK);
    CHECK_EQUAL(routes.moves[0], expected);
    knight_square at = query->from;
    for (size_t i = 0; i < routes.offsets[1]; i++, at = reference_step(ground, to_goal, at))
        CHECK(same_square(((const knight_square *)squares.data)[i], at));
    buffer_free(&squares);
    free(to_goal);
}

static knight_query random_open_query(struct random *random, const struct ground *ground) {
    const knight_square from = random_open_square(random, ground);
    return (knight_query){ground->board, from, random_open_square(random, ground)};
}

/* Searches take some time on any machine, so sooner or later they cost as much as a table. */
static void searches_for_distances_and_for_routes_lead_to_a_table(void) {
    struct plan plan = plan_of_piece(piece_of_kind(LEAPER(2, 3)).leaps);
    const knight_board board = {90, 70};
    struct random random = {1};
    for (int32_t wants_routes = 0; wants_routes <= 1; wants_routes++) {
        struct solver solver = solver_begin(&plan);
        struct buffer squares = {0};
        struct routes routes = {.squares = &squares};
        for (int32_t i = 0; i < 1000000 && !has_table(solver.cache, board); i++) {
            const knight_query query = random_query(&random, board);
            if (wants_routes)
                solve_routes(&solver, (struct queries){&query, .count = 1}, SIZE_MAX, &routes);
            else
                solve_one(&solver, &query, &(int32_t){0});
        }
        CHECK(has_table(solver.cache, board));
        buffer_free(&squares);
        solver_end(&solver);
    }
    free_plan(&plan);
}

/* A table serves the board's transpose only if the piece is symmetric. */
static void cached_tables_answer_for_their_own_board_and_piece(void) {
    struct random random = {12};
    for (int32_t round = 0; round < 60; round++) {
        set_case(phrase("in round %d", round));
        struct ground ground = random_ground(&random, piece_of_round(&random, round, ONE_WAY),
                                             (knight_board){21, 13}, round % 2 * 20);
        struct plan plan =
            round % 2 ? plan_of_ground(&ground, ANY_SOURCE) : plan_of_piece(ground.leaps);
        struct solver solver = solver_begin(&plan);
        cache_charge(solver.cache, ground.board, HOUR);
        CHECK_EQUAL(has_table(solver.cache, ground.board), plan.piece.symmetry != ONE_WAY);
        for (int32_t i = 0; i < 10; i++) {
            if (!plan.is_maze) ground.board = transposed_board(ground.board);
            const knight_query query = random_open_query(&random, &ground);
            check_query_of(&solver, &ground, &query);
        }
        solver_end(&solver);
        free_plan(&plan);
        free(ground.holes);
    }
}

/* The budget holds three maps and no table, and the queries share five ends. */
static void maps_give_the_answers_and_routes_of_search_on_any_threads(void) {
    enum { COUNT = 45, ENDS = 5 };
    struct random random = {11};
    for (int32_t round = 0; round < 24; round++) {
        set_case(phrase("in round %d", round));
        const struct ground ground = random_ground(&random, piece_of_round(&random, round, ONE_WAY),
                                                   (knight_board){40, 30}, 30);
        struct plan plan = plan_of_ground(&ground, ANY_SOURCE);
        plan.threads = 1 + (size_t)round % 2 * 2;
        struct solver solver = solver_with_budget(&plan, 16000);
        cache_charge(solver.cache, ground.board, HOUR);
        knight_query queries[COUNT];
        int32_t moves[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            queries[i] = random_open_query(&random, &ground);
            if (i >= ENDS) *(i % 2 ? &queries[i].to : &queries[i].from) = queries[i % ENDS].to;
        }
        CHECK_EQUAL(solve_distances(&solver, (struct queries){queries, .count = COUNT}, moves,
                                    &(size_t){0}),
                    KNIGHT_OK);
        size_t mapped = 0;
        for (size_t i = 0; i < ENDS; i++)
            mapped += has_map(solver.cache, goal_of(&queries[i]));
        CHECK(mapped >= 1 && mapped <= 3);
        for (size_t i = 0; i < COUNT; i++) {
            check_query_of(&solver, &ground, &queries[i]);
            int32_t alone = 0;
            CHECK(solve_one(&solver, &queries[i], &alone) == KNIGHT_OK && alone == moves[i]);
            /* A hole is refused, whether or not the other end has a map. */
            queries[i].from = only_hole(&plan.maze);
            CHECK_EQUAL(solve_one(&solver, &queries[i], &alone), KNIGHT_BAD_HOLE);
        }
        solver_end(&solver);
        free_plan(&plan);
        free(ground.holes);
    }
}

static void closed_forms_give_the_routes_and_maps_of_the_search(void) {
    static const knight_board boards[] = {{301, 5}, {6, 302}, {301, 301}, {9, 7}, {1, 9}, {2, 2}};
    struct random random = {10};
    for (int32_t round = 0; round < 300; round++) {
        const bool knight = round % 6 < 3;
        knight_query query = random_query(&random, boards[round % 6]);
        const knight_square hole = random_square(&random, query.board);
        if (round % 4 == 0) query.from = (knight_square){0, 0};
        if (round % 5 == 0)
            query.to = random_square(&random, (knight_board){min32(query.board.width, 3), 2});
        const knight_rules rules = {knight ? THE_KNIGHT : THE_KING, &hole,
                                    !knight && hole_is_valid(&query, hole)};
        const struct ground ground = ground_of(&rules, query.board);
        struct plan plan = plan_of_ground(&ground, ANY_SOURCE);
        plan.closed_form = knight ? KNIGHTS_FORM : KINGS_FORM;
        plan.kings_hole = hole;
        struct solver solver = solver_begin(&plan);
        check_query_of(&solver, &ground, &query);
        int32_t *map = solve_map(&plan, (struct squares){&query.from, 1}),
                *truth = map_from_starts(&ground, &query.from, 1);
        CHECK(memcmp(map, truth, board_area(query.board) * sizeof *map) == 0);
        free(truth);
        free(map);
        solver_end(&solver);
        free_plan(&plan);
        free(ground.holes);
    }
}

static void a_route_over_every_square_needs_room_for_them_all(void) {
    enum { SQUARES = 9 };
    struct plan plan = plan_of_piece(piece_of_kind(LEAPER(0, 1)).leaps);
    struct solver solver = solver_begin(&plan);
    const knight_query query = {{SQUARES, 1}, {0, 0}, {SQUARES - 1, 0}};
    const struct queries asked = {&query, .count = 1};
    struct buffer squares = {0};
    struct routes routes = {.squares = &squares};
    CHECK_EQUAL(solve_routes(&solver, asked, SQUARES - 1, &routes), KNIGHT_NO_ROOM);
    CHECK_EQUAL(solve_routes(&solver, asked, SQUARES, &routes), KNIGHT_OK);
    CHECK_EQUAL(routes.moves[0], SQUARES - 1);
    buffer_free(&squares);
    solver_end(&solver);
    free_plan(&plan);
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
        solve_distances(asking->solver, (struct queries){asking->queries + done, .count = AT_ONCE},
                        asking->moves + done, &answered);
    return NULL;
}

static void ask_on_threads(size_t budget) {
    static struct asking askings[3];
    const knight_rules rules = {.piece = LEAPER(2, 3)};
    struct plan plan = plan_of_piece(piece_of_kind(rules.piece).leaps);
    plan.threads = 3;
    struct solver solver = solver_with_budget(&plan, budget);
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
    cache_charge(solver.cache, (knight_board){36, 36}, HOUR);
    for (size_t i = 0; i < COUNT_OF(askings); i++) {
        pthread_join(threads[i], NULL);
        for (size_t j = 0; j < QUERIES; j++)
            CHECK_EQUAL(askings[i].moves[j], reference_distance(&rules, &askings[i].queries[j]));
    }
    solver_end(&solver);
    free_plan(&plan);
}

static void threads_get_right_answers_whatever_is_kept(void) {
    ask_on_threads(40000);
    ask_on_threads(CACHE_BYTES);
}

/* Counts the walks of so many moves, square by square, modulo 10 to the 18th. */
static uint64_t count_walks(const struct ground *ground, const knight_query *query, int32_t moves) {
    const uint64_t modulus = 1000000000000000000;
    const size_t area = board_area(query->board);
    uint64_t *walks = allocate(area, sizeof *walks);
    walks[square_index(query->board, query->from)] = moves >= 0;
    for (int32_t made = 0; made < moves; made++) {
        uint64_t *const next = allocate(area, sizeof *next);
        for (size_t from = 0; from < area; from++)
            for (size_t to = 0; to < area && walks[from] > 0; to++)
                if (is_legal_move(ground, square_at(query->board, from),
                                  square_at(query->board, to)))
                    next[to] = (next[to] + walks[from]) % modulus;
        free(walks);
        walks = next;
    }
    const uint64_t count = walks[square_index(query->board, query->to)];
    free(walks);
    return count;
}

/* Checks the last 18 digits of the count, and returns how many digits it has. */
static size_t check_count(const struct ground *ground, const knight_query *query) {
    struct piece piece;
    CHECK_EQUAL(knight__piece_of_leaps(&ground->leaps, &piece), KNIGHT_OK);
    int32_t *const from_start = map_from_starts(ground, &query->from, 1);
    char *const count = count_routes(&piece, query, from_start);
    const size_t digits = strlen(count);
    const int32_t moves = from_start[square_index(query->board, query->to)];
    CHECK(strtoull(count + digits - min_size(digits, 18), NULL, 10) ==
          count_walks(ground, query, moves));
    CHECK(digits == 1 || *count != '0');
    free(count);
    free(from_start);
    return digits;
}

static void routes_are_counted_exactly(void) {
    struct random random = {9};
    for (int32_t round = 0; round < 300; round++) {
        const struct ground ground =
            random_ground(&random, piece_of_round(&random, round, ONE_WAY),
                          (knight_board){3 + round % 8, 10}, 12 + round % 3 * 12);
        const knight_query query = random_open_query(&random, &ground);
        check_count(&ground, &query);
        free(ground.holes);
    }
}

/* Every one of the 31 leaps gains a column, so a square's count is the sum of up to 31 others. */
static void a_count_may_sum_the_most_leaps(void) {
    knight_leaps leaps = {0};
    for (int32_t y = -15; y <= 15; y++)
        leaps.by[leaps.count++] = (knight_square){1, y};
    const struct ground ground =
        random_ground(&(struct random){1}, leaps, (knight_board){40, 31}, 0);
    CHECK(check_count(&ground, &(knight_query){ground.board, {0, 15}, {39, 15}}) > 50);
    free(ground.holes);
}

void solver_tests(void) {
    RUN(searches_for_distances_and_for_routes_lead_to_a_table);
    RUN(cached_tables_answer_for_their_own_board_and_piece);
    RUN(maps_give_the_answers_and_routes_of_search_on_any_threads);
    RUN(closed_forms_give_the_routes_and_maps_of_the_search);
    RUN(a_route_over_every_square_needs_room_for_them_all);
    RUN(threads_get_right_answers_whatever_is_kept);
    RUN(routes_are_counted_exactly);
    RUN(a_count_may_sum_the_most_leaps);
}
