/* Checks that the tests of plain boards and of mazes share. */
#include "check.h"

void check_same_bytes(const knight_table *expected, knight_table *actual) {
    const void *bytes = NULL;
    size_t size = 0;
    knight_table_bytes(expected, &bytes, &size);
    struct buffer made = into_bytes(actual);
    CHECK(made.size == size && memcmp(made.data, bytes, size) == 0);
    buffer_free(&made);
}

void check_pair_counts(const struct ground *ground, const uint64_t *pairs, knight_summary summary) {
    const size_t area = board_area(ground->board);
    uint64_t *expected = allocate(area, sizeof *expected);
    knight_summary truth = {0};
    int32_t named = -1; /* the distance between the summary's two squares */
    for (size_t from = 0; from < area; from++) {
        if (ground->holes[from]) continue;
        const knight_square start = square_at(ground->board, from);
        int32_t *map = map_from_starts(ground, &start, 1);
        for (size_t to = 0; to < from; to++) {
            if (map[to] != KNIGHT_HOLE) ++*(map[to] < 0 ? &truth.unreachable : &expected[map[to]]);
            truth.diameter = max32(truth.diameter, map[to]);
        }
        if (same_square(start, summary.from)) named = map[square_index(ground->board, summary.to)];
        free(map);
    }
    CHECK(memcmp(pairs, expected, area * sizeof *pairs) == 0);
    CHECK_EQUAL(summary.unreachable, truth.unreachable);
    CHECK_EQUAL(summary.diameter, truth.diameter);
    if (memchr(ground->holes, 0, area)) CHECK_EQUAL(named, truth.diameter);
    free(expected);
}

void check_histogram(const knight_table *table, const knight_rules *rules, knight_board board) {
    const size_t area = board_area(board);
    const struct ground ground = ground_of(rules, board);
    uint64_t *pairs = allocate(area, sizeof *pairs);
    knight_summary summary, cut_short;
    CHECK_EQUAL(knight_histogram(table, board, pairs, area, &summary), KNIGHT_OK);
    check_pair_counts(&ground, pairs, summary);
    CHECK_EQUAL(knight_histogram(table, board, pairs, (size_t)summary.diameter, &cut_short),
                KNIGHT_NO_ROOM);
    CHECK_EQUAL(cut_short.diameter, summary.diameter);
    free(pairs);
    free(ground.holes);
}

void check_ground_route(const struct ground *ground, const int32_t *to_goal, knight_square from,
                        const knight_square *route, size_t length) {
    if (!CHECK_EQUAL(length, to_goal[square_index(ground->board, from)] + 1)) return;
    for (size_t i = 0; i < length; i++, from = reference_step(ground, to_goal, from))
        if (!CHECK(same_square(route[i], from))) return;
}

void check_route(const knight_rules *rules, const knight_query *query, const knight_square *route,
                 size_t length) {
    CHECK_EQUAL(length, reference_distance(rules, query) + 1);
    if (length == 0) return;
    CHECK(same_square(route[0], query->from) && same_square(route[length - 1], query->to));
    for (size_t i = 1; i < length; i++)
        CHECK(on_board(query->board, route[i]) && is_move(rules, route[i - 1], route[i]) &&
              !is_hole_of(rules, route[i]));
}

void check_table_route(const knight_table *table, const knight_rules *rules,
                       const knight_query *query) {
    const size_t area = board_area(query->board);
    knight_square *route = allocate(area, sizeof *route),
                  *searched = allocate(area, sizeof *searched), next;
    size_t length = 0, searched_length = 0;
    int32_t moves = 0;
    CHECK_EQUAL(knight_route(table, query, route, area, &length), KNIGHT_OK);
    check_route(rules, query, route, length);
    CHECK_EQUAL(knight_search_route(rules, query, searched, area, &searched_length), KNIGHT_OK);
    CHECK(length == searched_length && memcmp(route, searched, length * sizeof *route) == 0);
    CHECK_EQUAL(knight_next_square(table, query, &next, &moves), KNIGHT_OK);
    CHECK(moves + 1 == (int32_t)length && same_square(next, length > 1 ? route[1] : query->from));
    free(searched);
    free(route);
}
