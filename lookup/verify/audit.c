#include "audit.h"
#include "cli/board/tables.h"
#include "util/geometry.h"

/* Distances found by search, and room for the table's. */
struct maps {
    knight_board board;
    knight_square from;
    int32_t *truth, *claim;
};

static void note_difference(struct audit *audit, knight_query query, int32_t in_table,
                            int32_t by_search) {
    *audit =
        (struct audit){KNIGHT_DAMAGED, query, in_table, by_search, audit->searches, audit->pairs};
}

/* With no early exit, so that it vectorises. */
static bool same_row(const int32_t *claim, const int32_t *truth, ptrdiff_t width, bool mirrored) {
    int32_t difference = 0;
    if (mirrored)
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= claim[x] ^ truth[width - 1 - x];
    else
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= claim[x] ^ truth[x];
    return difference == 0;
}

static knight_square mirrored(knight_board board, knight_square square, bool across, bool down) {
    return (knight_square){across ? board.width - 1 - square.x : square.x,
                           down ? board.height - 1 - square.y : square.y};
}

static void check_image(struct audit *audit, const knight_table *table, struct maps maps,
                        bool across, bool down) {
    const knight_board board = maps.board;
    const knight_square from = mirrored(board, maps.from, across, down);
    audit->status = knight_map(table, board, from, maps.claim, board_area(board));
    audit->pairs += board_area(board);
    for (knight_square to = {0, 0}; to.y < board.height && audit->status == KNIGHT_OK; to.y++) {
        const int32_t *claim = &maps.claim[square_index(board, to)];
        const int32_t *truth = &maps.truth[square_index(board, mirrored(board, to, false, down))];
        if (same_row(claim, truth, board.width, across)) continue;
        while (claim[to.x] == truth[mirrored(board, to, across, false).x])
            to.x++;
        note_difference(audit, (knight_query){board, from, to}, claim[to.x],
                        truth[mirrored(board, to, across, false).x]);
    }
}

/* A map reads the grid by rows. Batches of queries read it their own way, so try that too. */
static void check_queries(struct audit *audit, const knight_table *table, struct maps maps) {
    enum { COUNT = 64 };
    knight_query queries[COUNT];
    int32_t moves[COUNT];
    for (int32_t i = 0; i < COUNT; i++)
        queries[i] = (knight_query){
            maps.board,
            maps.from,
            {(maps.from.x + i * i) % maps.board.width, (maps.from.y + i) % maps.board.height}};
    for (size_t i = 0; i < COUNT; i++)
        if (maps.truth[square_index(maps.board, queries[i].to)] == KNIGHT_HOLE)
            queries[i].to = maps.from;
    audit->status = knight_distances(table, queries, COUNT, moves, NULL);
    for (size_t i = 0; i < COUNT && audit->status == KNIGHT_OK; i++) {
        const int32_t truth = maps.truth[square_index(maps.board, queries[i].to)];
        if (moves[i] != truth) note_difference(audit, queries[i], moves[i], truth);
    }
}

static void check_mirrors(struct audit *audit, const knight_table *table, struct maps maps) {
    for (uint32_t image = 0; image < (is_maze_table(table) ? 1 : 4) && audit->status == KNIGHT_OK;
         image++)
        check_image(audit, table, maps, image & 1, image & 2);
    if (audit->status == KNIGHT_OK) check_queries(audit, table, maps);
}

/* The two arrays change roles. */
static struct maps transposed_maps(struct maps maps) {
    const knight_board turned = transposed_board(maps.board);
    int32_t *out = maps.claim;
    for (int32_t x = 0; x < maps.board.width; x++)
        for (int32_t y = 0; y < maps.board.height; y++)
            *out++ = maps.truth[square_index(maps.board, (knight_square){x, y})];
    return (struct maps){turned, transposed_square(maps.from), maps.claim, maps.truth};
}

void audit_start(struct audit *audit, const knight_table *table, const knight_rules *rules,
                 knight_board board, knight_square from, struct buffer *scratch) {
    const size_t area = board_area(board);
    if (audit->status != KNIGHT_OK) return;
    if (!buffer_reserve(scratch, 2 * area * sizeof(int32_t))) {
        audit->status = KNIGHT_NO_MEMORY;
        return;
    }
    const struct maps maps = {board, from, scratch->data, (int32_t *)scratch->data + area};

    audit->status = knight_search_map(rules, board, from, maps.truth, area);
    audit->searches++;
    check_mirrors(audit, table, maps);
    if (audit->status == KNIGHT_OK && !is_maze_table(table))
        check_mirrors(audit, table, transposed_maps(maps));
}
