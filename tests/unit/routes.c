/* Every source of distances gives the route of the plain rule: each move is the first legal leap
 * that comes one move nearer. */
#include "solve/routes.h"
#include "../support/plans.h"
#include "check.h"
#include "table/table.h"

#include <pthread.h>

static const knight_piece pieces[] = {{KNIGHT_LEAPER, 1, 2},  {KNIGHT_LEAPER, 0, 1},
                                      {KNIGHT_LEAPER, 1, 1},  {KNIGHT_LEAPER, 1, 3},
                                      {KNIGHT_LEAPER, 2, 3},  {KNIGHT_LEAPER, 0, 2},
                                      {KNIGHT_LEAPER, 4, 7},  {.kind = KNIGHT_KING},
                                      {.kind = KNIGHT_GRID8}, {.kind = KNIGHT_GRID8_LOOSE}};

/* The order of the leaps is written out again here, since every release must keep it. */
static knight_square plain_step(const knight_rules *rules, knight_board board,
                                const int32_t *to_goal, knight_square from) {
    const int32_t a = rules->piece.a, b = rules->piece.b;
    const knight_square leaps[] = {{b, a},   {a, b},   {-a, b}, {-b, a},
                                   {-b, -a}, {-a, -b}, {a, -b}, {b, -a}};
    const knight_square steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                   {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(leaps); i++) {
        const knight_square to =
            after_move(from, rules->piece.kind == KNIGHT_LEAPER ? leaps[i] : steps[i]);
        if (on_board(board, to) &&
            to_goal[square_index(board, to)] == to_goal[square_index(board, from)] - 1 &&
            is_move(rules, from, to))
            return to;
    }
    abort();
}

static bool is_same_route(const struct buffer *expected, const knight_square *route,
                          size_t length) {
    return length * sizeof *route == expected->size &&
           (!expected->data || memcmp(route, expected->data, expected->size) == 0);
}

/* `table` may be NULL. The solver answers by `form`, or else by search. */
static void check_every_source(const knight_rules *rules, const knight_query *query,
                               const knight_table *table, enum closed_form form) {
    const size_t area = board_area(query->board);
    int32_t *to_goal = reference_map(rules, query->board, query->to);
    struct buffer expected = {0}, solved = {0};
    for (knight_square at = query->from, next; to_goal[square_index(query->board, at)] >= 0;) {
        append(&expected, &at, sizeof at);
        if (same_square(at, query->to)) break;
        const knight_query rest = {query->board, at, query->to};
        at = plain_step(rules, query->board, to_goal, at);
        CHECK(knight_map_step(rules->piece, query->board, to_goal, area, rest.from, &next) ==
                  KNIGHT_OK &&
              same_square(next, at));
        if (table)
            CHECK(knight_next_square(table, &rest, &next, &(int32_t){0}) == KNIGHT_OK &&
                  same_square(next, at));
    }
    knight_square *route = allocate(area, sizeof *route);
    size_t length = 0;
    if (table)
        CHECK(knight_route(table, query, route, area, &length) == KNIGHT_OK &&
              is_same_route(&expected, route, length));
    CHECK(knight_search_route(rules, query, route, area, &length) == KNIGHT_OK &&
          is_same_route(&expected, route, length));

    const struct ground ground = ground_of(rules, query->board);
    struct plan plan = plan_of_ground(&ground, SEARCH_ONLY);
    plan.closed_form = form;
    struct solver solver = solver_begin(&plan);
    const struct queries asked = {query, .count = 1};
    struct routes routes = {.squares = &solved};
    if (length > 1) CHECK_EQUAL(solve_routes(&solver, asked, length - 1, &routes), KNIGHT_NO_ROOM);
    CHECK(solve_routes(&solver, asked, length, &routes) == KNIGHT_OK &&
          is_same_route(&expected, solved.data, routes.offsets[1]));
    solver_end(&solver);
    free_plan(&plan);
    free(ground.holes);
    buffer_free(&solved);
    buffer_free(&expected);
    free(route);
    free(to_goal);
}

