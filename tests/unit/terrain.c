/* After any series of edits, every call on a terrain agrees with the reference search. */
#include "check.h"

enum { QUERIES = 24, MOST_SQUARES = 5 };

/* A terrain, and the same piece and holes as the reference knows them. */
struct trial {
    struct random random;
    struct ground ground;
    knight_terrain *terrain;
    size_t area;
    bool one_way;
};

static bool is_one_way(const knight_leaps *leaps) {
    for (int32_t i = 0; i < leaps->count; i++) {
        bool undone = false;
        for (int32_t j = 0; j < leaps->count; j++)
            undone |= same_square(after_move(leaps->by[i], leaps->by[j]), (knight_square){0, 0});
        if (!undone) return true;
    }
    return false;
}

/* Fills the array with squares that may be holes, and returns how many: at least one. */
static size_t draw_squares(struct trial *trial, knight_square squares[MOST_SQUARES]) {
    const size_t count = 1 + (size_t)random_below(&trial->random, MOST_SQUARES);
    for (size_t i = 0; i < count; i++)
        squares[i] = random_square(&trial->random, trial->ground.board);
    return count;
}

static void edit(struct trial *trial, bool blocks) {
    knight_square squares[MOST_SQUARES];
    const size_t count = draw_squares(trial, squares);
    CHECK_EQUAL(blocks ? knight_terrain_block(trial->terrain, squares, count)
                       : knight_terrain_unblock(trial->terrain, squares, count),
                KNIGHT_OK);
    for (size_t i = 0; i < count; i++)
        trial->ground.holes[square_index(trial->ground.board, squares[i])] = blocks;
}

static void check_holes(const struct trial *trial) {
    const knight_board board = trial->ground.board;
    size_t holes = 0;
    bool same = true;
    for (knight_square at = {-1, -1}; at.y <= board.height; at.y++) {
        for (at.x = -1; at.x <= board.width; at.x++) {
            const bool open = is_open_ground(&trial->ground, at);
            same &= knight_terrain_is_open(trial->terrain, at) == open;
            holes += on_board(board, at) && !open;
        }
    }
    CHECK(same);
    CHECK_EQUAL(knight_terrain_hole_count(trial->terrain), holes);
}

/* Some queries share a start, some share a goal, and some go to that start or from that goal. */
static void draw_queries(struct trial *trial, knight_query queries[QUERIES]) {
    const knight_square shared[] = {random_open_square(&trial->random, &trial->ground),
                                    random_open_square(&trial->random, &trial->ground)};
    for (size_t i = 0; i < QUERIES; i++) {
        knight_square ends[2];
        for (size_t end = 0; end < 2; end++) {
            const int32_t choice = random_below(&trial->random, 6);
            ends[end] = choice < 2    ? shared[end]
                        : choice == 2 ? shared[1 - end]
                                      : random_open_square(&trial->random, &trial->ground);
        }
        queries[i] = (knight_query){trial->ground.board, ends[0], ends[1]};
    }
}

static void check_queries(struct trial *trial) {
    const knight_terrain *const terrain = trial->terrain;
    knight_query queries[QUERIES];
    int32_t moves[QUERIES];
    size_t offsets[QUERIES + 1], answered = 0;
    draw_queries(trial, queries);
    CHECK(knight_terrain_distances(terrain, queries, QUERIES, moves, &answered) == KNIGHT_OK &&
          answered == QUERIES);
    const knight_status asked =
        knight_terrain_routes(terrain, queries, QUERIES, NULL, 0, offsets, NULL);
    const size_t room = offsets[QUERIES];
    CHECK_EQUAL(asked, room > 0 ? KNIGHT_NO_ROOM : KNIGHT_OK);
    knight_square *routes = allocate(room, sizeof *routes);
    CHECK_EQUAL(knight_terrain_routes(terrain, queries, QUERIES, routes, room, offsets, NULL),
                KNIGHT_OK);

    knight_square *route = allocate(trial->area, sizeof *route);
    for (size_t i = 0; i < QUERIES; i++) {
        const knight_query *const query = &queries[i];
        int32_t *to_goal = map_to_goal(&trial->ground, query->to), alone = 0;
        const int32_t expected = to_goal[square_index(query->board, query->from)];
        CHECK_EQUAL(moves[i], expected);
        CHECK(knight_terrain_distance(terrain, query, &alone) == KNIGHT_OK && alone == expected);
        check_ground_route(&trial->ground, to_goal, query->from, routes + offsets[i],
                           offsets[i + 1] - offsets[i]);
        size_t length = 0;
        CHECK_EQUAL(knight_terrain_route(terrain, query, route, trial->area, &length), KNIGHT_OK);
        check_ground_route(&trial->ground, to_goal, query->from, route, length);
        free(to_goal);
    }
    free(route);
    free(routes);
}

