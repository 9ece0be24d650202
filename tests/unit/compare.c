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

void check_histogram(const knight_table *table, const knight_rules *rules, knight_board board) {
    const size_t area = board_area(board);
    uint64_t *expected = allocate(area, sizeof *expected), *pairs = allocate(area, sizeof *pairs);
    knight_summary summary, truth = {0};
    for (size_t from = 0; from < area; from++) {
        if (is_hole_of(rules, square_at(board, from))) continue;
        int32_t *map = reference_map(rules, board, square_at(board, from));
        for (size_t to = 0; to < from; to++) {
            if (map[to] != KNIGHT_HOLE) ++*(map[to] < 0 ? &truth.unreachable : &expected[map[to]]);
            truth.diameter = max32(truth.diameter, map[to]);
        }
        free(map);
    }
    CHECK_EQUAL(knight_histogram(table, board, pairs, (size_t)truth.diameter, &summary),
                KNIGHT_NO_ROOM);
    CHECK_EQUAL(summary.diameter, truth.diameter);
    CHECK_EQUAL(knight_histogram(table, board, pairs, area, &summary), KNIGHT_OK);
    CHECK(memcmp(pairs, expected, area * sizeof *pairs) == 0);
    CHECK_EQUAL(summary.unreachable, truth.unreachable);
    if (rules->hole_count < area)
        CHECK_EQUAL(reference_distance(rules, &(knight_query){board, summary.from, summary.to}),
                    truth.diameter);
    free(pairs);
    free(expected);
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
