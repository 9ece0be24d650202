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

static size_t index_of(knight_board board, knight_square square) {
    return (size_t)square.y * (size_t)board.width + (size_t)square.x;
}

struct ground ground_of(const knight_rules *rules, knight_board board) {
    const knight_piece piece = rules->piece;
    const int32_t sides = piece.kind == KNIGHT_GRID8 ? 2 : piece.kind == KNIGHT_GRID8_LOOSE;
    struct ground ground = {
        {.open_sides = sides}, board, calloc((size_t)board.width, (size_t)board.height)};
    if (!ground.holes) abort();
    const int32_t reach = piece.kind != KNIGHT_LEAPER ? 1 : piece.a > piece.b ? piece.a : piece.b;
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++)
            if (is_leap(piece, (knight_square){0, 0}, (knight_square){x, y}))
                ground.leaps.by[ground.leaps.count++] = (knight_square){x, y};
    for (size_t i = 0; i < rules->hole_count; i++)
        ground.holes[index_of(board, rules->holes[i])] = 1;
    return ground;
}

bool is_open_ground(const struct ground *ground, knight_square square) {
    return square.x >= 0 && square.y >= 0 && square.x < ground->board.width &&
           square.y < ground->board.height && !ground->holes[index_of(ground->board, square)];
}

static bool clears_corners(const struct ground *ground, knight_square from, knight_square to) {
    if (ground->leaps.open_sides == 0 || from.x == to.x || from.y == to.y) return true;
    return is_open_ground(ground, (knight_square){from.x, to.y}) +
               is_open_ground(ground, (knight_square){to.x, from.y}) >=
           ground->leaps.open_sides;
}

bool is_legal_move(const struct ground *ground, knight_square from, knight_square to) {
    for (int32_t i = 0; i < ground->leaps.count; i++)
        if (from.x + ground->leaps.by[i].x == to.x && from.y + ground->leaps.by[i].y == to.y)
            return is_open_ground(ground, to) && clears_corners(ground, from, to);
    return false;
}

/* `sign` is 1 to follow the leaps, or -1 to go against them. */
static int32_t *search(const struct ground *ground, int32_t sign, const knight_square *origins,
                       size_t count) {
    const knight_board board = ground->board;
    const size_t area = (size_t)board.width * (size_t)board.height;
    int32_t *map = calloc(area, sizeof *map);
    knight_square *queue = calloc(area + count, sizeof *queue);
    if (!map || !queue) abort();
    for (size_t i = 0; i < area; i++)
        map[i] = ground->holes[i] ? KNIGHT_HOLE : KNIGHT_UNREACHABLE;
    for (size_t i = 0; i < count; i++) {
        queue[i] = origins[i];
        map[index_of(board, origins[i])] = 0;
    }
    for (size_t head = 0, tail = count; head < tail; head++) {
        const knight_square here = queue[head];
        for (int32_t i = 0; i < ground->leaps.count; i++) {
            const knight_square there = {here.x + sign * ground->leaps.by[i].x,
                                         here.y + sign * ground->leaps.by[i].y};
            if (!is_open_ground(ground, there) ||
                map[index_of(board, there)] != KNIGHT_UNREACHABLE ||
                !clears_corners(ground, here, there))
                continue;
            map[index_of(board, there)] = map[index_of(board, here)] + 1;
            queue[tail++] = there;
        }
    }
    free(queue);
    return map;
}

int32_t *map_from_starts(const struct ground *ground, const knight_square *starts, size_t count) {
    return search(ground, 1, starts, count);
}

int32_t *map_to_goal(const struct ground *ground, knight_square goal) {
    return search(ground, -1, &goal, 1);
}

/* Grows with the length of a move, and among moves of one length with its angle. */
static int64_t rank_of(knight_square move) {
    const bool second_half = move.y < 0 || (move.y == 0 && move.x < 0);
    const int32_t turn = second_half ? 500 + move.x : 100 - move.x;
    return (int64_t)(move.x * move.x + move.y * move.y) * 1000 + turn;
}

knight_square reference_step(const struct ground *ground, const int32_t *map, knight_square from) {
    const int32_t own = map[index_of(ground->board, from)];
    knight_square best = from;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < ground->leaps.count; i++) {
        const knight_square move = ground->leaps.by[i], to = {from.x + move.x, from.y + move.y};
        if (!is_legal_move(ground, from, to)) continue;
        const int64_t entry = map[index_of(ground->board, to)];
        if (entry < 0 || (own >= 0 && entry >= own) || (entry << 32) + rank_of(move) >= least)
            continue;
        least = (entry << 32) + rank_of(move);
        best = to;
    }
    return best;
}

int32_t *reference_map(const knight_rules *rules, knight_board board, knight_square from) {
    const struct ground ground = ground_of(rules, board);
    int32_t *const map = map_from_starts(&ground, &from, 1);
    free(ground.holes);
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
