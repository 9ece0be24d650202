/* The public calls: routes, live search, batches, and bad arguments. */
#include "check.h"
#include "util/piece.h"

#include <errno.h>
#include <pthread.h>

enum { SIDE = 14, AREA = SIDE * SIDE };

static knight_query any_query(struct random *random) {
    const knight_square last = random_square(random, (knight_board){SIDE, SIDE});
    return random_query(random, (knight_board){last.x + 1, last.y + 1});
}

static void routes_from_tables_are_legal_shortest_and_those_of_search(void) {
    struct random random = {4};
    for (int32_t leap = 1; leap < 16; leap++) {
        const knight_rules rules = {
            .piece = LEAPER(min32(leap % 4, leap / 4), max32(leap % 4, leap / 4))};
        knight_table *leaper = make_table(rules.piece, "1-14x1-14");
        for (int32_t round = 0; round < 300; round++) {
            const knight_query query = any_query(&random);
            check_table_route(leaper, &rules, &query);
        }
        knight_close(leaper);
    }
}

static void live_search_is_right_with_holes(void) {
    struct random random = {5};
    for (int32_t round = 0; round < 3000; round++) {
        const knight_query query = any_query(&random);
        knight_square holes[20], route[AREA];
        knight_rules rules = {round % 4 ? LEAPER(1 + round % 3, round % 5) : THE_KING, holes, 0};
        for (int32_t tries = random_below(&random, 20); tries > 0; tries--) {
            holes[rules.hole_count] = random_square(&random, query.board);
            rules.hole_count += hole_is_valid(&query, holes[rules.hole_count]);
        }
        int32_t map[AREA], moves = 0, *truth = reference_map(&rules, query.board, query.from);
        size_t length = 0;
        CHECK_EQUAL(knight_search_map(&rules, query.board, query.from, map, AREA), KNIGHT_OK);
        CHECK(memcmp(map, truth, board_area(query.board) * sizeof *map) == 0);
        CHECK_EQUAL(knight_search_distance(&rules, &query, &moves), KNIGHT_OK);
        CHECK_EQUAL(moves, truth[square_index(query.board, query.to)]);
        CHECK_EQUAL(knight_search_route(&rules, &query, route, AREA, &length), KNIGHT_OK);
        check_route(&rules, &query, route, length);
        free(truth);
    }
}

/* Small boards get more starts than they have squares, and some rounds get none. */
static void the_nearest_map_is_the_least_of_the_maps_of_its_starts(void) {
    struct random random = {6};
    for (int32_t round = 0; round < 1000; round++) {
        const knight_board board = any_query(&random).board;
        knight_square holes[20], starts[8];
        const knight_rules rules = {round % 4 ? LEAPER(1 + round % 3, round % 5) : THE_KING, holes,
                                    (size_t)random_below(&random, COUNT_OF(holes))};
        for (size_t i = 0; i < rules.hole_count; i++)
            holes[i] = random_square(&random, board);
        int32_t map[AREA], least[AREA];
        for (size_t i = 0; i < board_area(board); i++)
            least[i] = is_hole_of(&rules, square_at(board, i)) ? KNIGHT_HOLE : KNIGHT_UNREACHABLE;
        size_t count = 0;
        for (int32_t tries = random_below(&random, COUNT_OF(starts)); tries > 0; tries--) {
            starts[count] = random_square(&random, board);
            if (is_hole_of(&rules, starts[count])) continue;
            int32_t *one = reference_map(&rules, board, starts[count++]);
            for (size_t i = 0; i < board_area(board); i++)
                if (one[i] >= 0 && (least[i] < 0 || one[i] < least[i])) least[i] = one[i];
            free(one);
        }
        CHECK_EQUAL(
            knight_search_nearest_map(&rules, board, count > 0 ? starts : NULL, count, map, AREA),
            KNIGHT_OK);
        CHECK(memcmp(map, least, board_area(board) * sizeof *map) == 0);
    }
}

