/* Tables of mazes against the reference search. */
#include "check.h"

static const knight_piece pieces[] = {
    {KNIGHT_LEAPER, 1, 2},  {KNIGHT_KING, 0, 0},  {KNIGHT_LEAPER, 0, 1},     {KNIGHT_LEAPER, 1, 3},
    {KNIGHT_LEAPER, 4, 11}, {KNIGHT_GRID8, 0, 0}, {KNIGHT_GRID8_LOOSE, 0, 0}};

/* Checks every distance to one goal: in a map, in a batch, and one in `step` alone. */
static void check_goal(const knight_table *table, const struct ground *ground, knight_square goal,
                       size_t step) {
    const knight_board board = ground->board;
    const size_t area = board_area(board);
    int32_t *truth = map_to_goal(ground, goal), *moves = allocate(area, sizeof *moves);
    knight_query *queries = allocate(area, sizeof *queries);
    CHECK(knight_map(table, board, goal, moves, area) == KNIGHT_OK &&
          memcmp(moves, truth, area * sizeof *moves) == 0);
    size_t count = 0;
    for (size_t from = 0; from < area; from++) {
        if (truth[from] == KNIGHT_HOLE) continue;
        truth[count] = truth[from];
        queries[count++] = (knight_query){board, square_at(board, from), goal};
    }
    CHECK(knight_distances(table, queries, count, moves, NULL) == KNIGHT_OK &&
          memcmp(moves, truth, count * sizeof *moves) == 0);
    bool same = true;
    for (size_t i = (size_t)goal.x % step; i < count; i += step)
        same &= knight_distance(table, &queries[i], moves) == KNIGHT_OK && *moves == truth[i];
    CHECK(same);
    free(queries);
    free(moves);
    free(truth);
}

/* The routes are asked for twice, so that a small maze has made its runs by the second time. */
static void check_routes(const knight_table *table, const struct ground *ground,
                         struct random *random) {
    enum { ROUTES = 40 };
    const size_t area = board_area(ground->board);
    const knight_square goal = random_open_square(random, ground);
    int32_t *to_goal = map_to_goal(ground, goal);
    knight_query queries[ROUTES];
    for (size_t i = 0; i < ROUTES; i++)
        queries[i] = (knight_query){ground->board, random_open_square(random, ground), goal};
    size_t offsets[ROUTES + 1];
    knight_routes(table, queries, ROUTES, NULL, 0, offsets, NULL);
    const size_t room = offsets[ROUTES], rounds = min_size(area / (room + 1) + 2, 200);
    knight_square *squares = allocate(room, sizeof *squares), next;
    for (size_t round = 0; round < rounds; round++) {
        CHECK_EQUAL(knight_routes(table, queries, ROUTES, squares, room, offsets, NULL), KNIGHT_OK);
        for (size_t i = 0; i < ROUTES && (round == 0 || round == rounds - 1); i++)
            check_ground_route(ground, to_goal, queries[i].from, squares + offsets[i],
                               offsets[i + 1] - offsets[i]);
    }
    for (size_t i = 0, length = 0; i < ROUTES; i += 4) {
        CHECK_EQUAL(knight_route(table, &queries[i], squares, room, &length), KNIGHT_OK);
        check_ground_route(ground, to_goal, queries[i].from, squares, length);
        CHECK(knight_next_square(table, &queries[i], &next, &(int32_t){0}) == KNIGHT_OK &&
              same_square(next, length > 1 ? squares[1] : queries[i].from));
    }
    free(squares);
    free(to_goal);
}

/* Checks every pair that has one goal in `step`. The portable code and the vector code take those
 * goals in turn. */
static void check_table(const knight_table *table, const struct ground *ground, size_t step) {
    const knight_board board = ground->board;
    const size_t area = board_area(board);
    FOR_EACH_LEVEL (level) {
        for (size_t i = level == PORTABLE_LEVEL ? 0 : step; i < area; i += 2 * step) {
            const knight_square goal = square_at(board, i);
            CHECK_EQUAL(knight_distance(table, &(knight_query){board, goal, goal}, &(int32_t){0}),
                        ground->holes[i] ? KNIGHT_BAD_HOLE : KNIGHT_OK);
            if (!ground->holes[i]) check_goal(table, ground, goal, 13);
        }
        if (memchr(ground->holes, 0, area)) check_routes(table, ground, &(struct random){level});
    }
    if (step > 1) return;
    uint64_t *pairs = allocate(area, sizeof *pairs);
    knight_summary summary;
    CHECK_EQUAL(knight_histogram(table, board, pairs, area, &summary), KNIGHT_OK);
    check_pair_counts(ground, pairs, summary);
    free(pairs);
}