static void routes_on_narrow_and_wide_boards_follow_the_plain_rule(void) {
    static const knight_board boards[] = {{1, 30}, {40, 2}, {3, 37},  {41, 4},
                                          {5, 33}, {8, 8},  {12, 60}, {45, 31}};
    struct random random = {31};
    for (size_t round = 0; round < COUNT_OF(pieces) * COUNT_OF(boards); round++) {
        const knight_rules rules = {.piece = pieces[round % COUNT_OF(pieces)]};
        const knight_board board = boards[round / COUNT_OF(pieces)];
        knight_table *table = rules.piece.kind == KNIGHT_LEAPER
                                  ? make_table(rules.piece, board_name(board).text)
                                  : NULL;
        set_case(phrase("in round %zu", round));
        for (int32_t i = 0; i < 40; i++) {
            const knight_query query = random_query(&random, board);
            check_every_source(&rules, &query, table, table ? NO_CLOSED_FORM : KINGS_FORM);
        }
        knight_close(table);
    }
}

typedef void maze_check(const knight_table *table, const knight_rules *rules, knight_board board,
                        struct random *random);

/* Checks a seeded maze for each piece and each percentage of holes, on each of the two boards. */
static void check_mazes(maze_check *check, const knight_board boards[2], const int32_t *percents,
                        size_t count, struct random random) {
    for (size_t round = 0; round < 2 * COUNT_OF(pieces) * count; round++) {
        const knight_board board = boards[round % 2];
        struct buffer holes = random_holes(&random, board, percents[round / 2 / COUNT_OF(pieces)]);
        const knight_rules rules = rules_with(pieces[round / 2 % COUNT_OF(pieces)], &holes);
        knight_table *table = make_maze(&rules, board, 1);
        set_case(phrase("in round %zu", round));
        check(table, &rules, board, &random);
        knight_close(table);
        buffer_free(&holes);
    }
}

static void check_single_routes(const knight_table *table, const knight_rules *rules,
                                knight_board board, struct random *random) {
    for (int32_t i = 0; i < 60; i++) {
        const knight_query query = random_query(random, board);
        if (!is_hole_of(rules, query.from) && !is_hole_of(rules, query.to))
            check_every_source(rules, &query, table, NO_CLOSED_FORM);
    }
}

static void routes_in_mazes_of_each_density_follow_the_plain_rule(void) {
    static const knight_board boards[] = {{6, 90}, {44, 35}};
    static const int32_t percents[] = {1, 5, 15, 25, 35, 50};
    check_mazes(check_single_routes, boards, percents, COUNT_OF(percents), (struct random){32});
}

/* ---- Many routes at once ---- */

struct many_routes {
    knight_status status;
    size_t answered, *offsets;
    knight_square *squares;
};

/* The first call asks for the room, and the second gets exactly that much. */
static struct many_routes ask_for_routes(const knight_table *table, const knight_query *queries,
                                         size_t count) {
    struct many_routes got = {.offsets = allocate(count + 1, sizeof(size_t))};
    knight_routes(table, queries, count, NULL, 0, got.offsets, &got.answered);
    const size_t room = got.offsets[got.answered];
    got.squares = allocate(room, sizeof *got.squares);
    got.status =
        knight_routes(table, queries, count, got.squares, room, got.offsets, &got.answered);
    return got;
}

static void free_routes(struct many_routes *routes) {
    free(routes->offsets);
    free(routes->squares);
}

static bool follows_plain_rule(const knight_rules *rules, const knight_query *query,
                               const int32_t *to_goal, struct squares route) {
    bool follows = (int32_t)route.count == to_goal[square_index(query->board, query->from)] + 1;
    for (size_t i = 0; follows && i < route.count; i++)
        follows = same_square(route.at[i],
                              i == 0 ? query->from
                                     : plain_step(rules, query->board, to_goal, route.at[i - 1]));
    return follows;
}

static knight_square open_square(struct random *random, const knight_rules *rules,
                                 knight_board board) {
    for (;;) {
        const knight_square square = random_query(random, board).from;
        if (!is_hole_of(rules, square)) return square;
    }
}

/* Asks for routes to a few goals on each of the boards, before and after the table makes its runs.
 */