static void a_batch_stops_at_its_first_bad_query(void) {
    enum { COUNT = 70 };
    static const struct {
        knight_query query;
        knight_status status;
    } bad[] = {
        {{{8, 8}, {8, 0}, {0, 0}}, KNIGHT_BAD_SQUARE},
        {{{8, 8}, {0, -1}, {0, 0}}, KNIGHT_BAD_SQUARE},
        {{{8, 8}, {0, 0}, {65536, 0}}, KNIGHT_BAD_SQUARE},
        {{{8, 8}, {0, 0}, {0, INT32_MIN}}, KNIGHT_BAD_SQUARE},
        {{{0, 0}, {0, 0}, {0, 0}}, KNIGHT_BAD_BOARD},
        {{{-8, -8}, {0, 0}, {0, 0}}, KNIGHT_BAD_BOARD},
        {{{65544, 65544}, {0, 0}, {0, 0}}, KNIGHT_BAD_BOARD},
        {{{8, 9}, {0, 0}, {0, 0}}, KNIGHT_NOT_COVERED},
        {{{3, 3}, {0, 0}, {0, 0}}, KNIGHT_NOT_COVERED},
        {{{21, 21}, {0, 0}, {0, 0}}, KNIGHT_NOT_COVERED},
    };
    knight_table *knight = make_table(THE_KNIGHT, "4-20");
    for (size_t i = 0; i < COUNT_OF(bad) * COUNT; i++) {
        const size_t place = i % COUNT;
        knight_query queries[COUNT];
        int32_t moves[COUNT];
        size_t answered = 0;
        for (size_t j = 0; j < COUNT; j++)
            queries[j] = j == place ? bad[i / COUNT].query : (knight_query){{8, 8}, {0, 0}, {7, 7}};
        CHECK_EQUAL(knight_distances(knight, queries, COUNT, moves, &answered),
                    bad[i / COUNT].status);
        CHECK_EQUAL(answered, place);
        for (size_t j = 0; j < place; j++)
            CHECK_EQUAL(moves[j], 6);
    }
    knight_close(knight);
}

