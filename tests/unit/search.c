/* The search by bits, against the tests' own search. */
#include "check.h"
#include "search/wave.h"
#include "util/queue_search.h"

static void check_query_by_terrain(const knight_terrain *terrain, const knight_rules *rules,
                                   const knight_query *query, int32_t expected) {
    const size_t area = board_area(query->board);
    int32_t moves = 0;
    CHECK_EQUAL(knight_terrain_distance(terrain, query, &moves), KNIGHT_OK);
    CHECK_EQUAL(moves, expected);
    CHECK(knight_search_distance(rules, query, &moves) == KNIGHT_OK && moves == expected);
    knight_square *route = allocate(area, sizeof *route);
    size_t length = 0;
    CHECK_EQUAL(knight_terrain_route(terrain, query, route, area, &length), KNIGHT_OK);
    CHECK_EQUAL(length, expected + 1);
    for (size_t i = 1; i < length; i++)
        CHECK(is_move(rules, route[i - 1], route[i]));
    free(route);
}

/* Checks the map from one goal, and some queries that end there. */
static void check_board(struct random *random, const knight_rules *rules, knight_board board,
                        knight_square goal) {
    const size_t area = board_area(board);
    int32_t *expected = reference_map(rules, board, goal), *map = allocate(area, sizeof *map);
    knight_terrain *terrain = NULL;
    CHECK_EQUAL(knight_terrain_new(rules, board, &terrain), KNIGHT_OK);
    CHECK_EQUAL(knight_terrain_map(terrain, NULL, 0, map, area), KNIGHT_OK);
    CHECK(knight__queue_map(&terrain->piece, map, board, goal, map) == KNIGHT_OK &&
          memcmp(map, expected, area * sizeof *map) == 0);
    FOR_EACH_LEVEL (level) {
        memset(map, 0x55, area * sizeof *map);
        CHECK(knight_terrain_map(terrain, &goal, 1, map, area) == KNIGHT_OK &&
              memcmp(map, expected, area * sizeof *map) == 0);
        for (int32_t i = 0; i < 4; i++) {
            const knight_query query = {board, random_square(random, board), goal};
            const int32_t moves = expected[square_index(board, query.from)];
            if (moves != KNIGHT_HOLE) check_query_by_terrain(terrain, rules, &query, moves);
        }
    }
    knight_terrain_free(terrain);
    free(map);
    free(expected);
}

static void check_random_board(struct random *random, knight_piece piece, knight_board board,
                               int32_t percent) {
    struct buffer holes = random_holes(random, board, percent);
    const knight_rules rules = rules_with(piece, &holes);
    set_case(phrase("piece %d,%d,%d on %s with %d%% holes", piece.kind, piece.a, piece.b,
                    board_name(board).text, percent));
    for (int32_t tries = 0; tries < 20; tries++) {
        const knight_square goal = random_square(random, board);
        if (is_hole_of(&rules, goal)) continue;
        check_board(random, &rules, board, goal);
        break;
    }
    buffer_free(&holes);
}

static const knight_piece short_pieces[] = {{KNIGHT_LEAPER, 1, 2},       {KNIGHT_LEAPER, 0, 1},
                                            {KNIGHT_LEAPER, 4, 1},       {KNIGHT_LEAPER, 2, 2},
                                            {.kind = KNIGHT_KING},       {.kind = KNIGHT_GRID8},
                                            {.kind = KNIGHT_GRID8_LOOSE}};

static void bits_agree_with_the_reference_about_each_multiple_of_16(void) {
    static const int32_t sides[] = {1, 2, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65};
    struct random random = {41};
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        const knight_board board = {sides[i / COUNT_OF(sides)], sides[i % COUNT_OF(sides)]};
        for (size_t piece = i % 2; piece < COUNT_OF(short_pieces); piece += 2)
            check_random_board(&random, short_pieces[piece], board, 10 * random_below(&random, 4));
    }
}

static void bits_agree_with_the_reference_at_every_density(void) {
    struct random random = {42};
    for (int32_t percent = 0; percent < 100; percent += 5)
        for (size_t piece = 0; piece < COUNT_OF(short_pieces); piece++)
            check_random_board(&random, short_pieces[piece], (knight_board){50, 37}, percent);
}

static void bits_agree_with_the_reference_for_every_length_of_leap(void) {
    struct random random = {43};
    for (int32_t b = 1; b <= KNIGHT_MAX_LEAP; b++) {
        const int32_t legs[] = {0, b - 1, b, random_below(&random, b)};
        for (size_t i = 0; i < COUNT_OF(legs); i++) {
            const knight_board board = {2 * b + random_below(&random, 40),
                                        2 * b + random_below(&random, 40)};
            check_random_board(&random, LEAPER(legs[i], b), board, (int32_t)i % 2);
        }
    }
}

/* A set of tiles has several words for each strip of these boards. */
static void bits_agree_with_the_reference_on_tall_boards(void) {
    static const knight_board boards[] = {{40, 1024}, {40, 1025}, {33, 2100}, {1100, 30}};
    struct random random = {44};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        check_random_board(&random, THE_KNIGHT, boards[i], 0);
        check_random_board(&random, THE_KING, boards[i], 0);
        check_random_board(&random, LEAPER(5, 18), boards[i], 0);
    }
}

