#define ZLIB_CONST
#include "fixture.h"
#include "cli/board/maze.h"
#include "cli/board/sizes.h"
#include "plan/table_hints.h"
#include "table/format.h"

#include <zlib.h>

const char *level_name(enum cpu_level level) {
    return level == PORTABLE_LEVEL ? "portable" : level == NEON_LEVEL ? "neon" : "avx2";
}

bool use_level(enum cpu_level level) {
    if (unsetenv("KNIGHT_CPU") != 0) abort();
    if (level == PORTABLE_LEVEL && setenv("KNIGHT_CPU", "portable", true) != 0) abort();
    return knight__find_cpu_level() == level;
}

knight_table *make_table_with(knight_piece piece, const char *sizes, int32_t threads,
                              struct search_limits limits) {
    const struct sizes list = parse_sizes(sizes);
    knight_table *table = NULL;
    if (knight__make_within(limits, piece, list.boards, list.count,
                            &(knight_make_options){.threads = threads}, &table) != KNIGHT_OK)
        abort();
    free(list.boards);
    return table;
}

knight_table *make_table(knight_piece piece, const char *sizes) {
    return make_table_with(piece, sizes, 2, USUAL_LIMITS);
}

knight_table *make_maze(const knight_rules *rules, knight_board board, int32_t threads) {
    knight_table *table = NULL;
    if (knight_make_maze(rules, board, NULL, &(knight_make_options){.threads = threads}, &table) !=
        KNIGHT_OK)
        abort();
    return table;
}

struct buffer random_holes(struct random *random, knight_board board, int32_t percent) {
    struct buffer holes = {0};
    for (size_t i = 0; i < board_area(board); i++) {
        const knight_square square = square_at(board, i);
        if (random_below(random, 100) < percent) append(&holes, &square, sizeof square);
    }
    return holes;
}

struct buffer into_bytes(knight_table *table) {
    const void *bytes = NULL;
    size_t size = 0;
    struct buffer copy = {0};
    if (knight_table_bytes(table, &bytes, &size) != KNIGHT_OK) abort();
    append(&copy, bytes, size);
    knight_close(table);
    return copy;
}

struct buffer gzip_of(const void *bytes, size_t size) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    struct buffer packed = {0};
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = buffer_extend(&packed, stream.avail_out);
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) abort();
    packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

void reseal(uint8_t *bytes, size_t size) {
    if (size < ENVELOPE_SIZE) return;
    store_32(bytes + AT_LENGTH, (uint32_t)size);
    store_32(bytes + AT_CHECKSUM, knight__checksum(bytes, size));
}

/* Asks until the table has made its runs, if it is small. Whatever routes it gives must be whole.
 */
static void exercise_routes(const knight_table *table, const knight_query *queries, size_t count) {
    enum { ROOM = 1024, ROUNDS = 6 };
    knight_square *squares = allocate(ROOM, sizeof *squares);
    size_t *offsets = allocate(count + 1, sizeof *offsets), answered = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        if (knight_routes(table, queries, count, squares, ROOM, offsets, &answered) ==
            KNIGHT_NO_ROOM)
            break;
        for (size_t i = 0; i < answered; i++)
            if (offsets[i + 1] > offsets[i] &&
                !same_square(squares[offsets[i + 1] - 1], queries[i].to))
                abort();
    }
    free(offsets);
    free(squares);
}

static void exercise_board(const knight_table *table, knight_board board) {
    enum { QUERIES = 24 };
    const size_t area = board_area(board);
    struct random random = {area};
    knight_query queries[QUERIES];
    int32_t moves[QUERIES];
    size_t count = 0;
    for (size_t i = 0; i < QUERIES; i++) {
        queries[count] = random_query(&random, i % 2 ? board : transposed_board(board));
        count +=
            !is_maze_table(table) || knight_distance(table, &queries[count], moves) == KNIGHT_OK;
    }
    if (count < 2) return;
    if (knight_distances(table, queries, count, moves, NULL) != KNIGHT_OK) abort();
    for (size_t i = 0; i < count; i++)
        if (moves[i] < KNIGHT_UNREACHABLE) abort();

    int32_t *map = allocate(area, sizeof *map);
    knight_square *route = allocate(area, sizeof *route);
    size_t length = 0;
    if (knight_map(table, board, queries[1].from, map, area) != KNIGHT_OK) abort();
    knight_route(table, &queries[0], route, area, &length);
    exercise_routes(table, queries, count);
    free(route);
    free(map);
}

void exercise(const knight_table *table) {
    enum { MOST_BOARDS = 32 };
    uint64_t pairs[8];
    knight_summary summary;
    knight_board board = {0, 0};
    for (size_t i = 0; i < MOST_BOARDS && next_board(table, &board); i++)
        exercise_board(table, board);
    knight_histogram(table, board, pairs, COUNT_OF(pairs), &summary);
    struct maze maze = {0};
    if (is_maze_table(table))
        maze_from_table(&maze, table);
    else
        free(list_sizes(table));
    maze_list_holes(&maze);
    maze_free(&maze);
}