static knight_table *table_of_ground(const struct ground *ground, int32_t threads) {
    knight_terrain *terrain = terrain_of_ground(ground);
    knight_table *table = NULL;
    CHECK_EQUAL(
        knight_terrain_table(terrain, NULL, &(knight_make_options){.threads = threads}, &table),
        KNIGHT_OK);
    knight_terrain_free(terrain);
    return table;
}

/* This frees the ground's holes. */
static void check_ground(struct ground ground, size_t step) {
    knight_table *table = table_of_ground(&ground, 2);
    check_table(table, &ground, step);
    knight_close(table);
    free(ground.holes);
}

/* This frees the holes. */
static void check_maze(knight_piece piece, knight_board board, struct buffer holes, size_t step) {
    const knight_rules rules = rules_with(piece, &holes);
    set_case(
        phrase("for piece %d,%d,%d on %s", piece.kind, piece.a, piece.b, board_name(board).text));
    check_ground(ground_of(&rules, board), step);
    buffer_free(&holes);
}

static void every_pair_is_right_on_seeded_mazes(void) {
    static const int32_t percents[] = {0, 3, 15, 35, 50, 70, 95, 100};
    struct random random = {6};
    for (int32_t round = 0; round < 130; round++) {
        const int32_t least = round % 5 ? 1 : 33, choices = round % 5 ? 24 : 9,
                      width = least + random_below(&random, choices);
        const knight_board board = {width, least + random_below(&random, choices)};
        const knight_leaps leaps = piece_of_round(&random, round, REVERSIBLE);
        set_case(phrase("in round %d", round));
        check_ground(
            random_ground(&random, leaps, board, percents[(size_t)round % COUNT_OF(percents)]), 1);
    }
}

/* On open ground of this size, two squares share more gates than a lookup compares at once. */
static void sampled_maps_are_right_on_large_mazes(void) {
    struct random random = {7};
    for (int32_t round = 0; round < 9; round++) {
        const knight_leaps leaps =
            piece_of_round(&random, round < 3 ? 3 * round : round, REVERSIBLE);
        const knight_board board = round < 3 ? (knight_board){260, 230} : (knight_board){90, 100};
        set_case(phrase("in round %d", round));
        check_ground(random_ground(&random, leaps, board, round * 3), board_area(board) / 11);
    }
}

static void long_leapers_are_right(void) {
    struct random random = {8};
    for (int32_t b = 8; b <= KNIGHT_MAX_LEAP; b += 8) {
        const knight_board board = {b + 10 + random_below(&random, 40),
                                    b + 10 + random_below(&random, 30)};
        const int32_t a = b == KNIGHT_MAX_LEAP ? 1 : random_below(&random, b);
        check_maze(LEAPER(a, b), board, random_holes(&random, board, 5), board_area(board) / 17);
    }
}

static void released_tables_answer_every_call(void) {
    static const char *const names[] = {"format2/field.ktb", "format3/grid8.ktb",
                                        "format4/field.ktb"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        knight_table *table = open_released(names[i]);
        knight_rules rules = {0};
        knight_board board = {0, 0};
        knight_terrain *terrain = NULL;
        CHECK(next_board(table, &board) && knight_table_piece(table, &rules.piece) == KNIGHT_OK &&
              knight_terrain_of_table(table, board, &terrain) == KNIGHT_OK);
        const struct ground ground = ground_of(&rules, board);
        for (size_t at = 0; at < board_area(board); at++)
            ground.holes[at] = !knight_terrain_is_open(terrain, square_at(board, at));
        CHECK_EQUAL(knight_terrain_hole_count(terrain), 44);
        check_table(table, &ground, 1);
        free(ground.holes);
        knight_terrain_free(terrain);
        knight_close(table);
    }
}

/* Walls on every other row, with a gap at alternate ends, or with none. */
static struct buffer walls(knight_board board, bool gaps) {
    struct buffer holes = {0};
    for (knight_square at = {0, 1}; at.y < board.height; at.y += 2)
        for (at.x = 0; at.x < board.width; at.x++)
            if (!gaps || at.x != (at.y % 4 == 1 ? board.width - 1 : 0))
                append(&holes, &at, sizeof at);
    return holes;
}

static void corridors_and_separate_parts_are_right(void) {
    const knight_board small = {37, 21}, winding = {2000, 7};
    for (size_t i = 1; i <= 2; i++) {
        check_maze(pieces[i], small, walls(small, true), 1);
        check_maze(pieces[i], small, walls(small, false), 1);
        check_maze(pieces[i], winding, walls(winding, true), 97);
    }
}

