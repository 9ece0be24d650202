/* Walking a shortest route. Each move is the first legal leap that brings the goal one move nearer,
 * so every source of distances gives the same route.
 *
 * A leap that has failed need not be tried again. Say that leap i from square s lands no nearer to
 * the goal than s, and that the route takes leap j, to t. If j is also legal from s + i, then t + i
 * is at most one move nearer than s + i, and so no nearer than t. A walk therefore carries a mask
 * of the leaps that are ruled out, and most of its steps look up one distance. */
#ifndef UTIL_ROUTE_H
#define UTIL_ROUTE_H

#include "util/cpu.h"
#include "util/piece.h"

/* Anything that knows the distances to a goal: a table, a closed form or a map. The walk is inlined
 * into each caller, so that these functions are inlined too. */
struct distance_source {
    /* Tells whether a square of the board is open. The function is NULL if there are no holes. */
    bool (*is_open)(void *data, knight_square square);
    int32_t (*distance)(void *data, knight_square open_square);
    void *data;
};

struct walk {
    struct distance_source source;
    const struct piece *piece;
    knight_board board;
    knight_square at;
    int32_t moves;       /* the distance from `at` to the goal */
    leap_mask ruled_out; /* the leaps that are known to come no nearer */
};

/* A map of the distances from the goal, as the data of a source. */
struct map_view {
    const int32_t *moves; /* the entry of square (0, 0) */
    knight_board size;    /* the board, with any border */
};

static inline int32_t read_map(void *data, knight_square square) {
    const struct map_view *map = data;
    return map->moves[square_index(map->size, square)];
}

static inline bool is_open_in_map(void *data, knight_square square) {
    return read_map(data, square) != KNIGHT_HOLE;
}

static inline struct distance_source map_source(struct map_view *map) {
    return (struct distance_source){is_open_in_map, read_map, map};
}

ALWAYS_INLINE static inline bool try_leaps(struct walk *walk, uint32_t count) {
    const struct distance_source source = walk->source;
    const struct piece *const piece = walk->piece;
    leap_mask open = 0, failed = 0;
#pragma GCC unroll 8
    for (uint32_t leap = 0; leap < count; leap++) {
        const knight_square to = after_move(walk->at, piece->leaps.by[leap]);
        const leap_mask bit = 1U << leap;
        if (!on_board(walk->board, to) || (source.is_open && !source.is_open(source.data, to)))
            continue;
        open |= bit;
        /* Holes beside a diagonal may bar it here, or from where a failed leap lands. */
        const bool may_be_barred =
            source.is_open && leap >= STRAIGHT_STEPS && piece->leaps.open_sides > 0;
        if (may_be_barred && !(legal_steps(piece, open) & bit)) continue;
        if (!(walk->ruled_out & bit) && source.distance(source.data, to) == walk->moves - 1) {
            walk->ruled_out = may_be_barred ? 0 : failed;
            walk->at = to;
            walk->moves--;
            return true;
        }
        failed |= bit;
    }
    return false;
}

/* Takes the first legal leap that comes one move nearer. Returns false if there is none. */
ALWAYS_INLINE static inline bool take_step(struct walk *walk) {
    const uint32_t count = leap_count(walk->piece);
    return count == USUAL_LEAPS ? try_leaps(walk, USUAL_LEAPS) : try_leaps(walk, count);
}

/* Repeats the leap that ended at *route for as long as it comes nearer, and returns the route's new
 * end. Away from holes and edges every leap can land, so all the earlier leaps stay ruled out. */
ALWAYS_INLINE static inline knight_square *repeat_step(struct walk *walk, knight_square *route) {
    const knight_square leap = {route->x - route[-1].x, route->y - route[-1].y},
                        inset = {-walk->piece->reach, -walk->piece->reach};
    const knight_board inner = {max32(walk->board.width + 2 * inset.x, 0),
                                max32(walk->board.height + 2 * inset.y, 0)};
    if (!on_board(inner, after_move(route[-1], inset))) return route;
    for (; walk->moves > 0 && on_board(inner, after_move(walk->at, inset)); walk->moves--) {
        if (walk->source.distance(walk->source.data, after_move(walk->at, leap)) != walk->moves - 1)
            break;
        *++route = walk->at = after_move(walk->at, leap);
    }
    return route;
}

/* The query must be valid, with both ends open. The other arguments and the result are those of
 * knight_route. */
ALWAYS_INLINE static inline knight_status walk_route(struct distance_source source,
                                                     const struct piece *piece, knight_query query,
                                                     knight_square *route, size_t capacity,
                                                     size_t *length) {
    enum { FEW_MOVES = 6 };
    if (!length || (!route && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const int32_t moves = source.distance(source.data, query.from);
    *length = moves < 0 ? 0 : (size_t)moves + 1;
    if (moves < 0) return KNIGHT_OK;
    if (capacity <= (size_t)moves) return KNIGHT_NO_ROOM;

    /* Only a table with wrong distances can lead nowhere, or to the wrong square. */
    struct walk walk = {source, piece, query.board, query.from, .moves = moves};
    for (*route = walk.at; walk.moves > 0;) {
        if (!take_step(&walk)) return KNIGHT_DAMAGED;
        *++route = walk.at;
        if (!source.is_open && walk.moves > FEW_MOVES) route = repeat_step(&walk, route);
    }
    return same_square(walk.at, query.to) ? KNIGHT_OK : KNIGHT_DAMAGED;
}

/* Gives the distance from query.from, which must be open, and the next square of its route. */
ALWAYS_INLINE static inline knight_status walk_one_step(struct distance_source source,
                                                        const struct piece *piece,
                                                        knight_query query, knight_square *next,
                                                        int32_t *moves) {
    *moves = source.distance(source.data, query.from);
    struct walk walk = {source, piece, query.board, query.from, .moves = *moves};
    if (walk.moves > 0 && !take_step(&walk)) return KNIGHT_DAMAGED;
    *next = walk.at;
    return KNIGHT_OK;
}

#endif