static void check_many_routes(const knight_table *table, const knight_rules *rules,
                              const knight_board *boards, size_t board_count,
                              struct random *random) {
    enum { GOALS = 8, ASKED = 400 };
    knight_query queries[ASKED];
    int32_t *maps[GOALS];
    for (size_t i = 0; i < ASKED; i++) {
        const knight_board board = boards[i % GOALS % board_count];
        const knight_square goal =
            i < GOALS ? open_square(random, rules, board) : queries[i % GOALS].to;
        queries[i] = (knight_query){board, open_square(random, rules, board), goal};
        if (i < GOALS) maps[i] = reference_map(rules, board, goal);
    }
    queries[0].from = queries[0].to;
    /* The runs are due once the routes have had as many squares as the runs have entries. */
    size_t entries = 0;
    for (size_t i = 0; i < board_count; i++)
        entries = max_size(entries, 4 * board_area(boards[i]));
    for (size_t round = 0, last = 1; round <= last; round++) {
        struct many_routes got = ask_for_routes(table, queries, ASKED);
        last = entries * board_count / max_size(got.offsets[ASKED], ASKED) + 2;
        CHECK(got.status == KNIGHT_OK && got.answered == ASKED);
        for (size_t i = 0; i < ASKED && (round == 0 || round == last); i++) {
            const struct squares route = {got.squares + got.offsets[i],
                                          got.offsets[i + 1] - got.offsets[i]};
            CHECK(follows_plain_rule(rules, &queries[i], maps[i % GOALS], route));
        }
        free_routes(&got);
    }
    for (size_t i = 0; i < GOALS; i++)
        free(maps[i]);
}

static void routes_by_runs_on_plain_boards_follow_the_plain_rule(void) {
    static const knight_board sets[][4] = {{{90, 90}, {75, 75}, {90, 90}, {30, 30}},
                                           {{120, 7}, {7, 120}, {120, 7}, {7, 120}},
                                           {{3, 80}, {80, 4}, {8, 8}, {45, 31}},
                                           {{150, 40}, {40, 150}, {1, 60}, {60, 2}}};
    struct random random = {33};
    for (size_t round = 0; round < COUNT_OF(pieces) * COUNT_OF(sets); round++) {
        const knight_rules rules = {.piece = pieces[round % COUNT_OF(pieces)]};
        if (rules.piece.kind != KNIGHT_LEAPER) continue;
        const knight_board *boards = sets[round / COUNT_OF(pieces)];
        knight_table *table = NULL;
        set_case(phrase("in round %zu", round));
        CHECK_EQUAL(knight_make(rules.piece, boards, COUNT_OF(*sets), NULL, &table), KNIGHT_OK);
        check_many_routes(table, &rules, boards, COUNT_OF(*sets), &random);
        knight_close(table);
    }
}

static void check_routes_in_step(const knight_table *table, const knight_rules *rules,
                                 knight_board board, struct random *random) {
    check_many_routes(table, rules, &board, 1, random);
}

static void routes_in_step_in_mazes_follow_the_plain_rule(void) {
    static const knight_board boards[] = {{5, 110}, {50, 28}};
    static const int32_t percents[] = {0, 2, 10, 25, 40};
    check_mazes(check_routes_in_step, boards, percents, COUNT_OF(percents), (struct random){34});
}

