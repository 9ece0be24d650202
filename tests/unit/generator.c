/* Generated tables against the reference search. */
#include "check.h"
#include "generate/plain/search.h"
#include "generate/plain/table_writer.h"
#include "table/table.h"

/* Every goal from one start, as a map and as a group of queries. */
static void check_start(const knight_table *table, knight_board board, knight_square from) {
    const size_t area = board_area(board);
    knight_rules rules = {.hole_count = 0};
    CHECK_EQUAL(knight_table_piece(table, &rules.piece), KNIGHT_OK);
    int32_t *truth = reference_map(&rules, board, from), *moves = allocate(area, sizeof *moves);
    knight_query *queries = allocate(area, sizeof *queries);
    for (int32_t i = 0; i < (int32_t)area; i++)
        queries[i] = (knight_query){board, from, {i % board.width, i / board.width}};

    const bool same = knight_map(table, board, from, moves, area) == KNIGHT_OK &&
                      memcmp(moves, truth, area * sizeof *moves) == 0 &&
                      knight_distances(table, queries, area, moves, NULL) == KNIGHT_OK &&
                      memcmp(moves, truth, area * sizeof *moves) == 0;
    if (!same)
        set_case(phrase("for %s on %s from %d,%d", kind_name(rules.piece).text,
                        board_name(board).text, from.x, from.y));
    CHECK(same);
    free(queries);
    free(moves);
    free(truth);
}

static void check_every_pair(const knight_table *table, knight_board board) {
    for (int32_t y = 0; y < board.height; y++)
        for (int32_t x = 0; x < board.width; x++)
            check_start(table, board, (knight_square){x, y});
}

static void check_some_starts(const knight_table *table, knight_board board,
                              struct random *random) {
    const knight_board corner = {min32(board.width, 6), min32(board.height, 6)};
    check_start(table, board, (knight_square){board.width - 1, 0});
    check_start(table, board, random_square(random, corner));
    check_start(table, board, random_square(random, board));
    check_start(table, transposed_board(board), random_square(random, transposed_board(board)));
}

static void check_knight(const knight_table *table) {
    /* A quarter of 128 or 256 fills its words of lanes exactly. */
    static const int32_t sides[] = {21, 63, 64, 127, 128, 129, 130, 255, 256, 257, 258, 299, 300};
    struct random random = {1};
    for (int32_t side = 4; side <= 20; side++)
        check_every_pair(table, (knight_board){side, side});
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const knight_board board = {sides[i], sides[i]};
        check_some_starts(table, board, &random);
        for (int32_t x = 63; x <= 64 && x < board.width; x++)
            check_start(table, board, (knight_square){x, 127 % board.height});
    }
}

static int32_t distance(const knight_table *table, knight_query query) {
    int32_t moves = 0;
    CHECK_EQUAL(knight_distance(table, &query, &moves), KNIGHT_OK);
    return moves;
}

static void the_knights_table_is_right_plain_and_inflated(void) {
    knight_table *knight = make_table(THE_KNIGHT, "4-300");
    struct buffer packed = gzip_table(knight);
    knight_table *inflated = NULL;
    CHECK(knight->content.size <= 256000 && packed.size <= 8000);
    check_knight(knight);
    if (CHECK_EQUAL(knight_open_memory(packed.data, packed.size, &inflated), KNIGHT_OK))
        check_knight(inflated);

    CHECK_EQUAL(distance(knight, (knight_query){{4, 4}, {0, 0}, {3, 0}}), 5);
    for (int32_t n = 4; n <= 300; n++) {
        CHECK_EQUAL(distance(knight, (knight_query){{n, n}, {0, 0}, {1, 1}}), 4);
        CHECK_EQUAL(distance(knight, (knight_query){{n, n}, {n - 2, 1}, {n - 1, 0}}), 4);
    }
    knight_close(inflated);
    buffer_free(&packed);
    knight_close(knight);
}

static void every_leaper_to_5_5_is_right_on_every_board_to_12(void) {
    for (int32_t b = 1; b <= 5; b++) {
        for (int32_t a = 0; a <= b; a++) {
            knight_table *leaper = make_table(LEAPER(a, b), "1-12x1-12");
            for (int32_t size = 0; size < 12 * 12; size++)
                check_every_pair(leaper, (knight_board){1 + size % 12, 1 + size / 12});
            knight_close(leaper);
        }
    }
}

static void seeded_leapers_are_right_on_larger_boards_and_strips(void) {
    struct random random = {2};
    for (int32_t round = 0; round < 24; round++) {
        const int32_t b = 2 + random_below(&random, round % 8 == 0 ? 63 : 10);
        const int32_t side = 13 + random_below(&random, 60),
                      across = 1 + random_below(&random, 2 * b);
        const int32_t along = 100 + random_below(&random, b > 12 ? 20 : 400);
        knight_table *leaper = make_table(
            LEAPER(random_below(&random, b + 1), b),
            phrase("%d-%d,%dx%d,%dx%d", side, side + 1, side, side + 9, across, along).text);
        for (knight_board board = {0, 0}; next_board(leaper, &board);)
            check_some_starts(leaper, board, &random);
        knight_close(leaper);
    }
}

