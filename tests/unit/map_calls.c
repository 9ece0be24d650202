/* knight_map_step and knight_map_closest, against the reference search. */
#include "check.h"

static const knight_piece pieces[] = {
    {KNIGHT_LEAPER, 1, 2}, {KNIGHT_KING, 0, 0},  {KNIGHT_LEAPER, 0, 1},     {KNIGHT_LEAPER, 2, 2},
    {KNIGHT_LEAPER, 4, 3}, {KNIGHT_GRID8, 0, 0}, {KNIGHT_GRID8_LOOSE, 0, 0}};

/* A random maze with at least one open square, which is `open`. */
struct level {
    knight_board board;
    size_t area;
    struct buffer holes;
    knight_rules rules;
    knight_square open;
};

static struct level random_level(struct random *random, int32_t round) {
    struct level level = {.board = {1 + round % 13, 1 + round % 11}};
    level.area = board_area(level.board);
    level.open = random_square(random, level.board);
    do {
        buffer_free(&level.holes);
        level.holes = random_holes(random, level.board, round % 4 * 18);
        level.rules = rules_with(pieces[(size_t)round % COUNT_OF(pieces)], &level.holes);
    } while (is_hole_of(&level.rules, level.open));
    set_case(phrase("in round %d", round));
    return level;
}

static void a_step_along_a_map_is_the_tables_next_square(void) {
    struct random random = {1};
    for (int32_t round = 0; round < 400; round++) {
        struct level level = random_level(&random, round);
        knight_table *table = make_maze(&level.rules, level.board, 1);
        int32_t *map = reference_map(&level.rules, level.board, level.open), moves = 0;
        for (size_t i = 0; i < level.area; i++) {
            const knight_query query = {level.board, square_at(level.board, i), level.open};
            knight_square next = {0, 0}, expected = {0, 0};
            CHECK_EQUAL(
                knight_map_step(level.rules.piece, level.board, map, level.area, query.from, &next),
                knight_next_square(table, &query, &expected, &moves));
            CHECK(same_square(next, expected));
        }
        free(map);
        knight_close(table);
        buffer_free(&level.holes);
    }
}

static void a_step_towards_several_goals_is_legal_and_one_move_nearer(void) {
    struct random random = {2};
    for (int32_t round = 0; round < 400; round++) {
        struct level level = random_level(&random, round);
        const knight_square goals[] = {level.open, random_square(&random, level.board)};
        const size_t count = is_hole_of(&level.rules, goals[1]) ? 1 : 2;
        int32_t *map = allocate(level.area, sizeof *map);
        knight_search_nearest_map(&level.rules, level.board, goals, count, map, level.area);
        for (size_t i = 0; i < level.area; i++) {
            knight_square at = square_at(level.board, i), next = at;
            for (int32_t left = map[i]; left > 0; left--, at = next) {
                CHECK_EQUAL(
                    knight_map_step(level.rules.piece, level.board, map, level.area, at, &next),
                    KNIGHT_OK);
                CHECK(is_move(&level.rules, at, next) && !is_hole_of(&level.rules, next));
            }
            CHECK(map[i] < 0 || same_square(at, goals[0]) || same_square(at, goals[count - 1]));
        }
        free(map);
        buffer_free(&level.holes);
    }
}

static void the_closest_square_is_the_best_of_all_that_can_be_reached(void) {
    struct random random = {3};
    for (int32_t round = 0; round < 400; round++) {
        struct level level = random_level(&random, round);
        int32_t *map = reference_map(&level.rules, level.board, level.open);
        for (size_t i = 0; i < level.area; i++) {
            const knight_square goal = square_at(level.board, i);
            knight_square closest = {-1, -1};
            CHECK_EQUAL(knight_map_closest(level.board, map, level.area, goal, &closest),
                        KNIGHT_OK);
            CHECK(same_square(closest, reference_closest(level.board, map, &goal, 1)));
        }
        free(map);
        buffer_free(&level.holes);
    }
}

/* The map has exactly its size, so that a sanitizer sees any read outside it. */
static void a_map_of_nonsense_gets_a_status(void) {
    static const int32_t values[] = {INT32_MIN, -3, -2, -1, 0, 1, 2, 3, INT32_MAX - 1, INT32_MAX};
    struct random random = {4};
    for (int32_t round = 0; round < 3000; round++) {
        const knight_board board = {1 + round % 5, 1 + round % 7};
        const size_t area = board_area(board);
        const knight_square from = random_square(&random, board);
        int32_t *map = allocate(area, sizeof *map);
        for (size_t i = 0; i < area; i++)
            map[i] = values[random_below(&random, COUNT_OF(values))];
        const int32_t moves = map[square_index(board, from)];
        knight_square next = {-1, -1};
        const knight_status status =
            knight_map_step(pieces[round / 35 % 7], board, map, area, from, &next);
        if (status == KNIGHT_OK)
            CHECK(on_board(board, next) && moves >= -1 &&
                  map[square_index(board, next)] == moves - (moves > 0));
        else
            CHECK_EQUAL(status, moves == KNIGHT_HOLE ? KNIGHT_BAD_HOLE : KNIGHT_DAMAGED);
        if (knight_map_closest(board, map, area, from, &next) != KNIGHT_DAMAGED)
            CHECK(on_board(board, next) && map[square_index(board, next)] >= 0);
        free(map);
    }
}

static void calls_on_a_map_check_their_arguments(void) {
    const knight_board board = {2, 1};
    const int32_t map[] = {KNIGHT_UNREACHABLE, KNIGHT_HOLE};
    knight_square at = {0, 0}, out;
    CHECK_EQUAL(knight_map_closest(board, map, 2, at, &out), KNIGHT_DAMAGED);
    CHECK_EQUAL(knight_map_closest(board, map, 1, at, &out), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_map_closest(board, NULL, 2, at, &out), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_map_closest(board, map, 2, at, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_map_closest(board, map, 2, (knight_square){2, 0}, &out), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_map_closest((knight_board){4097, 1}, map, 2, at, &out), KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_map_step(THE_KING, board, map, 1, at, &out), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_map_step(LEAPER(0, 0), board, map, 2, at, &out), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(knight_map_step(THE_KING, board, map, 2, (knight_square){0, -1}, &out),
                KNIGHT_BAD_SQUARE);
    CHECK(strstr(knight_strerror(KNIGHT_DAMAGED), "map") != NULL);
    CHECK(knight_map_step(THE_KING, board, map, 2, at, &at) == KNIGHT_OK && at.x == 0);
}

void map_call_tests(void) {
    RUN(a_step_along_a_map_is_the_tables_next_square);
    RUN(a_step_towards_several_goals_is_legal_and_one_move_nearer);
    RUN(the_closest_square_is_the_best_of_all_that_can_be_reached);
    RUN(a_map_of_nonsense_gets_a_status);
    RUN(calls_on_a_map_check_their_arguments);
}