static void distances_pass_65535(void) {
    const knight_board board = {1100, 133};
    struct buffer holes = walls(board, true);
    const knight_rules rules = rules_with(THE_WAZIR, &holes);
    struct ground ground = ground_of(&rules, board);
    knight_table *table = table_of_ground(&ground, 2);
    int32_t moves = 0;
    CHECK(knight_distance(table, &(knight_query){board, {0, 0}, {1099, 132}}, &moves) ==
              KNIGHT_OK &&
          moves > UINT16_MAX);
    FOR_EACH_LEVEL (level) {
        check_goal(table, &ground, (knight_square){0, 0}, 13);
        check_goal(table, &ground, (knight_square){700, 128}, 13);
    }
    knight_close(table);
    free(ground.holes);
    buffer_free(&holes);
}

/* Long walls have a few gaps. Where a cut passes between a group and the nearest gap, the group's
 * squares are far apart within their region, or cannot reach each other there. */
static void squares_that_a_cut_keeps_apart_are_right(void) {
    struct random random = {9};
    for (int32_t round = 0; round < 12; round++) {
        const knight_board board = {14 + round, 150};
        const knight_leaps leaps = piece_of_kind(round % 2 ? THE_KNIGHT : THE_WAZIR).leaps;
        const struct ground ground = random_ground(&random, leaps, board, 0);
        for (size_t i = 0; i < board_area(board); i++)
            ground.holes[i] = square_at(board, i).x % (2 + round % 2 * 2) >= 1 + round % 2 &&
                              random_below(&random, 60) > 0;
        set_case(phrase("in round %d", round));
        check_ground(ground, 7);
    }
}

static void a_maze_equals_the_plain_table_and_the_kings_form(void) {
    const knight_board board = {19, 13};
    const knight_square hole = {7, 5};
    knight_table *plain = make_table(THE_KNIGHT, "19x13"),
                 *open = make_maze(&(knight_rules){.piece = THE_KNIGHT}, board, 1);
    knight_table *king = make_maze(&(knight_rules){THE_KING, &hole, 1}, board, 1);
    for (size_t pair = 0; pair < board_area(board) * board_area(board); pair++) {
        const knight_query query = {board, square_at(board, pair % board_area(board)),
                                    square_at(board, pair / board_area(board))};
        int32_t a = 0, b = 0;
        CHECK(knight_distance(plain, &query, &a) == knight_distance(open, &query, &b) && a == b);
        CHECK(knight_king_distance(&query, &hole, &a) == knight_distance(king, &query, &b) &&
              a == b);
    }
    knight_close(king);
    knight_close(open);
    knight_close(plain);
}

static void a_mazes_bytes_do_not_depend_on_threads(void) {
    const knight_board board = {121, 75};
    struct buffer holes = random_holes(&(struct random){7}, board, 25);
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const knight_rules rules = rules_with(pieces[i], &holes);
        knight_table *expected = make_maze(&rules, board, 1);
        check_same_bytes(expected, make_maze(&rules, board, 7));
        knight_close(expected);
    }
    buffer_free(&holes);
}

static int cancel_at_once(void *context, const knight_progress *progress) {
    knight_progress *first = context;
    CHECK(first->share == 0); /* No report follows a cancel. */
    *first = *progress;
    return 1;
}

/* This leaper finds few squares of one tile near each other, so its grouping is slow. */
static void a_slow_grouping_reports_and_can_be_cancelled(void) {
    const knight_board board = {128, 128};
    struct buffer holes = random_holes(&(struct random){5}, board, 30);
    const knight_rules rules = rules_with(LEAPER(3, 8), &holes);
    for (int32_t threads = 1; threads <= 3; threads += 2) {
        knight_progress first = {.share = 0};
        knight_table *table = NULL;
        CHECK_EQUAL(knight_make_maze(&rules, board, NULL,
                                     &(knight_make_options){threads, cancel_at_once, &first},
                                     &table),
                    KNIGHT_CANCELLED);
        CHECK(first.share > 0 && first.searches == 0 && first.bytes > 0);
    }
    buffer_free(&holes);
}

