#include "fixture.h"
#include "cli/gzip.h"
#include "cli/random.h"
#include "generate/generate.h"
#include "generate/search.h"
#include "table/histogram.h"
#include "table/table.h"
#include "table_hints.h"

void use_portable_code(bool portable) {
    if (portable ? setenv("KNIGHT_CPU", "portable", true) : unsetenv("KNIGHT_CPU")) abort();
}

struct buffer make_bytes_with(knight_piece piece, const char *sizes, size_t threads,
                              size_t lane_budget) {
    struct sizes *boards = parse_sizes(sizes);
    const struct gen_result result =
        generate(&(struct gen_options){piece, boards, threads, lane_budget, .quiet = true});
    free(boards);
    if (result.outcome != DONE) abort();
    return result.table;
}

struct buffer make_bytes(knight_piece piece, const char *sizes) {
    return make_bytes_with(piece, sizes, 2, DEFAULT_LANE_BUDGET);
}

struct buffer gzip_of(const void *bytes, size_t size) {
    struct buffer packed = {0};
    if (!gzip_append(&packed, bytes, size)) abort();
    return packed;
}

struct fixture open_fixture(knight_piece piece, const char *sizes) {
    struct fixture fixture = {make_bytes(piece, sizes), NULL};
    if (knight_open_memory(fixture.bytes.data, fixture.bytes.size, &fixture.table) != KNIGHT_OK)
        abort();
    return fixture;
}

void close_fixture(struct fixture *fixture) {
    knight_close(fixture->table);
    buffer_free(&fixture->bytes);
}

void reseal(uint8_t *bytes, size_t size) {
    if (size < ENVELOPE_SIZE) return;
    store_32(bytes + AT_LENGTH, (uint32_t)size);
    store_32(bytes + AT_CHECKSUM, knight_checksum(bytes, size));
}

static void exercise_board(const knight_table *table, knight_board board) {
    enum { QUERIES = 24 };
    const size_t area = board_area(board);
    struct random random = {area};
    knight_query queries[QUERIES];
    int32_t moves[QUERIES];
    for (size_t i = 0; i < QUERIES; i++)
        queries[i] = random_query(&random, i % 2 ? board : transposed_board(board));
    if (knight_distances(table, queries, QUERIES, moves, NULL) != KNIGHT_OK) abort();
    for (size_t i = 0; i < QUERIES; i++)
        if (moves[i] < KNIGHT_UNREACHABLE) abort();

    int32_t *map = allocate(area, sizeof *map);
    knight_square *route = allocate(area, sizeof *route);
    size_t length = 0;
    if (knight_map(table, board, queries[1].from, map, area) != KNIGHT_OK) abort();
    knight_route(table, &queries[0], route, area, &length);
    free(route);
    free(map);
}

void exercise(const knight_table *table) {
    enum { MOST_BOARDS = 32 };
    static struct histogram histogram;
    knight_board board = {0, 0};
    for (size_t i = 0; i < MOST_BOARDS && knight_next_board(table, &board); i++)
        exercise_board(table, board);
    knight_histogram(table_grid(table, board), board, &histogram);
    free(list_sizes(table));
}