static void distances_pass_255(void) {
    knight_table *knight = make_table(THE_KNIGHT, "3x4096,2x4096,600");
    struct random random = {3};
    for (knight_board board = {0, 0}; next_board(knight, &board);)
        check_some_starts(knight, board, &random);
    CHECK_EQUAL(distance(knight, (knight_query){{600, 600}, {0, 0}, {599, 599}}), 400);
    knight_close(knight);
}

static void the_bytes_do_not_depend_on_threads_or_batches(void) {
    static const knight_square leaps[] = {{1, 2}, {2, 3}, {1, 3}, {2, 7}, {0, 2}};
    const char *sizes = "1-14x1-14,31-33,5x140,134";
    for (size_t i = 0; i < COUNT_OF(leaps); i++) {
        const knight_piece piece = LEAPER(leaps[i].x, leaps[i].y);
        set_case(kind_name(piece));
        knight_table *expected = make_table_with(piece, sizes, 1, USUAL_LIMITS);
        check_same_bytes(expected, make_table_with(piece, sizes, 7, USUAL_LIMITS));
        check_same_bytes(
            expected, make_table_with(piece, sizes, 2, (struct search_limits){16000, 999, true}));
        knight_close(expected);

        /* With no lane sets at all, a group shrinks until it needs none. */
        expected = make_table(piece, "1-14x1-14");
        check_same_bytes(
            expected, make_table_with(piece, "1-14x1-14", 2, (struct search_limits){0, 999, true}));
        knight_close(expected);
    }
}

static void a_table_writer_refuses_to_pass_its_limit(void) {
    knight_table *knight = make_table(THE_KNIGHT, "8");
    const size_t size = (size_t)grid_offsets(knight->grids->head).end;
    struct buffer grid = {(char *)knight->content.owned + knight->content.size - size, size, size};
    struct table_writer writer;
    CHECK_EQUAL(knight__table_writer_begin(&writer, &knight->piece,
                                           (struct board_list){&(knight_board){8, 8}, 1}),
                KNIGHT_OK);
    writer.bytes.size = MAX_TABLE_SIZE - size + 1;
    CHECK_EQUAL(knight__table_writer_add(&writer, &grid), KNIGHT_TOO_LARGE);
    buffer_free(&writer.bytes);
    knight_close(knight);
}

static void a_distance_may_reach_its_limit_but_not_pass_it(void) {
    const knight_leaps wazir = piece_of_kind(THE_WAZIR).leaps;
    CHECK_EQUAL(USUAL_LIMITS.moves, 32766);
    for (int32_t width = 101; width <= 102; width++) {
        knight_table *table = NULL;
        CHECK_EQUAL(knight__make_within((struct search_limits){1 << 20, 100, false}, &wazir,
                                        &(knight_board){width, 1}, 1, NULL, &table),
                    width == 101 ? KNIGHT_OK : KNIGHT_TOO_FAR);
        knight_close(table);
    }
}

static void a_narrow_board_is_the_same_by_any_search_on_any_threads(void) {
    static const struct {
        knight_square leap;
        knight_board board;
        bool by_all_pairs;
    } cases[] = {{{11, 12}, {24, 24}, true},
                 {{11, 12}, {31, 25}, true},
                 {{12, 13}, {33, 27}, true},
                 {{1, 2}, {900, 5}, false},
                 {{1, 9}, {301, 10}, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const knight_piece piece = LEAPER(cases[i].leap.x, cases[i].leap.y);
        const struct piece leaps = piece_of_kind(piece);
        const struct phrase size = board_name(cases[i].board);
        set_case(size);
        CHECK_EQUAL(knight__needs_all_pairs(&leaps, cases[i].board), cases[i].by_all_pairs);
        knight_table *expected =
            make_table_with(piece, size.text, 1, (struct search_limits){1 << 24, 999, true});
        check_some_starts(expected, cases[i].board, &(struct random){i});
        check_same_bytes(expected, make_table_with(piece, size.text, 1, USUAL_LIMITS));
        check_same_bytes(expected, make_table_with(piece, size.text, 5, USUAL_LIMITS));
        check_same_bytes(expected, make_table_with(piece, size.text, 5,
                                                   (struct search_limits){1 << 20, 999, true}));
        knight_close(expected);
    }
}

void generator_tests(void) {
    RUN(a_narrow_board_is_the_same_by_any_search_on_any_threads);
    RUN(a_distance_may_reach_its_limit_but_not_pass_it);
    RUN(the_knights_table_is_right_plain_and_inflated);
    RUN(every_leaper_to_5_5_is_right_on_every_board_to_12);
    RUN(seeded_leapers_are_right_on_larger_boards_and_strips);
    RUN(distances_pass_255);
    RUN(the_bytes_do_not_depend_on_threads_or_batches);
    RUN(a_table_writer_refuses_to_pass_its_limit);
}