static void many_routes_stop_at_a_bad_query_and_say_their_room(void) {
    knight_table *table = make_table(THE_KNIGHT, "3,8");
    const knight_query queries[] = {{{8, 8}, {0, 0}, {3, 3}},
                                    {{3, 3}, {0, 0}, {1, 1}},
                                    {{8, 8}, {2, 2}, {2, 2}},
                                    {{9, 9}, {0, 0}, {1, 2}}};
    static const knight_square expected[] = {{0, 0}, {2, 1}, {3, 3}, {2, 2}};
    knight_square squares[COUNT_OF(expected)];
    size_t offsets[COUNT_OF(queries) + 1], answered = 0;
    CHECK_EQUAL(knight_routes(table, queries, 4, squares, 3, offsets, &answered), KNIGHT_NO_ROOM);
    CHECK(answered == 3 && memcmp(offsets, (size_t[]){0, 3, 3, 4}, 4 * sizeof(size_t)) == 0);
    CHECK_EQUAL(knight_routes(table, queries, 4, squares, 4, offsets, &answered),
                KNIGHT_NOT_COVERED);
    CHECK(answered == 3 && memcmp(squares, expected, sizeof expected) == 0);
    CHECK_EQUAL(knight_routes(table, queries, 3, squares, 4, offsets, NULL), KNIGHT_OK);
    CHECK_EQUAL(knight_routes(table, queries + 1, 1, NULL, 0, offsets, NULL), KNIGHT_OK);
    CHECK_EQUAL(knight_routes(table, NULL, 0, NULL, 0, offsets, &answered), KNIGHT_OK);
    CHECK(answered == 0 && offsets[0] == 0);
    CHECK_EQUAL(knight_routes(NULL, queries, 1, squares, 4, offsets, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_routes(table, NULL, 1, squares, 4, offsets, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_routes(table, queries, 1, NULL, 4, offsets, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_routes(table, queries, 1, squares, 4, NULL, NULL), KNIGHT_BAD_ARGUMENT);
    knight_close(table);
}

static void runs_are_made_only_when_due_and_within_their_memory(void) {
    struct run_store *store = knight__new_run_store(4);
    const struct run_size size = {1 << 20, 7};
    CHECK(!knight__claim_runs(store, &store->slots[0], size.entries - 1, size));
    store_runs(&store->slots[0], knight__claim_runs(store, &store->slots[0], 1, size));
    CHECK(stored_runs(&store->slots[0]) && !knight__claim_runs(store, &store->slots[0], 1, size));
    store_runs(&store->slots[1], knight__claim_runs(store, &store->slots[1], size.entries, size));
    CHECK(stored_runs(&store->slots[1]));
    CHECK(!knight__claim_runs(store, &store->slots[2], size.entries, size));
    CHECK_EQUAL(store->bytes, 14 << 20);
    knight__free_run_store(store);
}

struct asker {
    pthread_t thread;
    const knight_table *table;
    knight_board board;
    size_t differences;
};

static void *compare_with_single_routes(void *context) {
    enum { ASKED = 50, LONGEST = 64 };
    struct asker *asker = context;
    struct random random = {35};
    for (int32_t round = 0; round < 40; round++) {
        knight_query queries[ASKED];
        for (size_t i = 0; i < ASKED; i++)
            queries[i] = random_query(&random, asker->board);
        struct many_routes got = ask_for_routes(asker->table, queries, ASKED);
        for (size_t i = 0; i < ASKED; i++) {
            knight_square route[LONGEST];
            size_t length = 0;
            knight_route(asker->table, &queries[i], route, LONGEST, &length);
            asker->differences +=
                got.answered != ASKED || got.offsets[i + 1] - got.offsets[i] != length ||
                memcmp(route, got.squares + got.offsets[i], length * sizeof *route) != 0;
        }
        free_routes(&got);
    }
    return NULL;
}

static void threads_share_a_table_while_it_makes_its_runs(void) {
    const knight_board board = {40, 30};
    knight_table *tables[] = {make_table(THE_KNIGHT, "40x30"),
                              make_maze(&(knight_rules){.piece = THE_KNIGHT}, board, 1)};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        struct asker askers[4];
        for (struct asker *asker = askers; asker < askers + COUNT_OF(askers); asker++) {
            *asker = (struct asker){.table = tables[i], .board = board};
            CHECK_EQUAL(pthread_create(&asker->thread, NULL, compare_with_single_routes, asker), 0);
        }
        for (struct asker *asker = askers; asker < askers + COUNT_OF(askers); asker++)
            CHECK(pthread_join(asker->thread, NULL) == 0 && asker->differences == 0);
        CHECK(stored_runs(tables[i]->runs->slots));
        knight_close(tables[i]);
    }
}

void route_tests(void) {
    RUN(routes_on_narrow_and_wide_boards_follow_the_plain_rule);
    RUN(routes_in_mazes_of_each_density_follow_the_plain_rule);
    RUN(routes_by_runs_on_plain_boards_follow_the_plain_rule);
    RUN(routes_in_step_in_mazes_follow_the_plain_rule);
    RUN(many_routes_stop_at_a_bad_query_and_say_their_room);
    RUN(runs_are_made_only_when_due_and_within_their_memory);
    RUN(threads_share_a_table_while_it_makes_its_runs);
}
