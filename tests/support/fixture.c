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
    const knight_leaps leaps = piece_of_kind(piece).leaps;
    if (knight__make_within(limits, &leaps, list.boards, list.count,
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

knight_table *open_released(const char *name) {
    const char *const source = getenv("SOURCE");
    knight_table *table = NULL;
    if (knight_open(long_phrase("%s/tests/%s", source ? source : ".", name).text, &table) !=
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

knight_leaps random_leaps(struct random *random, enum symmetry symmetry, int32_t reach) {
    const int32_t images = symmetry == SYMMETRIC ? 8 : symmetry == REVERSIBLE ? 2 : 1;
    /* Half of the sets are small, since many leaps make every distance short. */
    const int32_t most = random_below(random, 2) ? KNIGHT_MAX_LEAPS : 8;
    knight_leaps leaps = {0};
    for (int32_t left = 1 + random_below(random, most / images); left > 0;) {
        const int32_t x = random_below(random, 2 * reach + 1) - reach;
        const int32_t y = random_below(random, 2 * reach + 1) - reach;
        if (x == 0 && y == 0) continue;
        const knight_square all[] = {{x, y}, {-x, -y}, {-x, y}, {x, -y},
                                     {y, x}, {-y, -x}, {-y, x}, {y, -x}};
        for (int32_t i = 0; i < images; i++)
            leaps.by[leaps.count++] = all[i];
        left--;
    }
    return leaps;
}

knight_leaps piece_of_round(struct random *random, int32_t round, enum symmetry least) {
    static const knight_piece released[] = {{KNIGHT_LEAPER, 1, 2},     {KNIGHT_GRID8, 0, 0},
                                            {KNIGHT_LEAPER, 0, 1},     {KNIGHT_KING, 0, 0},
                                            {KNIGHT_LEAPER, 2, 3},     {KNIGHT_LEAPER, 1, 1},
                                            {KNIGHT_GRID8_LOOSE, 0, 0}};
    static const int32_t reaches[] = {1, 2, 3, 2, 5, 20};
    if (round % 3 == 0)
        return piece_of_kind(released[(size_t)round / 3 % COUNT_OF(released)]).leaps;
    const enum symmetry symmetry =
        least + (uint32_t)random_below(random, SYMMETRIC + 1 - (int32_t)least);
    return random_leaps(random, symmetry, reaches[random_below(random, COUNT_OF(reaches))]);
}

struct ground random_ground(struct random *random, knight_leaps leaps, knight_board board,
                            int32_t percent) {
    const struct ground ground = {leaps, board, allocate(board_area(board), 1)};
    for (size_t i = 0; i < board_area(board); i++)
        if (random_below(random, 100) < percent)
            ground.holes[i] = (uint8_t)(1 + random_below(random, UINT8_MAX));
    return ground;
}

knight_square random_open_square(struct random *random, const struct ground *ground) {
    for (;;) {
        const knight_square square = random_square(random, ground->board);
        if (is_open_ground(ground, square)) return square;
    }
}

knight_terrain *terrain_of_ground(const struct ground *ground) {
    knight_terrain *terrain = NULL;
    if (knight_terrain_of_mask(&ground->leaps, ground->board, ground->holes, &terrain) != KNIGHT_OK)
        abort();
    return terrain;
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
    maze_free(&maze);
}
