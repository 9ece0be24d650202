/* The closed forms on boards that are too large to search. */
#include "huge.h"
#include "check.h"

static void the_knights_closed_form_equals_a_search_on_rectangles(void) {
    for (int32_t size = 0; size < 12 * 20; size++) {
        const knight_board board = {5 + size % 20, 5 + size / 20};
        set_case(board_name(board));
        for (size_t from = 0; from < board_area(board); from++) {
            int32_t *truth =
                reference_map(&(knight_rules){.piece = THE_KNIGHT}, board, square_at(board, from));
            for (size_t to = 0; to < board_area(board); to++)
                CHECK_EQUAL(knight__closed_form(&(knight_query){board, square_at(board, from),
                                                                square_at(board, to)}),
                            truth[to]);
            free(truth);
        }
    }
}

static int32_t huge_distance(knight_query query) {
    int32_t moves = 0;
    CHECK_EQUAL(knight_huge_distance(&query, &moves), KNIGHT_OK);
    return moves;
}

static knight_square from_corner(knight_board board, int32_t corner, knight_square square) {
    return (knight_square){corner & 1 ? board.width - 1 - square.x : square.x,
                           corner & 2 ? board.height - 1 - square.y : square.y};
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
    CHECK_EQUAL(knight_huge_distance(&(knight_query){.board = {4096, 4096}}, &moves),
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
    RUN(the_knights_closed_form_equals_a_search_on_rectangles);
    RUN(huge_and_infinite_boards_equal_a_search_nearby);
    RUN(the_closed_forms_keep_their_limits);
}