static void table_calls_check_their_arguments(void) {
    knight_table *knight = make_table(THE_KNIGHT, "8");
    const knight_query query = {{8, 8}, {0, 0}, {7, 7}};
    knight_table *table = knight;
    knight_square route[7];
    knight_piece piece;
    int32_t moves = 0, map[64];
    size_t length = 0;
    CHECK_EQUAL(knight_open(NULL, &table), KNIGHT_BAD_ARGUMENT);
    CHECK(table == NULL);
    CHECK_EQUAL(knight_open("x", NULL), KNIGHT_BAD_ARGUMENT);
    CHECK(knight_open("no/such/table", &table) == KNIGHT_IO_ERROR && errno == ENOENT);
    CHECK_EQUAL(knight_open_memory(NULL, 9, &table), KNIGHT_BAD_ARGUMENT);
    knight_close(NULL);

    table = knight;
    CHECK(knight_table_piece(table, &piece) == KNIGHT_OK && piece.kind == KNIGHT_LEAPER &&
          piece.a == 1 && piece.b == 2);
    CHECK_EQUAL(knight_table_piece(NULL, &piece), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_distance(NULL, &query, &moves), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_distance(table, NULL, &moves), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_distance(table, &query, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_distances(table, NULL, 0, NULL, NULL), KNIGHT_OK);
    CHECK_EQUAL(knight_distances(table, NULL, 1, &moves, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK(knight_route(table, &query, NULL, 0, &length) == KNIGHT_NO_ROOM && length == 7);
    CHECK_EQUAL(knight_route(table, &query, route, 6, &length), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_route(table, &query, route, 7, &length), KNIGHT_OK);
    CHECK_EQUAL(knight_route(table, &query, NULL, 7, &length), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_route(table, &query, route, 7, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_map(table, query.board, query.from, map, 63), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_map(table, query.board, (knight_square){0, 8}, map, 64), KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_map(table, query.board, query.from, NULL, 64), KNIGHT_BAD_ARGUMENT);
    knight_close(knight);
}

static knight_status search(knight_rules rules, knight_query query) {
    int32_t moves = 0;
    return knight_search_distance(&rules, &query, &moves);
}

static void search_calls_check_their_arguments(void) {
    const knight_query query = {{8, 8}, {0, 0}, {7, 7}};
    const knight_rules knight = {.piece = THE_KNIGHT};
    int32_t map[64];
    CHECK_EQUAL(knight_search_distance(NULL, &query, map), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_search_distance(&knight, NULL, map), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_search_distance(&knight, &query, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(search((knight_rules){.piece = LEAPER(0, 0)}, query), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(search((knight_rules){.piece = LEAPER(-1, 2)}, query), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(search((knight_rules){.piece = LEAPER(65, 2)}, query), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(search((knight_rules){.piece = {1, 2, 0}}, query), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(search((knight_rules){THE_KNIGHT, NULL, 1}, query), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(search((knight_rules){THE_KNIGHT, &query.to, 1}, query), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(search((knight_rules){THE_KNIGHT, &query.from, 1}, query), KNIGHT_BAD_HOLE);
    CHECK_EQUAL(search((knight_rules){THE_KNIGHT, &(knight_square){8, 0}, 1}, query),
                KNIGHT_BAD_HOLE);
    CHECK_EQUAL(search(knight, (knight_query){{4097, 1}, {0, 0}, {0, 0}}), KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_search_map(&knight, query.board, query.from, map, 63), KNIGHT_NO_ROOM);
    CHECK_EQUAL(knight_search_route(&knight, NULL, NULL, 0, &(size_t){0}), KNIGHT_BAD_ARGUMENT);
    const knight_square starts[] = {{0, 0}, {1, 1}, {2, 2}, {0, 8}};
    const knight_rules holed = {THE_KNIGHT, &starts[1], 1};
    CHECK_EQUAL(knight_search_nearest_map(&knight, query.board, NULL, 1, map, 64),
                KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_search_nearest_map(&knight, query.board, starts, 4, map, 64),
                KNIGHT_BAD_SQUARE);
    CHECK_EQUAL(knight_search_nearest_map(&holed, query.board, starts, 3, map, 64),
                KNIGHT_BAD_HOLE);
    for (knight_status status = KNIGHT_OK; status <= KNIGHT_CANCELLED; status++)
        CHECK(strcmp(knight_strerror(status), knight_strerror((knight_status)99)) != 0);
    CHECK(strcmp(knight_version(), KNIGHT_VERSION) == 0);
}

struct summing {
    const knight_table *table;
    int32_t sum;
};

static void *sum_distances(void *argument) {
    struct summing *summing = argument;
    for (int32_t i = 0; i < 64 * 64; i++) {
        int32_t moves = 0;
        knight_distance(summing->table,
                        &(knight_query){{8, 8}, {i % 8, i / 8 % 8}, {i / 64 % 8, i / 512}}, &moves);
        summing->sum += moves;
    }
    return NULL;
}

static void threads_share_a_table_at_any_alignment(void) {
    struct buffer bytes = into_bytes(make_table(THE_KNIGHT, "8"));
    char *shifted = allocate(1, bytes.size + 1);
    knight_table *table = NULL;
    CHECK_EQUAL(knight_open_memory(memcpy(shifted + 1, bytes.data, bytes.size), bytes.size, &table),
                KNIGHT_OK);
    struct summing summings[4];
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        summings[i] = (struct summing){table, 0};
        if (pthread_create(&threads[i], NULL, sum_distances, &summings[i]) != 0) abort();
    }
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        CHECK_EQUAL(summings[i].sum, 2 * 5804);
    }
    knight_close(table);
    free(shifted);
    buffer_free(&bytes);
}

static void write_table(const char *path, knight_table *table) {
    struct buffer bytes = into_bytes(table);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0)
        abort();
    buffer_free(&bytes);
}

static void an_open_table_outlasts_any_change_to_its_file(void) {
    const char *const path = "overwritten.ktb";
    const knight_query query = {{200, 200}, {0, 0}, {199, 199}};
    knight_table *copied = NULL, *mapped = NULL;
    write_table(path, make_table(THE_KNIGHT, "200"));
    CHECK(knight_open(path, &copied) == KNIGHT_OK &&
          knight_open_mapped(path, &mapped) == KNIGHT_OK);
    CHECK_EQUAL(knight_table_property(mapped, KNIGHT_STORAGE), KNIGHT_MAPPED);
    knight_close(mapped);

    const char *const other_sizes[] = {"200", "4"};
    for (size_t i = 0; i < COUNT_OF(other_sizes); i++) {
        write_table(path, make_table(THE_WAZIR, other_sizes[i]));
        int32_t moves = 0;
        CHECK_EQUAL(knight_distance(copied, &query, &moves), KNIGHT_OK);
        CHECK_EQUAL(moves, reference_distance(&(knight_rules){.piece = THE_KNIGHT}, &query));
    }
    knight_close(copied);
    remove(path);
}

void library_tests(void) {
    RUN(routes_from_tables_are_legal_shortest_and_those_of_search);
    RUN(live_search_is_right_with_holes);
    RUN(the_nearest_map_is_the_least_of_the_maps_of_its_starts);
    RUN(a_batch_stops_at_its_first_bad_query);
    RUN(table_calls_check_their_arguments);
    RUN(search_calls_check_their_arguments);
    RUN(an_open_table_outlasts_any_change_to_its_file);
    RUN(threads_share_a_table_at_any_alignment);
}
