/* knight_search_within, against the reference search. */
#include "check.h"

/* The start is no hole in `rules`, whatever `holes` says. */
static void check_within(const knight_rules *rules, knight_board board, const uint8_t *holes,
                         knight_square from, int32_t most) {
    const size_t area = board_area(board);
    int32_t *map = reference_map(rules, board, from);
    size_t expected = 0, count = 0;
    for (size_t i = 0; i < area; i++)
        expected += map[i] >= 0 && map[i] <= most;
    CHECK_EQUAL(knight_search_within(rules->piece, board, holes, from, most, NULL, 0, &count),
                KNIGHT_NO_ROOM);
    CHECK_EQUAL(count, expected);

    /* Each array has exactly its capacity, so that a sanitizer sees any write past it. */
    const size_t capacities[] = {expected - 1, expected, area};
    knight_reached *reached = NULL;
    for (size_t i = 0; i < COUNT_OF(capacities); i++) {
        free(reached);
        reached = allocate(capacities[i], sizeof *reached);
        count = 0;
        CHECK_EQUAL(knight_search_within(rules->piece, board, holes, from, most, reached,
                                         capacities[i], &count),
                    i == 0 ? KNIGHT_NO_ROOM : KNIGHT_OK);
        CHECK(count == expected &&
              (i == 0 ||
               reached[count - 1].moves == map[square_index(board, reached[count - 1].square)]));
    }
    CHECK(same_square(reached[0].square, from) && reached[0].moves == 0 && reached[0].before == -1);
    for (size_t i = 1; i < count; i++) {
        const knight_reached at = reached[i];
        if (!CHECK(on_board(board, at.square) && at.before >= 0 && (size_t)at.before < i)) break;
        CHECK_EQUAL(at.moves, map[square_index(board, at.square)]);
        CHECK(at.moves >= reached[i - 1].moves && at.moves <= most &&
              reached[at.before].moves == at.moves - 1);
        CHECK(is_move(rules, reached[at.before].square, at.square));
        map[square_index(board, at.square)] = KNIGHT_HOLE; /* A second listing would now fail. */
    }
    free(reached);
    free(map);
}

static void the_squares_within_k_moves_are_those_of_the_reference(void) {
    static const knight_piece pieces[] = {{KNIGHT_LEAPER, 1, 2},   {KNIGHT_LEAPER, 1, 0},
                                          {KNIGHT_LEAPER, 2, 2},   {KNIGHT_LEAPER, 3, 8},
                                          {KNIGHT_LEAPER, 63, 64}, {.kind = KNIGHT_KING},
                                          {.kind = KNIGHT_GRID8},  {.kind = KNIGHT_GRID8_LOOSE}};
    static const int32_t limits[] = {0, 1, 2, 3, 6, 40, INT32_MAX};
    for (int32_t round = 0; round < 3000; round++) {
        struct random random = {(uint64_t)round};
        const knight_square size = random_square(&random, (knight_board){30, 20});
        const knight_board board = {1 + size.x, 1 + size.y};
        const knight_square from = random_square(&random, board);
        const int32_t percent = round % 5 * 10;
        uint8_t *holes = allocate(board_area(board), 1);
        struct buffer listed = {0};
        for (size_t i = 0; i < board_area(board); i++) {
            const knight_square at = square_at(board, i);
            if (random_below(&random, 100) < percent)
                holes[i] = (uint8_t)(1 + random_below(&random, 255));
            if (holes[i] && !same_square(at, from)) append(&listed, &at, sizeof at);
        }
        const knight_rules rules = rules_with(pieces[(size_t)round % COUNT_OF(pieces)], &listed);
        set_case(phrase("in round %d", round));
        check_within(&rules, board, percent > 0 ? holes : NULL, from,
                     limits[(size_t)round % COUNT_OF(limits)]);
        buffer_free(&listed);
        free(holes);
    }
}

static void a_wrong_question_about_k_moves_is_refused(void) {
    const knight_board board = {8, 8};
    const knight_square corner = {0, 0};
    knight_reached one;
    size_t count = 0;
    CHECK_EQUAL(knight_search_within(THE_KNIGHT, board, NULL, corner, -1, &one, 1, &count),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_search_within(THE_KNIGHT, board, NULL, corner, 0, NULL, 1, &count),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_search_within(THE_KNIGHT, board, NULL, corner, 0, &one, 1, NULL),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(
        knight_search_within((knight_piece){.kind = 4}, board, NULL, corner, 0, &one, 1, &count),
        KNIGHT_BAD_PIECE);
    CHECK_EQUAL(
        knight_search_within(THE_KNIGHT, (knight_board){4097, 1}, NULL, corner, 0, &one, 1, &count),
        KNIGHT_BAD_BOARD);
    CHECK_EQUAL(
        knight_search_within(THE_KNIGHT, board, NULL, (knight_square){8, 0}, 0, &one, 1, &count),
        KNIGHT_BAD_SQUARE);
}

void within_tests(void) {
    RUN(the_squares_within_k_moves_are_those_of_the_reference);
    RUN(a_wrong_question_about_k_moves_is_refused);
}
