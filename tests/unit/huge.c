/* The closed forms on boards that are too large to search. */
#include "check.h"

static int32_t huge_distance(knight_query query) {
    int32_t moves = 0;
    CHECK_EQUAL(knight_huge_distance(&query, &moves), KNIGHT_OK);
    return moves;
}

static knight_square from_corner(knight_board board, int32_t corner, knight_square square) {
    return (knight_square){corner & 1 ? board.width - 1 - square.x : square.x,
                           corner & 2 ? board.height - 1 - square.y : square.y};
}

static void check_closed_form(knight_board board, knight_square from) {
    int32_t *truth = reference_map(&(knight_rules){.piece = THE_KNIGHT}, board, from);
    set_case(phrase("on %s from %d,%d", board_name(board).text, from.x, from.y));
    for (size_t to = 0; to < board_area(board); to++)
        CHECK_EQUAL(huge_distance((knight_query){board, from, square_at(board, to)}), truth[to]);
    free(truth);
}

/* Every start of the narrowest strips is tried, and those near the corners of other boards. */
static void the_knights_closed_form_equals_a_search(void) {
    static const knight_board boards[] = {{301, 5}, {5, 302}, {301, 6}, {7, 303}, {301, 301}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        const knight_board starts = i < 2   ? boards[i]
                                    : i < 4 ? (knight_board){6, 6}
                                            : (knight_board){3, 3};
        for (size_t start = 0; start < board_area(starts); start++)
            check_closed_form(boards[i], from_corner(boards[i], i < 2 ? 0 : (int32_t)start % 4,
                                                     square_at(starts, start)));
    }
}

/* Near a corner, and in the middle, a large board is like a small one. */
static void huge_and_infinite_boards_equal_a_search_nearby(void) {
    enum { NEAR = 8, SIDE = KNIGHT_MAX_KING_SIDE, MIDDLE = 12 };
    const knight_board small = {32, 32}, near = {NEAR, NEAR}, largest = {SIDE, SIDE};
    const knight_rules knight = {.piece = THE_KNIGHT};
    for (size_t pair = 0; pair < NEAR * NEAR * NEAR * NEAR; pair++) {
        const knight_square from = square_at(near, pair % (NEAR * NEAR)),
                            to = square_at(near, pair / (NEAR * NEAR)), shift = {MIDDLE, MIDDLE};
        const int32_t truth = reference_distance(&knight, &(knight_query){small, from, to});
        for (int32_t corner = 0; corner < 4; corner++)
            CHECK_EQUAL(huge_distance((knight_query){largest, from_corner(largest, corner, from),
                                                     from_corner(largest, corner, to)}),
                        truth);
        CHECK_EQUAL(huge_distance((knight_query){{KNIGHT_INFINITE, KNIGHT_INFINITE}, from, to}),
                    reference_distance(&knight, &(knight_query){small, after_move(from, shift),
                                                                after_move(to, shift)}));
    }
}

static void the_closed_forms_keep_their_limits(void) {
    enum { SIDE = KNIGHT_MAX_KING_SIDE };
    knight_query query = {{KNIGHT_INFINITE, KNIGHT_INFINITE}, {-SIDE, -SIDE}, {SIDE, SIDE}};
    int32_t moves = 0;
    CHECK_EQUAL(huge_distance(query), 1333333334);
    CHECK(knight_king_distance(&query, &(knight_square){0, 0}, &moves) == KNIGHT_OK &&
          moves == 2 * SIDE + 1);
    query.to.x++;
    CHECK_EQUAL(knight_huge_distance(&query, &moves), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_huge_distance(&query, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {300, 300}}, &moves),
                KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {4096, 4}}, &moves),
                KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {4097, 4}}, &moves),
                KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {4097, 5}}, &moves), KNIGHT_OK);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {SIDE + 1, 5}}, &moves),
                KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {KNIGHT_INFINITE, 5}}, &moves),
                KNIGHT_BAD_BOARD);
}

void huge_tests(void) {
    RUN(the_knights_closed_form_equals_a_search);
    RUN(huge_and_infinite_boards_equal_a_search_nearby);
    RUN(the_closed_forms_keep_their_limits);
}