static void check_maps(struct trial *trial) {
    knight_square ends[MOST_SQUARES];
    const size_t count = (size_t)random_below(&trial->random, MOST_SQUARES + 1);
    for (size_t i = 0; i < MOST_SQUARES; i++)
        ends[i] = random_open_square(&trial->random, &trial->ground);
    int32_t *map = allocate(trial->area, sizeof *map);
    int32_t *from = map_from_starts(&trial->ground, ends, count);
    CHECK(knight_terrain_map(trial->terrain, ends, count, map, trial->area) == KNIGHT_OK &&
          memcmp(map, from, trial->area * sizeof *map) == 0);
    free(from);
    free(map);
}

static void check_range(struct trial *trial) {
    const knight_board board = trial->ground.board;
    knight_square starts[MOST_SQUARES];
    const size_t start_count = draw_squares(trial, starts);
    const int32_t most = random_below(&trial->random, 5);
    int32_t *map = map_from_starts(&trial->ground, starts, start_count);
    size_t expected = 0, count = 0;
    for (size_t i = 0; i < trial->area; i++)
        expected += map[i] >= 0 && map[i] <= most;
    knight_reached *reached = allocate(expected, sizeof *reached);
    CHECK_EQUAL(knight_terrain_within(trial->terrain, starts, start_count, most, reached,
                                      expected - 1, &count),
                KNIGHT_NO_ROOM);
    CHECK_EQUAL(
        knight_terrain_within(trial->terrain, starts, start_count, most, reached, expected, &count),
        KNIGHT_OK);
    for (size_t i = 0; CHECK_EQUAL(count, expected) && i < count; i++) {
        const knight_reached at = reached[i];
        CHECK_EQUAL(at.moves, map[square_index(board, at.square)]);
        CHECK(at.moves == 0 ? at.before == -1 : reached[at.before].moves == at.moves - 1);
        CHECK(i == 0 || at.moves >= reached[i - 1].moves);
        map[square_index(board, at.square)] = KNIGHT_HOLE; /* A second listing would now fail. */
    }
    free(reached);
    free(map);
}

static void check_closest(struct trial *trial) {
    const knight_board board = trial->ground.board;
    const knight_square from = random_open_square(&trial->random, &trial->ground);
    int32_t *map = map_from_starts(&trial->ground, &from, 1);
    for (int32_t tries = 0; tries < 8; tries++) {
        knight_square goals[MOST_SQUARES], closest = {-1, -1};
        const size_t count = draw_squares(trial, goals);
        knight_square expected = reference_closest(board, map, goals, count);
        /* Of goals that can be reached and are equally near, the first is chosen. */
        for (size_t i = count; i-- > 0;)
            if (map[square_index(board, goals[i])] == map[square_index(board, expected)])
                expected = goals[i];
        int32_t moves = -1;
        CHECK_EQUAL(knight_terrain_closest(trial->terrain, from, goals, count, &closest, &moves),
                    KNIGHT_OK);
        CHECK(same_square(closest, expected) && moves == map[square_index(board, expected)]);
    }
    free(map);
}

/* The map may be from before the latest edits. A unit stands on every square, holes too. */
static void check_steps(const struct trial *trial, const int32_t *map) {
    knight_square *units = allocate(trial->area, sizeof *units);
    for (size_t i = 0; i < trial->area; i++)
        units[i] = square_at(trial->ground.board, i);
    CHECK_EQUAL(knight_terrain_steps(trial->terrain, map, trial->area, units, trial->area, units),
                trial->one_way ? KNIGHT_ONE_WAY : KNIGHT_OK);
    bool same = true;
    for (size_t i = 0; i < trial->area && !trial->one_way; i++)
        same &= same_square(units[i],
                            reference_step(&trial->ground, map, square_at(trial->ground.board, i)));
    CHECK(same);
    free(units);
}

static void check_pairs(const struct trial *trial, int32_t threads) {
    uint64_t *pairs = allocate(trial->area, sizeof *pairs);
    knight_summary summary;
    CHECK_EQUAL(knight_terrain_histogram(trial->terrain, &(knight_make_options){.threads = threads},
                                         pairs, trial->area, &summary),
                trial->one_way ? KNIGHT_ONE_WAY : KNIGHT_OK);
    if (!trial->one_way) check_pair_counts(&trial->ground, pairs, summary);
    free(pairs);
}

static struct trial begin_trial(int32_t round, knight_board largest) {
    struct trial trial = {.random = {(uint64_t)round}};
    const knight_square size = random_square(&trial.random, largest);
    const knight_leaps leaps = piece_of_round(&trial.random, round, ONE_WAY);
    trial.ground =
        random_ground(&trial.random, leaps, (knight_board){size.x + 1, size.y + 1}, round % 5 * 12);
    trial.terrain = terrain_of_ground(&trial.ground);
    trial.area = board_area(trial.ground.board);
    trial.one_way = is_one_way(&leaps);
    set_case(phrase("in round %d", round));
    return trial;
}

static void end_trial(struct trial *trial) {
    knight_terrain_free(trial->terrain);
    free(trial->ground.holes);
}