/* Returns the level at which a wave from (0, 0) is spent, or 0 if it ends without that. */
static int32_t level_when_spent(const knight_rules *rules, knight_board board) {
    knight_terrain *terrain = NULL;
    struct wave wave;
    if (knight_terrain_new(rules, board, &terrain) != KNIGHT_OK ||
        !knight__begin_wave(&wave, terrain, FORWARDS, WITH_LEVELS))
        abort();
    knight__add_origin(&wave, (knight_square){0, 0});
    while (wave.active_count > 0 && !is_spent(&wave))
        knight__advance_wave(&wave, NULL);
    end_wave(&wave);
    knight_terrain_free(terrain);
    return wave.active_count > 0 ? wave.level : 0;
}

/* The top rows are open ground, and a corridor winds through the rest. */
static void the_queue_takes_over_in_a_corridor_and_not_before(void) {
    const knight_board board = {70, 90};
    struct buffer holes = {0};
    for (knight_square at = {0, 41}; at.y < board.height; at.y += 2)
        for (at.x = at.y % 4 == 1; at.x < board.width - (at.y % 4 != 1); at.x++)
            append(&holes, &at, sizeof at);
    struct random random = {45};
    for (size_t i = 0; i < COUNT_OF(short_pieces); i++) {
        const knight_rules rules = rules_with(short_pieces[i], &holes);
        set_case(phrase("for piece %zu", i));
        check_board(&random, &rules, board, (knight_square){0, 0});
        check_board(&random, &rules, board, (knight_square){30, 88});
    }
    const knight_rules grid8 = rules_with((knight_piece){.kind = KNIGHT_GRID8}, &holes);
    CHECK(level_when_spent(&grid8, board) > board.width);
    CHECK_EQUAL(level_when_spent(&(knight_rules){.piece = THE_KNIGHT}, board), 0);
    buffer_free(&holes);
}

static void a_terrain_checks_its_arguments(void) {
    const knight_board board = {5, 4};
    const knight_square hole = {1, 1}, off = {5, 0};
    const knight_rules rules = {THE_KNIGHT, &hole, 1};
    knight_terrain *terrain = NULL;
    CHECK_EQUAL(knight_terrain_new(&rules, board, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_new(NULL, board, &terrain), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_new(&rules, (knight_board){0, 4}, &terrain), KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_terrain_new(&(knight_rules){THE_KNIGHT, &off, 1}, board, &terrain),
                KNIGHT_BAD_HOLE);
    CHECK(!terrain && knight_terrain_new(&rules, board, &terrain) == KNIGHT_OK);

    const knight_query good = {board, {0, 0}, {1, 2}};
    int32_t map[20];
    size_t length = 0;
    CHECK_EQUAL(knight_terrain_distance(NULL, &good, map), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_distance(terrain, NULL, map), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_distance(terrain, &good, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_distance(terrain, &(knight_query){.board = {4, 5}}, map),
                KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_terrain_distance(terrain, &(knight_query){board, hole, {0, 0}}, map),
                KNIGHT_BAD_HOLE);
    CHECK_EQUAL(
        knight_terrain_route(terrain, &(knight_query){board, {0, 0}, hole}, NULL, 0, &length),
        KNIGHT_BAD_HOLE);
    CHECK(knight_terrain_route(terrain, &good, NULL, 0, &length) == KNIGHT_NO_ROOM && length == 2);
    CHECK_EQUAL(knight_terrain_map(NULL, &good.to, 1, map, 20), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_map(terrain, &good.to, 1, map, 19), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_terrain_map(terrain, &off, 1, map, 20), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_terrain_map(terrain, &hole, 1, map, 20), KNIGHT_BAD_HOLE);
    knight_terrain_free(terrain);
    knight_terrain_free(NULL);
}

static void a_hole_off_a_large_board_is_refused_by_each_call(void) {
    enum { SIDE = 20 };
    const knight_query query = {{SIDE, SIDE}, {0, 0}, {1, 2}};
    const knight_rules rules = {THE_KNIGHT, &(knight_square){3, SIDE}, 1};
    int32_t map[SIDE * SIDE];
    CHECK_EQUAL(knight_search_distance(&rules, &query, map), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(knight_search_route(&rules, &query, NULL, 0, &(size_t){0}), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(knight_search_map(&rules, query.board, query.from, map, COUNT_OF(map)),
                KNIGHT_BAD_HOLE);
}

void search_tests(void) {
    RUN(bits_agree_with_the_reference_about_each_multiple_of_16);
    RUN(bits_agree_with_the_reference_at_every_density);
    RUN(bits_agree_with_the_reference_for_every_length_of_leap);
    RUN(bits_agree_with_the_reference_on_tall_boards);
    RUN(the_queue_takes_over_in_a_corridor_and_not_before);
    RUN(a_terrain_checks_its_arguments);
    RUN(a_hole_off_a_large_board_is_refused_by_each_call);
}
