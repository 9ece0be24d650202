#include "reference.h"

#include <stdlib.h>

static bool is_leap(knight_piece piece, knight_square from, knight_square to) {
    const int32_t dx = abs(to.x - from.x), dy = abs(to.y - from.y);
    if (piece.kind != KNIGHT_LEAPER) return dx <= 1 && dy <= 1 && dx + dy > 0;
    return (dx == piece.a && dy == piece.b) || (dx == piece.b && dy == piece.a);
}

bool is_hole_of(const knight_rules *rules, knight_square square) {
    for (size_t i = 0; i < rules->hole_count; i++)
        if (rules->holes[i].x == square.x && rules->holes[i].y == square.y) return true;
    return false;
}

/* `holes` counts those of the two squares that a step passes between. */
static bool may_pass(knight_piece piece, int32_t holes) {
    return piece.kind == KNIGHT_GRID8 ? holes == 0 : piece.kind != KNIGHT_GRID8_LOOSE || holes < 2;
}

bool is_move(const knight_rules *rules, knight_square from, knight_square to) {
    return is_leap(rules->piece, from, to) &&
           may_pass(rules->piece, is_hole_of(rules, (knight_square){from.x, to.y}) +
                                      is_hole_of(rules, (knight_square){to.x, from.y}));
}

static size_t list_moves(knight_piece piece, knight_square moves[8]) {
    const int32_t reach = piece.kind != KNIGHT_LEAPER ? 1 : piece.a > piece.b ? piece.a : piece.b;
    size_t count = 0;
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++)
            if (is_leap(piece, (knight_square){0, 0}, (knight_square){x, y}))
                moves[count++] = (knight_square){x, y};
    return count;
}

int32_t *reference_map(const knight_rules *rules, knight_board board, knight_square from) {
    const size_t area = (size_t)board.width * (size_t)board.height;
    int32_t *map = calloc(area, sizeof *map);
    knight_square *queue = calloc(area, sizeof *queue), moves[8];
    if (!map || !queue) abort();
    const size_t move_count = list_moves(rules->piece, moves);
    for (size_t i = 0; i < area; i++)
        map[i] = KNIGHT_UNREACHABLE;
    for (size_t i = 0; i < rules->hole_count; i++)
        map[rules->holes[i].y * board.width + rules->holes[i].x] = KNIGHT_HOLE;

    map[from.y * board.width + from.x] = 0;
    queue[0] = from;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const knight_square here = queue[head];
        for (size_t i = 0; i < move_count; i++) {
            const int32_t x = here.x + moves[i].x, y = here.y + moves[i].y;
            if (x < 0 || y < 0 || x >= board.width || y >= board.height) continue;
            if (map[y * board.width + x] != KNIGHT_UNREACHABLE) continue;
            if (!may_pass(rules->piece, (map[y * board.width + here.x] == KNIGHT_HOLE) +
                                            (map[here.y * board.width + x] == KNIGHT_HOLE)))
                continue;
            map[y * board.width + x] = map[here.y * board.width + here.x] + 1;
            queue[tail++] = (knight_square){x, y};
        }
    }
    free(queue);
    return map;
}

int32_t reference_distance(const knight_rules *rules, const knight_query *query) {
    int32_t *map = reference_map(rules, query->board, query->from);
    const int32_t moves = map[query->to.y * query->board.width + query->to.x];
    free(map);
    return moves;
}

knight_square reference_closest(knight_board board, const int32_t *map, const knight_square *goals,
                                size_t count) {
    knight_square best = {-1, -1};
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < board.width * board.height; i++) {
        const knight_square at = {i % board.width, i / board.width};
        for (size_t goal = 0; goal < count && map[i] >= 0; goal++) {
            const int64_t dx = at.x - goals[goal].x, dy = at.y - goals[goal].y;
            const int64_t rank = (dx * dx + dy * dy) << 32 | map[i];
            if (rank >= least) continue;
            least = rank;
            best = at;
        }
    }
    return best;
}
