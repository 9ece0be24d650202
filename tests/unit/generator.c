/* Generated tables against the reference search. */
#include "check.h"
#include "generate/search.h"
#include "generate/table_writer.h"
#include "table/histogram.h"
#include "table/table.h"

/* Every goal from one start, as a map and as a group of queries. */
static void check_start(const knight_table *table, knight_board board, knight_square from) {
    const size_t area = board_area(board);
    const knight_rules rules = {.piece = table->piece};
    int32_t *truth = reference_map(&rules, board, from), *moves = allocate(area, sizeof *moves);
    knight_query *queries = allocate(area, sizeof *queries);
    for (int32_t i = 0; i < (int32_t)area; i++)
        queries[i] = (knight_query){board, from, {i % board.width, i / board.width}};

    const bool same = knight_map(table, board, from, moves, area) == KNIGHT_OK &&
                      memcmp(moves, truth, area * sizeof *moves) == 0 &&
                      knight_distances(table, queries, area, moves, NULL) == KNIGHT_OK &&
                      memcmp(moves, truth, area * sizeof *moves) == 0;
    if (!same)
        set_case(phrase("for %s on %s from %d,%d", piece_name(table->piece).text,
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
    struct fixture knight = open_fixture(THE_KNIGHT, "4-300");
    struct buffer packed = gzip_of(knight.bytes.data, knight.bytes.size);
    knight_table *inflated = NULL;
    CHECK(knight.bytes.size <= 256000 && packed.size <= 8000);
    check_knight(knight.table);
    if (CHECK_EQUAL(knight_open_memory(packed.data, packed.size, &inflated), KNIGHT_OK))
        check_knight(inflated);

    CHECK_EQUAL(distance(knight.table, (knight_query){{4, 4}, {0, 0}, {3, 0}}), 5);
    for (int32_t n = 4; n <= 300; n++) {
        CHECK_EQUAL(distance(knight.table, (knight_query){{n, n}, {0, 0}, {1, 1}}), 4);
        CHECK_EQUAL(distance(knight.table, (knight_query){{n, n}, {n - 2, 1}, {n - 1, 0}}), 4);
    }
    knight_close(inflated);
    buffer_free(&packed);
    close_fixture(&knight);
}

static void every_leaper_to_5_5_is_right_on_every_board_to_12(void) {
    for (int32_t b = 1; b <= 5; b++) {
        for (int32_t a = 0; a <= b; a++) {
            struct fixture leaper = open_fixture(LEAPER(a, b), "1-12x1-12");
            for (int32_t size = 0; size < 12 * 12; size++)
                check_every_pair(leaper.table, (knight_board){1 + size % 12, 1 + size / 12});
            close_fixture(&leaper);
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
        struct fixture leaper = open_fixture(
            LEAPER(random_below(&random, b + 1), b),
            phrase("%d-%d,%dx%d,%dx%d", side, side + 1, side, side + 9, across, along).text);
        for (knight_board board = {0, 0}; knight_next_board(leaper.table, &board);)
            check_some_starts(leaper.table, board, &random);
        close_fixture(&leaper);
    }
}

static void distances_pass_255(void) {
    struct fixture knight = open_fixture(THE_KNIGHT, "3x4096,2x4096,600");
    struct random random = {3};
    for (knight_board board = {0, 0}; knight_next_board(knight.table, &board);)
        check_some_starts(knight.table, board, &random);
    CHECK_EQUAL(distance(knight.table, (knight_query){{600, 600}, {0, 0}, {599, 599}}), 400);
    close_fixture(&knight);
}

static void require_same_bytes(const struct buffer *expected, struct buffer actual) {
    CHECK(actual.size == expected->size && memcmp(actual.data, expected->data, actual.size) == 0);
    buffer_free(&actual);
}

static void the_bytes_do_not_depend_on_threads_cpu_or_batches(void) {
    static const knight_square leaps[] = {{1, 2}, {2, 3}, {1, 3}, {2, 7}, {0, 2}};
    const char *sizes = "1-14x1-14,31-33,5x140,134";
    for (size_t i = 0; i < COUNT_OF(leaps); i++) {
        const knight_piece piece = LEAPER(leaps[i].x, leaps[i].y);
        set_case(piece_name(piece));
        struct buffer expected = make_bytes_with(piece, sizes, 1, DEFAULT_LANE_BUDGET);
        require_same_bytes(&expected, make_bytes_with(piece, sizes, 7, DEFAULT_LANE_BUDGET));
        require_same_bytes(&expected, make_bytes_with(piece, sizes, 2, 16000));
        use_portable_code(true);
        require_same_bytes(&expected, make_bytes(piece, sizes));
        use_portable_code(false);
        buffer_free(&expected);

        /* With no lane sets at all, a group shrinks until it needs none. */
        expected = make_bytes(piece, "1-14x1-14");
        require_same_bytes(&expected, make_bytes_with(piece, "1-14x1-14", 2, 0));
        buffer_free(&expected);
    }
}

static void a_histogram_counts_every_pair(void) {
    static struct histogram counted, expected;
    const knight_rules rules = {.piece = LEAPER(2, 3)};
    struct fixture zebra = open_fixture(rules.piece, "1-11x1-11,24");
    for (knight_board board = {0, 0}; knight_next_board(zebra.table, &board);) {
        const int32_t area = (int32_t)board_area(board);
        memset(&expected, 0, sizeof expected);
        for (int32_t from = 0; from < area; from++) {
            int32_t *map = reference_map(&rules, board,
                                         (knight_square){from % board.width, from / board.width});
            for (int32_t to = 0; to < from; to++)
                ++*(map[to] < 0 ? &expected.unreachable : &expected.at[map[to]]);
            free(map);
        }
        knight_histogram(table_grid(zebra.table, board), transposed_board(board), &counted);
        CHECK(memcmp(&counted, &expected, sizeof counted) == 0);
    }
    close_fixture(&zebra);
}

static void a_table_writer_refuses_to_pass_its_limit(void) {
    struct fixture knight = open_fixture(THE_KNIGHT, "8");
    const size_t size = (size_t)grid_offsets(knight.table->grids->head).end;
    const struct buffer grid = {(char *)knight.bytes.data + knight.bytes.size - size, size, size};
    struct sizes *sizes = parse_sizes("8");
    struct table_writer writer;
    CHECK_EQUAL(table_writer_begin(&writer, THE_KNIGHT, sizes), DONE);
    writer.bytes.size = MAX_TABLE_SIZE - size + 1;
    CHECK_EQUAL(table_writer_add(&writer, &grid), TOO_LARGE);
    buffer_free(&writer.bytes);
    free(sizes);
    close_fixture(&knight);
}

void generator_tests(void) {
    RUN(the_knights_table_is_right_plain_and_inflated);
    RUN(every_leaper_to_5_5_is_right_on_every_board_to_12);
    RUN(seeded_leapers_are_right_on_larger_boards_and_strips);
    RUN(distances_pass_255);
    RUN(the_bytes_do_not_depend_on_threads_cpu_or_batches);
    RUN(a_histogram_counts_every_pair);
    RUN(a_table_writer_refuses_to_pass_its_limit);
}