static void after_any_edits_a_terrain_agrees_with_the_reference(void) {
    FOR_EACH_LEVEL (level) {
        for (int32_t round = (int32_t)level * 1000; round % 1000 < 200; round++) {
            struct trial trial = begin_trial(round, (knight_board){50, 40});
            edit(&trial, false);
            for (int32_t series = 0; series < 2; series++) {
                int32_t *old_map =
                    map_to_goal(&trial.ground, random_open_square(&trial.random, &trial.ground));
                for (int32_t i = 0; i < 6; i++)
                    edit(&trial, i % 2 == 0); /* The last edit leaves an open square. */
                check_holes(&trial);
                check_queries(&trial);
                check_maps(&trial);
                check_range(&trial);
                check_closest(&trial);
                check_steps(&trial, old_map);
                free(old_map);
            }
            end_trial(&trial);
        }
    }
}

static void a_terrains_pairs_are_counted_rightly_on_any_threads(void) {
    for (int32_t round = 0; round < 80; round++) {
        struct trial trial = begin_trial(round, (knight_board){24, 20});
        edit(&trial, true);
        check_pairs(&trial, 1 + round % 3);
        end_trial(&trial);
    }
    /* This corridor takes several jobs, and in each of its searches the queue takes over. */
    struct trial trial = {
        .ground = ground_of(&(knight_rules){.piece = THE_WAZIR}, (knight_board){60, 41})};
    trial.area = board_area(trial.ground.board);
    for (size_t i = 0; i < trial.area; i++)
        trial.ground.holes[i] = i / 60 % 2 == 1 && i % 60 != (i / 60 % 4 == 1 ? 59 : 0);
    trial.terrain = terrain_of_ground(&trial.ground);
    check_pairs(&trial, 2);
    end_trial(&trial);
}

static int cancel_at_once(void *context, const knight_progress *progress) {
    *(double *)context = progress->share;
    return 1;
}

static void counting_pairs_reports_progress_and_can_be_cancelled(void) {
    knight_terrain *terrain = NULL;
    knight_terrain_new(&(knight_rules){.piece = THE_KNIGHT}, (knight_board){200, 200}, &terrain);
    double share = 0;
    knight_summary summary;
    CHECK_EQUAL(knight_terrain_histogram(terrain, &(knight_make_options){1, cancel_at_once, &share},
                                         NULL, 0, &summary),
                KNIGHT_CANCELLED);
    CHECK(share > 0 && share < 0.1);
    knight_terrain_free(terrain);
}

static void a_terrain_refuses_bad_squares_and_stays_as_it_was(void) {
    const knight_board board = {5, 4};
    const knight_square hole = {1, 1}, squares[] = {{2, 2}, hole, {5, 0}};
    knight_terrain *terrain = NULL;
    knight_terrain_new(&(knight_rules){THE_KNIGHT, &hole, 1}, board, &terrain);
    CHECK_EQUAL(knight_terrain_block(terrain, squares, 3), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_terrain_unblock(terrain, squares, 3), KNIGHT_BAD_SQUARE);
    CHECK(knight_terrain_is_open(terrain, *squares) && !knight_terrain_is_open(terrain, hole));
    CHECK_EQUAL(knight_terrain_block(terrain, NULL, 1), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_unblock(NULL, squares, 1), KNIGHT_BAD_ARGUMENT);
    CHECK(!knight_terrain_is_open(NULL, hole) && knight_terrain_hole_count(NULL) == 0);

    int32_t map[20] = {0}, moves[3];
    knight_square out[4];
    size_t count = 0, offsets[4];
    CHECK_EQUAL(knight_terrain_within(terrain, squares, 3, 1, NULL, 0, &count), KNIGHT_BAD_SQUARE);
    CHECK(knight_terrain_within(terrain, NULL, 0, 1, NULL, 0, &count) == KNIGHT_OK && count == 0);
    CHECK_EQUAL(knight_terrain_steps(terrain, map, 20, squares, 3, out), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_terrain_steps(terrain, map, 19, squares, 2, out), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_terrain_closest(terrain, *squares, squares, 3, out, moves),
                KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_terrain_closest(terrain, hole, squares, 1, out, moves), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(knight_terrain_closest(terrain, *squares, squares, 0, out, moves),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_closest(terrain, *squares, squares, 1, NULL, moves),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_terrain_closest(terrain, *squares, squares, 1, out, NULL),
                KNIGHT_BAD_ARGUMENT);

    const knight_query queries[] = {
        {board, {0, 0}, {1, 2}}, {board, hole, {0, 0}}, {.board = board}};
    CHECK_EQUAL(knight_terrain_distances(terrain, queries, 3, moves, &count), KNIGHT_BAD_HOLE);
    CHECK(count == 1 && moves[0] == 1);
    CHECK_EQUAL(knight_terrain_routes(terrain, queries, 3, out, 4, offsets, &count),
                KNIGHT_BAD_HOLE);
    CHECK(count == 1 && offsets[1] == 2 && same_square(out[1], queries->to));
    knight_terrain_free(terrain);
}

void terrain_tests(void) {
    RUN(after_any_edits_a_terrain_agrees_with_the_reference);
    RUN(a_terrains_pairs_are_counted_rightly_on_any_threads);
    RUN(counting_pairs_reports_progress_and_can_be_cancelled);
    RUN(a_terrain_refuses_bad_squares_and_stays_as_it_was);
}
