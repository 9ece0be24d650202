/* What games ask of a maze: the squares within a few moves, and a heuristic for A*. */
#include "../support/fixture.h"
#include "cli/os/system.h"
#include "figures.h"
#include "util/piece.h"

struct level {
    knight_board board;
    uint8_t *holes;
};

/* Fills a board with copies of the maze. */
static struct level tiled_level(struct squares holes, knight_board maze, knight_board board) {
    const struct level level = {board, allocate(board_area(board), 1)};
    for (knight_square corner = {0, 0}; corner.y < board.height; corner.y += maze.height)
        for (corner.x = 0; corner.x < board.width; corner.x += maze.width)
            for (size_t i = 0; i < holes.count; i++)
                level.holes[square_index(board, after_move(corner, holes.at[i]))] = 1;
    return level;
}

static knight_square open_square(struct random *random, struct level level) {
    for (;;) {
        const knight_square square = random_square(random, level.board);
        if (!level.holes[square_index(level.board, square)]) return square;
    }
}

/* The seconds of one search of 6 moves, or with `rules` of one whole map. */
static double time_searches(knight_piece piece, struct level level, const knight_rules *rules) {
    enum { MOVES = 6, MOST = 1024 };
    static knight_reached reached[MOST];
    const size_t area = board_area(level.board);
    const int32_t calls = rules ? 200 : 20000;
    int32_t *map = allocate(rules ? area : 1, sizeof *map);
    struct random random = {5};
    const double began = seconds_now();
    for (int32_t i = 0; i < calls; i++) {
        const knight_square from = open_square(&random, level);
        if ((rules ? knight_search_map(rules, level.board, from, map, area)
                   : knight_search_within(piece, level.board, level.holes, from, MOVES, reached,
                                          MOST, &(size_t){0})) != KNIGHT_OK)
            fail("a search failed");
    }
    const double each = (seconds_now() - began) / calls;
    free(map);
    return each;
}

static void bench_within(knight_rules rules, struct level small, struct level large) {
    struct runner map = {.rounds = ROUNDS}, near = map, far = map;
    for (size_t round = 0; round < ROUNDS; round++) {
        map.seconds[round] = time_searches(rules.piece, small, &rules);
        near.seconds[round] = time_searches(rules.piece, small, NULL);
        far.seconds[round] = time_searches(rules.piece, large, NULL);
    }
    row(phrase("the squares within 6 moves, %s", kind_name(rules.piece).text).text,
        phrase("%.1f µs", median_seconds(&near) * 1e6),
        phrase("%.0fx as fast as a map by search; %.2fx that time on 4,096 x 4,096",
               time_ratio(&map, &near), time_ratio(&far, &near)));
}

/* ---- A*, with costs in millionths of a straight step, so that ties are exact ---- */

enum { STRAIGHT = 1000000, DIAGONAL = 1414214 };

struct entry {
    int64_t total, cost;
    knight_square square;
};

/* Of equal totals, the entry that has come further goes first. */
static bool goes_before(struct entry a, struct entry b) {
    return a.total != b.total ? a.total < b.total : a.cost > b.cost;
}

static void push(struct buffer *heap, struct entry entry) {
    size_t at = heap->size / sizeof entry;
    append(heap, &entry, sizeof entry);
    struct entry *entries = heap->data;
    for (; at > 0 && goes_before(entry, entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

static struct entry pop(struct buffer *heap) {
    struct entry *entries = heap->data;
    if (!entries || heap->size == 0) fail("A* found no route where the table has one");
    const size_t count = (heap->size -= sizeof *entries) / sizeof *entries;
    const struct entry first = entries[0], last = entries[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && goes_before(entries[child + 1], entries[child]);
        if (!goes_before(entries[child], last)) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

/* `tables` holds those of grid8 and grid4. Without tables the estimate is the octile distance. */
static int64_t estimate(knight_table *const *tables, knight_query query) {
    const int32_t dx = abs(query.to.x - query.from.x), dy = abs(query.to.y - query.from.y);
    int32_t d8 = max32(dx, dy), d4 = dx + dy;
    if (tables) knight_distance(tables[0], &query, &d8);
    if (tables) knight_distance(tables[1], &query, &d4);
    return (int64_t)d8 * STRAIGHT + (int64_t)(d4 - d8) * (DIAGONAL - STRAIGHT);
}

/* Returns the cost of a query that has a route, and counts the squares that were expanded. */
static int64_t a_star(struct level level, knight_table *const *tables, knight_query query,
                      uint64_t *expansions) {
    const struct piece grid8 = piece_of_kind((knight_piece){.kind = KNIGHT_GRID8});
    bool *closed = allocate(board_area(level.board), sizeof *closed);
    struct buffer heap = {0};
    struct entry here = {.square = query.from};
    for (; !same_square(here.square, query.to); here = pop(&heap)) {
        if (closed[square_index(level.board, here.square)]) continue;
        closed[square_index(level.board, here.square)] = true;
        ++*expansions;
        uint32_t open = 0;
        for (size_t i = 0; i < leap_count(&grid8); i++) {
            query.from = after_move(here.square, grid8.leaps.by[i]);
            open |= (uint32_t)(on_board(level.board, query.from) &&
                               !level.holes[square_index(level.board, query.from)])
                    << i;
            const int64_t cost = here.cost + (i < STRAIGHT_STEPS ? STRAIGHT : DIAGONAL);
            if (legal_steps(&grid8, open) >> i & 1 &&
                !closed[square_index(level.board, query.from)])
                push(&heap, (struct entry){cost + estimate(tables, query), cost, query.from});
        }
    }
    buffer_free(&heap);
    free(closed);
    return here.cost;
}

static void bench_a_star(struct squares holes, struct level level) {
    enum { QUERIES = 1000 };
    knight_table *tables[] = {
        make_maze(&(knight_rules){{.kind = KNIGHT_GRID8}, holes.at, holes.count}, level.board, 2),
        make_maze(&(knight_rules){LEAPER(0, 1), holes.at, holes.count}, level.board, 2)};
    uint64_t octile = 0, by_tables = 0;
    struct random random = {6};
    for (int32_t done = 0; done < QUERIES;) {
        const knight_square from = open_square(&random, level);
        const knight_query query = {level.board, from, open_square(&random, level)};
        if (estimate(tables, query) < 0) continue;
        if (a_star(level, NULL, query, &octile) != a_star(level, tables, query, &by_tables))
            fail("the two heuristics give different costs");
        done++;
    }
    row("A* with diagonals at √2, by the `grid8` and `grid4` tables",
        phrase("%s expansions", grouped(by_tables / QUERIES).text),
        phrase("%.1fx fewer than by the octile distance", (double)octile / (double)by_tables));
    knight_close(tables[0]);
    knight_close(tables[1]);
}

void bench_games(struct squares holes, knight_board board) {
    const struct level small = tiled_level(holes, board, board),
                       large = tiled_level(holes, board,
                                           (knight_board){KNIGHT_MAX_SIDE, KNIGHT_MAX_SIDE});
    bench_within((knight_rules){THE_KNIGHT, holes.at, holes.count}, small, large);
    bench_within((knight_rules){{.kind = KNIGHT_GRID8}, holes.at, holes.count}, small, large);
    bench_a_star(holes, small);
    free(large.holes);
    free(small.holes);
}
