/* The king's closed form against the reference search. */
#include "check.h"

/* Returns the number of cases: every start, goal and hole that are three different squares. */
static int64_t check_board(knight_board board) {
    const int32_t area = (int32_t)board_area(board);
    int64_t cases = 0;
    for (int32_t pair = 0; pair < area * area; pair++) {
        const knight_square from = {pair % board.width, pair % area / board.width};
        const knight_square hole = {pair / area % board.width, pair / area / board.width};
        if (same_square(from, hole)) continue;
        int32_t *truth = reference_map(&(knight_rules){THE_KING, &hole, 1}, board, from), moves[64];
        knight_king_query queries[64];
        size_t count = 0;
        for (int32_t to = 0; to < area; to++)
            if (truth[to] != KNIGHT_HOLE)
                queries[count++] =
                    (knight_king_query){{board, from, {to % board.width, to / board.width}}, hole};
        FOR_EACH_LEVEL (level) {
            CHECK_EQUAL(knight_king_distances(queries, count, moves, NULL), KNIGHT_OK);
            for (size_t i = 0; i < count; i++)
                CHECK_EQUAL(moves[i], truth[square_index(board, queries[i].query.to)]);
        }
        cases += (int64_t)count - 1;
        free(truth);
    }
    return cases;
}

static void all_249984_king_cases_equal_a_search(void) {
    CHECK_EQUAL(check_board((knight_board){8, 8}), 249984);
}

static void the_king_is_right_on_narrow_boards(void) {
    for (int32_t across = 1; across <= 4; across++) {
        for (int32_t along = 1; along <= 12; along++) {
            check_board((knight_board){across, along});
            check_board((knight_board){along, across});
        }
    }
}

static void the_king_takes_a_side_of_a_billion(void) {
    enum { SIDE = KNIGHT_MAX_KING_SIDE };
    const knight_query query = {{SIDE, SIDE}, {0, SIDE - 1}, {SIDE - 1, 0}};
    int32_t moves = 0;
    CHECK(knight_king_distance(&query, NULL, &moves) == KNIGHT_OK && moves == SIDE - 1);
    CHECK(knight_king_distance(&query, &(knight_square){5, SIDE - 6}, &moves) == KNIGHT_OK &&
          moves == SIDE);
    CHECK_EQUAL(knight_king_distance(&(knight_query){.board = {SIDE + 1, 1}}, NULL, &moves),
                KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_king_distance(NULL, NULL, &moves), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_king_distance(&query, NULL, NULL), KNIGHT_BAD_ARGUMENT);
}

static void king_batches_stop_at_a_bad_hole(void) {
    static const knight_square holes[] = {{1, 2}, {6, 4}, {8, 0}, {0, -1}};
    enum { COUNT = 20 };
    for (size_t i = 0; i < COUNT_OF(holes) * COUNT; i++) {
        knight_king_query queries[COUNT];
        int32_t moves[COUNT];
        for (size_t j = 0; j < COUNT; j++)
            queries[j] =
                (knight_king_query){{{8, 8}, {1, 2}, {6, 4}},
                                    j == i % COUNT ? holes[i / COUNT] : (knight_square){0, 0}};
        size_t answered = 0;
        CHECK_EQUAL(knight_king_distances(queries, COUNT, moves, &answered), KNIGHT_BAD_HOLE);
        CHECK_EQUAL(answered, i % COUNT);
    }
}

void king_tests(void) {
    RUN(all_249984_king_cases_equal_a_search);
    RUN(the_king_is_right_on_narrow_boards);
    RUN(the_king_takes_a_side_of_a_billion);
    RUN(king_batches_stop_at_a_bad_hole);
}