static void a_mazes_table_knows_its_board_and_note(void) {
    const knight_board board = {3, 5};
    const knight_square hole = {1, 1};
    knight_table *table = NULL;
    CHECK_EQUAL(knight_make_maze(&(knight_rules){THE_KING, (knight_square[]){hole, hole}, 2}, board,
                                 "level 1", NULL, &table),
                KNIGHT_OK);
    CHECK(strcmp(knight_table_note(table), "level 1") == 0 && !*knight_table_note(NULL));
    CHECK_EQUAL(knight_table_property(table, KNIGHT_OPEN_SQUARES), 14);
    CHECK(covers(table, board) && !covers(table, transposed_board(board)));
    knight_board listed = {0, 0};
    CHECK(next_board(table, &listed) && same_board(listed, board) && !next_board(table, &listed));

    const knight_query queries[] = {{board, {0, 0}, {2, 2}},
                                    {board, {0, 0}, hole},
                                    {{5, 3}, {0, 0}, {0, 0}},
                                    {board, {3, 0}, {0, 0}}};
    int32_t moves[15];
    size_t answered = 0;
    CHECK(knight_distances(table, queries, 4, moves, &answered) == KNIGHT_BAD_HOLE &&
          answered == 1 && moves[0] == 3);
    CHECK_EQUAL(knight_distance(table, &queries[2], moves), KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_distance(table, &queries[3], moves), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_map(table, board, hole, moves, 15), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(knight_map(table, board, queries[0].from, moves, 14), KNIGHT_NO_ROOM);
    knight_close(table);
}

static int note_share(void *share, const knight_progress *progress) {
    *(double *)share = progress->share;
    return progress->share > 0.9;
}

static void making_a_maze_keeps_its_limits(void) {
    const knight_rules knight = {.piece = THE_KNIGHT};
    const knight_board board = {64, 64};
    double share = -1;
    const knight_make_options watched = {2, note_share, &share};
    knight_table *table = NULL;
    CHECK_EQUAL(knight_make_maze(&knight, (knight_board){2049, 2048}, NULL, &watched, &table),
                KNIGHT_TOO_MANY_SQUARES);
    knight_terrain *terrain = NULL;
    knight_terrain_new(&knight, (knight_board){256, 256}, &terrain);
    /* The pairs alone pass the first limit, and the rate of growth shows that the second will fall.
     */
    CHECK(knight__make_maze_within(100000, terrain, NULL, &watched, &table) == KNIGHT_TOO_LARGE &&
          share < 0.12);
    CHECK(knight__make_maze_within(600000, terrain, NULL, &watched, &table) == KNIGHT_TOO_LARGE &&
          share < 0.2);
    knight_terrain_free(terrain);

    knight_terrain_new(&knight, board, &terrain);
    CHECK_EQUAL(knight_terrain_table(terrain, NULL, NULL, &table), KNIGHT_OK);
    const size_t size = (size_t)knight_table_property(table, KNIGHT_STORED_BYTES);
    knight_close(table);
    CHECK_EQUAL(knight__make_maze_within(size, terrain, NULL, NULL, &table), KNIGHT_OK);
    knight_close(table);
    CHECK_EQUAL(knight__make_maze_within(size - 1, terrain, NULL, NULL, &table), KNIGHT_TOO_LARGE);
    knight_terrain_free(terrain);
    knight_terrain_of_mask(&(knight_leaps){1, .by = {{1, 0}}}, board, NULL, &terrain);
    CHECK_EQUAL(knight_terrain_table(terrain, NULL, NULL, &table), KNIGHT_ONE_WAY);
    knight_terrain_free(terrain);
    CHECK_EQUAL(knight_make_maze(&knight, board, NULL, &watched, &table), KNIGHT_CANCELLED);
    CHECK_EQUAL(knight_make_maze(NULL, board, NULL, NULL, &table), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_make_maze(&knight, board, NULL, NULL, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_make_maze(&knight, (knight_board){0, 1}, NULL, NULL, &table),
                KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_make_maze(&(knight_rules){.piece = LEAPER(0, 0)}, board, NULL, NULL, &table),
                KNIGHT_BAD_PIECE);
    CHECK_EQUAL(knight_make_maze(&(knight_rules){THE_KING, &(knight_square){64, 0}, 1}, board, NULL,
                                 NULL, &table),
                KNIGHT_BAD_HOLE);
    CHECK(table == NULL);
}

void maze_tests(void) {
    RUN(every_pair_is_right_on_seeded_mazes);
    RUN(corridors_and_separate_parts_are_right);
    RUN(sampled_maps_are_right_on_large_mazes);
    RUN(long_leapers_are_right);
    RUN(distances_pass_65535);
    RUN(squares_that_a_cut_keeps_apart_are_right);
    RUN(released_tables_answer_every_call);
    RUN(a_maze_equals_the_plain_table_and_the_kings_form);
    RUN(a_mazes_bytes_do_not_depend_on_threads);
    RUN(a_slow_grouping_reports_and_can_be_cancelled);
    RUN(a_mazes_table_knows_its_board_and_note);
    RUN(making_a_maze_keeps_its_limits);
}
