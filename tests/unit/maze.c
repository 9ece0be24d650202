/* Tables of mazes against the reference search. */
#include "check.h"
#include "generate/maze/groups.h"

static const knight_piece pieces[] = {
    {KNIGHT_LEAPER, 1, 2},  {KNIGHT_KING, 0, 0},  {KNIGHT_LEAPER, 0, 1},     {KNIGHT_LEAPER, 1, 3},
    {KNIGHT_LEAPER, 4, 11}, {KNIGHT_GRID8, 0, 0}, {KNIGHT_GRID8_LOOSE, 0, 0}};

static void check_maze_start(const knight_table *table, const knight_rules *rules,
                             knight_board board, knight_square from) {
    const size_t area = board_area(board);
    int32_t *truth = reference_map(rules, board, from), *moves = allocate(area, sizeof *moves);
    knight_query *queries = allocate(area, sizeof *queries);
    CHECK(knight_map(table, board, from, moves, area) == KNIGHT_OK &&
          memcmp(moves, truth, area * sizeof *moves) == 0);
    size_t count = 0;
    for (size_t to = 0; to < area; to++) {
        if (truth[to] == KNIGHT_HOLE) continue;
        truth[count] = truth[to];
        queries[count++] = (knight_query){board, from, square_at(board, to)};
    }
    CHECK(knight_distances(table, queries, count, moves, NULL) == KNIGHT_OK &&
          memcmp(moves, truth, count * sizeof *moves) == 0);
    free(queries);
    free(moves);
    free(truth);
}

/* Every pair, from every `step`th start. This frees the holes. */
static void check_maze(knight_piece piece, knight_board board, struct buffer holes, size_t step) {
    const knight_rules rules = rules_with(piece, &holes);
    knight_table *table = make_maze(&rules, board, 2);
    set_case(phrase("for %s on %s with %zu holes", piece_name(piece).text, board_name(board).text,
                    rules.hole_count));
    knight_square last_open = {-1, -1};
    for (size_t i = 0; i < board_area(board); i += step) {
        const knight_square from = square_at(board, i);
        int32_t moves = 0;
        const bool hole = is_hole_of(&rules, from);
        CHECK_EQUAL(knight_distance(table, &(knight_query){board, from, from}, &moves),
                    hole ? KNIGHT_BAD_HOLE : KNIGHT_OK);
        if (hole) continue;
        check_maze_start(table, &rules, board, from);
        if (last_open.x >= 0 && i % 7 == 0)
            check_table_route(table, &rules, &(knight_query){board, last_open, from});
        if (i % 5 == 0) last_open = from;
    }
    if (step == 1) check_histogram(table, &rules, board);
    knight_close(table);
    buffer_free(&holes);
}

static void every_pair_is_right_on_seeded_mazes(void) {
    static const int32_t percents[] = {0, 3, 15, 35, 50, 70, 95, 100};
    struct random random = {6};
    for (size_t round = 0; round < COUNT_OF(pieces) * COUNT_OF(percents) * 2; round++) {
        const int32_t least = round % 3 ? 1 : 33, choices = round % 3 ? 24 : 9,
                      width = least + random_below(&random, choices);
        const knight_board board = {width, least + random_below(&random, choices)};
        struct buffer holes = random_holes(&random, board, percents[round % COUNT_OF(percents)]);
        const knight_square one = random_square(&random, board);
        if (holes.size == 0) append(&holes, &one, sizeof one);
        check_maze(pieces[round % COUNT_OF(pieces)], board, holes, 1);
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

static bool a_bundle_is_short_within_its_part(const knight_rules *rules, knight_board board) {
    struct maze_graph graph;
    struct maze_groups groups = {0};
    bool found = false;
    CHECK(knight__maze_graph(&graph, rules, board) == KNIGHT_OK &&
          knight__maze_groups(&groups, &graph, &(struct meter){0}));
    for (uint32_t i = 0; i + 1 < groups.bundle_count; i++) {
        const uint32_t next = groups.bundles[i + 1].first_group;
        found |=
            groups.bundles[i].groups < BUNDLE_GROUPS && groups.groups[next].first_of_part != next;
    }
    knight__maze_groups_free(&groups);
    knight__maze_graph_free(&graph);
    return found;
}

/* In a corridor, a group whose neighbours are all bundled lies far from any other that is not. */
static void groups_too_far_apart_to_share_a_search_are_right(void) {
    const knight_board board = {700, 5};
    const struct buffer holes = walls(board, true);
    const knight_rules rules = rules_with(LEAPER(0, 1), &holes);
    CHECK(a_bundle_is_short_within_its_part(&rules, board));
    check_maze(rules.piece, board, holes, 5);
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
    const knight_board board = {61, 45};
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
    CHECK_EQUAL(knight_make_maze(&knight, (knight_board){513, 512}, NULL, &watched, &table),
                KNIGHT_TOO_MANY_SQUARES);
    CHECK_EQUAL(knight__make_maze_within(1 << 20, &knight, (knight_board){512, 512}, NULL, &watched,
                                         &table),
                KNIGHT_TOO_LARGE);
    CHECK(share <= 0.01); /* Only the grouping has run, and no search. */
    CHECK(knight__make_maze_within(40000, &knight, board, NULL, &watched, &table) ==
              KNIGHT_TOO_LARGE &&
          share < 0.5);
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
    RUN(groups_too_far_apart_to_share_a_search_are_right);
    RUN(a_maze_equals_the_plain_table_and_the_kings_form);
    RUN(a_mazes_bytes_do_not_depend_on_threads);
    RUN(a_slow_grouping_reports_and_can_be_cancelled);
    RUN(a_mazes_table_knows_its_board_and_note);
    RUN(making_a_maze_keeps_its_limits);
}
