/* Pieces as sets of leaps: their names, their order, their limits, and their plain boards. */
#include "check.h"

static knight_leaps parsed(const char *text) {
    knight_leaps leaps = {0};
    CHECK_EQUAL(knight_leaps_parse(text, &leaps), KNIGHT_OK);
    return leaps;
}

static void each_spelling_of_a_piece_gives_its_one_name(void) {
    static const char *const names[][2] = {
        {"knight", "knight"},
        {"KNIGHT", "knight"},
        {"2,1", "knight"},
        {"( 1, 2 )", "knight"},
        {"[1 2]", "knight"},
        {"knight+knight+1,2", "knight"},
        {"grid4", "wazir"},
        {"1,1", "ferz"},
        {"2,0", "dabbaba"},
        {"2,2", "alfil"},
        {"64,0", "0,64"},
        {"wazir+ferz", "king"},
        {"king+ferz", "king"},
        {"Grid8-Loose", "grid8-loose"},
        {"grid8", "grid8"},
        {"camel + knight", "knight+camel"},
        {"3,4+0,5", "0,5+3,4"},
        {"ferz+knight+wazir", "king+knight"},
        {"wazir+alfil", "wazir+alfil"},
        {"giraffe+zebra+camel+knight", "knight+camel+zebra+giraffe"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        set_case(phrase("for %s", names[i][0]));
        const knight_leaps leaps = parsed(names[i][0]), again = parsed(names[i][1]);
        char name[KNIGHT_NAME_SIZE];
        CHECK(knight_leaps_name(&leaps, name) == KNIGHT_OK && strcmp(name, names[i][1]) == 0);
        CHECK(memcmp(&leaps, &again, sizeof leaps) == 0);
    }
    const knight_leaps knight = parsed("knight"), grid8 = parsed("grid8");
    const knight_square order[] = {{2, 1},   {1, 2},   {-1, 2}, {-2, 1},
                                   {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    CHECK(knight.count == 8 && memcmp(knight.by, order, sizeof order) == 0);
    CHECK(grid8.open_sides == 2 && parsed("grid8-loose").open_sides == 1);
}

static void any_symmetric_set_is_read_back_from_its_name(void) {
    struct random random = {1};
    for (int32_t round = 0; round < 2000; round++) {
        const knight_leaps leaps =
            random_leaps(&random, SYMMETRIC, round % 2 ? 3 : KNIGHT_MAX_LEAP);
        char name[KNIGHT_NAME_SIZE];
        struct piece piece, named;
        CHECK_EQUAL(knight_leaps_name(&leaps, name), KNIGHT_OK);
        const knight_leaps back = parsed(name);
        CHECK(knight__piece_of_leaps(&leaps, &piece) == KNIGHT_OK &&
              knight__piece_of_leaps(&back, &named) == KNIGHT_OK && same_piece(&piece, &named));
    }
}

static void a_bad_piece_gets_the_status_of_its_fault(void) {
    static const struct {
        const char *text;
        knight_status status;
    } texts[] = {{"", KNIGHT_BAD_PIECE},
                 {"rook", KNIGHT_BAD_PIECE},
                 {"knigh", KNIGHT_BAD_PIECE},
                 {"knight camel", KNIGHT_BAD_PIECE},
                 {"knight+", KNIGHT_BAD_PIECE},
                 {"+knight", KNIGHT_BAD_PIECE},
                 {"12", KNIGHT_BAD_PIECE},
                 {"1,2,3", KNIGHT_BAD_PIECE},
                 {"(1,2]", KNIGHT_BAD_PIECE},
                 {"1.0,2", KNIGHT_BAD_PIECE},
                 {"0,0", KNIGHT_BAD_LEAP},
                 {"1,65", KNIGHT_BAD_LEAP},
                 {"-1,2", KNIGHT_BAD_LEAP},
                 {"1,4294967298", KNIGHT_BAD_LEAP},
                 {"knight+grid8", KNIGHT_BAD_CORNERS},
                 {"grid8-loose+wazir", KNIGHT_BAD_CORNERS},
                 {"knight+camel+zebra+giraffe+wazir", KNIGHT_TOO_MANY_LEAPS}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        set_case(phrase("for '%s'", texts[i].text));
        CHECK_EQUAL(knight_leaps_parse(texts[i].text, &(knight_leaps){0}), texts[i].status);
    }
    static const struct {
        knight_leaps leaps;
        knight_status status;
    } sets[] = {{{.count = 0}, KNIGHT_BAD_PIECE},
                {{.count = KNIGHT_MAX_LEAPS + 1}, KNIGHT_TOO_MANY_LEAPS},
                {{2, .by = {{1, 0}, {0, 0}}}, KNIGHT_BAD_LEAP},
                {{1, .by = {{-65, 0}}}, KNIGHT_BAD_LEAP},
                {{1, .by = {{0, INT32_MIN}}}, KNIGHT_BAD_LEAP},
                {{1, 1, {{1, 1}}}, KNIGHT_BAD_CORNERS},
                {{1, -1, {{1, 1}}}, KNIGHT_BAD_CORNERS},
                {{1, .by = {{-64, 64}}}, KNIGHT_NOT_SYMMETRIC},
                {{4, .by = {{1, 2}, {-2, 1}, {-1, -2}, {2, -1}}}, KNIGHT_NOT_SYMMETRIC},
                {{4, .by = {{1, 2}, {-1, 2}, {-1, -2}, {1, -2}}}, KNIGHT_NOT_SYMMETRIC}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        set_case(phrase("for set %zu", i));
        knight_table *table = NULL;
        CHECK_EQUAL(knight_make_leaps(&sets[i].leaps, &(knight_board){8, 8}, 1, NULL, &table),
                    sets[i].status);
    }
}

static void check_plain_board(const knight_table *table, const knight_leaps *leaps,
                              knight_board board, struct random *random) {
    enum { ROUTES = 30, ROOM = 1 << 14 };
    const struct ground ground = random_ground(random, *leaps, board, 0);
    const size_t area = board_area(board), step = area <= 150 ? 1 : area / 9;
    knight_query *queries = allocate(max_size(area, ROUTES), sizeof *queries);
    int32_t *moves = allocate(area, sizeof *moves);
    knight_square *squares = allocate(ROOM, sizeof *squares);
    for (size_t goal = 0; goal < area; goal += step) {
        int32_t *truth = map_to_goal(&ground, square_at(board, goal));
        for (size_t i = 0; i < max_size(area, ROUTES); i++)
            queries[i] =
                (knight_query){board, square_at(board, (i + goal) % area), square_at(board, goal)};
        bool same = knight_distances(table, queries, area, moves, NULL) == KNIGHT_OK;
        for (size_t i = 0; i < area; i++)
            same &= moves[i] == truth[(i + goal) % area];
        CHECK(same && knight_map(table, board, queries->to, moves, area) == KNIGHT_OK &&
              memcmp(moves, truth, area * sizeof *moves) == 0);
        size_t offsets[ROUTES + 1];
        CHECK_EQUAL(knight_routes(table, queries, ROUTES, squares, ROOM, offsets, NULL), KNIGHT_OK);
        for (size_t i = goal % 7; i < ROUTES; i += 7)
            check_ground_route(&ground, truth, queries[i].from, squares + offsets[i],
                               offsets[i + 1] - offsets[i]);
        free(truth);
    }
    uint64_t *pairs = allocate(area, sizeof *pairs);
    knight_summary summary;
    CHECK_EQUAL(knight_histogram(table, board, pairs, area, &summary), KNIGHT_OK);
    if (step == 1) check_pair_counts(&ground, pairs, summary);
    free(pairs);
    free(squares);
    free(moves);
    free(queries);
    free(ground.holes);
}

static void any_symmetric_set_has_right_tables_of_plain_boards(void) {
    struct random random = {2};
    for (int32_t round = 0; round < 90; round++) {
        const knight_leaps leaps = piece_of_round(&random, round, SYMMETRIC);
        knight_board boards[4];
        for (size_t i = 0; i < COUNT_OF(boards); i++) {
            const knight_square size =
                random_square(&random, (knight_board){i < 2 ? 12 : 70, i < 3 ? 12 : 70});
            boards[i] = (knight_board){size.x + 1, size.y + 1};
        }
        set_case(phrase("in round %d", round));
        knight_table *table = NULL;
        CHECK_EQUAL(knight_make_leaps(&leaps, boards, COUNT_OF(boards), NULL, &table), KNIGHT_OK);
        for (size_t i = 0; i < COUNT_OF(boards); i++)
            check_plain_board(table, &leaps, round % 2 ? boards[i] : transposed_board(boards[i]),
                              &random);
        knight_close(table);
    }
}

static void a_table_holds_its_leaps_and_a_single_leaper_keeps_format_1(void) {
    static const char *const names[] = {"knight+camel", "king", "zebra"};
    static const knight_status as_kind[] = {KNIGHT_BAD_PIECE, KNIGHT_OK, KNIGHT_OK};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        knight_leaps leaps = parsed(names[i]), stored;
        const knight_leaps in_order = leaps;
        leaps.by[0] = in_order.by[5];
        leaps.by[5] = leaps.by[leaps.count++] = in_order.by[0];
        knight_table *table = NULL, *opened = NULL;
        CHECK_EQUAL(knight_make_leaps(&leaps, &(knight_board){9, 7}, 1, NULL, &table), KNIGHT_OK);
        struct buffer bytes = into_bytes(table);
        CHECK_EQUAL(knight_open_memory(bytes.data, bytes.size, &opened), KNIGHT_OK);
        CHECK(knight_table_leaps(opened, &stored) == KNIGHT_OK &&
              memcmp(&stored, &in_order, sizeof stored) == 0);
        CHECK_EQUAL(knight_table_piece(opened, &(knight_piece){0}), as_kind[i]);
        CHECK_EQUAL(knight_table_property(opened, KNIGHT_FORMAT), i == 2 ? 1 : 5);
        if (i == 2) check_same_bytes(opened, make_table(LEAPER(2, 3), "9x7"));
        knight_close(opened);
        buffer_free(&bytes);
    }
}

static bool is_listed(const knight_leaps *leaps, int32_t x, int32_t y) {
    for (int32_t i = 0; i < leaps->count; i++)
        if (leaps->by[i].x == x && leaps->by[i].y == y) return true;
    return false;
}

/* The twelve leaps of length 5 are of two leapers, and the four of length 1 are of a third. */
static void every_set_of_sixteen_leaps_has_its_true_symmetry(void) {
    static const knight_square all[] = {{0, 5},  {3, -4}, {-4, 3}, {1, 0},   {-5, 0}, {4, 3},
                                        {0, -1}, {-3, 4}, {5, 0},  {-4, -3}, {3, 4},  {0, 1},
                                        {0, -5}, {-1, 0}, {4, -3}, {-3, -4}};
    for (uint32_t set = 1; set < 1U << COUNT_OF(all); set++) {
        knight_leaps leaps = {0};
        for (size_t i = 0; i < COUNT_OF(all); i++)
            if (set >> i & 1) leaps.by[leaps.count++] = all[i];
        bool reversible = true, mirrored = true;
        for (const knight_square *by = leaps.by; by < leaps.by + leaps.count; by++) {
            reversible &= is_listed(&leaps, -by->x, -by->y);
            mirrored &= is_listed(&leaps, -by->x, by->y) && is_listed(&leaps, by->y, by->x);
        }
        struct piece piece;
        CHECK(knight__piece_of_leaps(&leaps, &piece) == KNIGHT_OK &&
              piece.symmetry == (mirrored     ? SYMMETRIC
                                 : reversible ? REVERSIBLE
                                              : ONE_WAY));
    }
}

void piece_tests(void) {
    RUN(every_set_of_sixteen_leaps_has_its_true_symmetry);
    RUN(each_spelling_of_a_piece_gives_its_one_name);
    RUN(any_symmetric_set_is_read_back_from_its_name);
    RUN(a_bad_piece_gets_the_status_of_its_fault);
    RUN(any_symmetric_set_has_right_tables_of_plain_boards);
    RUN(a_table_holds_its_leaps_and_a_single_leaper_keeps_format_1);
}
