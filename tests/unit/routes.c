/* Every source of distances gives the route of the plain rule: each move is the first legal leap
 * that comes one move nearer. */
#include "check.h"
#include "solve/solver.h"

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

/* `table` may be NULL. The solver answers as `fallback` says. */
static void check_every_source(const knight_rules *rules, const knight_query *query,
                               const knight_table *table, enum fallback fallback) {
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

    const struct plan plan = {*rules, .maze.board = query->board, .fallback = fallback};
    const struct solver solver = {.plan = &plan};
    const struct queries asked = {query, .count = 1};
    if (length > 1) CHECK_EQUAL(solver_route(&solver, asked, length - 1, &solved), KNIGHT_NO_ROOM);
    CHECK(solver_route(&solver, asked, length, &solved) == KNIGHT_OK &&
          is_same_route(&expected, solved.data, squares_in(&solved).count));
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
            check_every_source(&rules, &query, table, table ? SEARCH_ONLY : KING_CLOSED_FORM);
        }
        knight_close(table);
    }
}

static void routes_in_mazes_of_each_density_follow_the_plain_rule(void) {
    static const int32_t percents[] = {1, 5, 15, 25, 35, 50};
    struct random random = {32};
    for (size_t round = 0; round < 2 * COUNT_OF(pieces) * COUNT_OF(percents); round++) {
        const knight_board board = round % 2 ? (knight_board){44, 35} : (knight_board){6, 90};
        struct buffer holes = random_holes(&random, board, percents[round / 2 / COUNT_OF(pieces)]);
        const knight_rules rules = rules_with(pieces[round / 2 % COUNT_OF(pieces)], &holes);
        knight_table *table = make_maze(&rules, board, 1);
        set_case(phrase("in round %zu", round));
        for (int32_t i = 0; i < 60; i++) {
            const knight_query query = random_query(&random, board);
            if (!is_hole_of(&rules, query.from) && !is_hole_of(&rules, query.to))
                check_every_source(&rules, &query, table, SEARCH_ONLY);
        }
        knight_close(table);
        buffer_free(&holes);
    }
}

void route_tests(void) {
    RUN(routes_on_narrow_and_wide_boards_follow_the_plain_rule);
    RUN(routes_in_mazes_of_each_density_follow_the_plain_rule);
}
