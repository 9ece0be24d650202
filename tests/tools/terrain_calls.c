/* faulty-terrain makes each call on a terrain that allocates, and writes the results as
 * bytes. It is linked with faults.c, and ends with status 1 at the first call that fails. */
#include "cli/board/tables.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 24, HEIGHT = 20, AREA = WIDTH * HEIGHT, QUERIES = 12, ROOM = QUERIES * AREA };

static const knight_board BOARD = {WIDTH, HEIGHT};
static const knight_square ENDS[] = {{0, 0}, {WIDTH - 1, HEIGHT - 1}};

static void show(const void *results, size_t size, size_t count) {
    fwrite(results, size, count, stdout);
}

/* A third of the queries share a start, a third share a goal, and the rest share neither. */
static void ask_queries(const knight_terrain *terrain) {
    knight_query queries[QUERIES];
    for (int32_t i = 0; i < QUERIES; i++) {
        const knight_square from = {i, 1}, to = {i, HEIGHT - 2};
        queries[i] = (knight_query){BOARD, i % 3 == 0 ? ENDS[0] : from, i % 3 == 1 ? ENDS[1] : to};
    }
    int32_t moves[QUERIES] = {0};
    require_ok(knight_terrain_distances(terrain, queries, QUERIES, moves, NULL));
    show(moves, sizeof *moves, QUERIES);

    static knight_square squares[ROOM];
    size_t offsets[QUERIES + 1] = {0}, length = 0;
    require_ok(knight_terrain_routes(terrain, queries, QUERIES, squares, ROOM, offsets, NULL));
    show(squares, sizeof *squares, offsets[QUERIES]);
    require_ok(knight_terrain_route(terrain, &queries[1], squares, ROOM, &length));
    show(squares, sizeof *squares, length);
}

static void ask_about_squares(const knight_terrain *terrain) {
    int32_t map[AREA] = {0}, moves = 0;
    require_ok(knight_terrain_map(terrain, ENDS, 2, map, AREA));
    show(map, sizeof *map, AREA);

    static knight_reached reached[AREA];
    size_t count = 0;
    require_ok(knight_terrain_within(terrain, ENDS, 2, 3, reached, AREA, &count));
    show(reached, sizeof *reached, count);

    const knight_square hole = {WIDTH / 2, HEIGHT / 2};
    knight_square closest = {0, 0};
    require_ok(knight_terrain_closest(terrain, ENDS[0], &hole, 1, &closest, &moves));
    show(&closest, sizeof closest, 1);
}

static void ask_about_all_pairs(const knight_terrain *terrain) {
    const knight_make_options options = {.threads = 1};
    uint64_t pairs[AREA] = {0};
    knight_summary summary;
    require_ok(knight_terrain_histogram(terrain, &options, pairs, AREA, &summary));
    show(pairs, sizeof *pairs, AREA);

    knight_table *table = NULL;
    const void *bytes = NULL;
    size_t size = 0;
    require_ok(knight_terrain_table(terrain, NULL, &options, &table));
    require_ok(knight_table_bytes(table, &bytes, &size));
    show(bytes, 1, size);
    knight_close(table);
}

int main(void) {
    /* A wall lies across the middle of the board, with a gap at each end. */
    uint8_t holes[AREA] = {0};
    for (int32_t x = 2; x < WIDTH - 2; x++)
        holes[HEIGHT / 2 * WIDTH + x] = 1;
    knight_leaps leaps;
    knight_terrain *terrain = NULL;
    require_ok(knight_leaps_parse("knight", &leaps));
    require_ok(knight_terrain_of_mask(&leaps, BOARD, holes, &terrain));
    ask_queries(terrain);
    ask_about_squares(terrain);
    ask_about_all_pairs(terrain);
    knight_terrain_free(terrain);
    return EXIT_SUCCESS;
}
