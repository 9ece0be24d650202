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
    bool (*is_open)(const void *data, knight_square square);
    int32_t (*distance)(void *data, knight_square open_square);
    void *data;
};

struct walk {
    struct distance_source source;
    const struct leaps *leaps;
    knight_board board;
    knight_square at;
    int32_t moves;      /* the distance from `at` to the goal */
    uint32_t ruled_out; /* a bit for each leap that is known to come no nearer, if it can land */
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

static inline bool is_open_in_map(const void *data, knight_square square) {
    const struct map_view *map = data;
    return map->moves[square_index(map->size, square)] != KNIGHT_HOLE;
}

static inline struct distance_source map_source(struct map_view *map) {
    return (struct distance_source){is_open_in_map, read_map, map};
}

/* Gives a bit for each leap from `from` that lands on an open square. */
ALWAYS_INLINE static inline uint32_t open_leaps(struct distance_source source,
                                                const struct leaps *leaps, knight_board board,
                                                knight_square from) {
    const int32_t reach = leaps->reach;
    const bool inside = min32(min32(from.x, board.width - 1 - from.x),
                              min32(from.y, board.height - 1 - from.y)) >= reach;
    uint32_t open = 0;
    if (inside) {
        for (uint32_t i = 0; i < LEAP_COUNT; i++)
            open |= (uint32_t)(!source.is_open ||
                               source.is_open(source.data, after_move(from, leaps->by[i])))
                    << i;
        return open;
    }
    for (uint32_t i = 0; i < LEAP_COUNT; i++) {
        const knight_square to = after_move(from, leaps->by[i]);
        open |=
            (uint32_t)(on_board(board, to) && (!source.is_open || source.is_open(source.data, to)))
            << i;
    }
    return open;
}

/* Takes the first legal leap that comes one move nearer. Returns false if there is none. */
ALWAYS_INLINE static inline bool take_step(struct walk *walk) {
    const struct leaps *leaps = walk->leaps;
    const uint32_t open = open_leaps(walk->source, leaps, walk->board, walk->at);
    walk->ruled_out &= open;
    for (uint32_t untried = legal_steps(leaps, open) & ~walk->ruled_out; untried;
         untried &= untried - 1) {
        const uint32_t leap = lowest_bit(untried);
        const knight_square to = after_move(walk->at, leaps->by[leap]);
        if (walk->source.distance(walk->source.data, to) != walk->moves - 1) {
            walk->ruled_out |= 1U << leap;
            continue;
        }
        if (leaps->sides > 0 && leap >= 4 && walk->source.is_open) walk->ruled_out = 0;
        walk->at = to;
        walk->moves--;
        return true;
    }
    return false;
}

/* The query must be valid, with both ends open. The other arguments and the result are those of
 * knight_route. */
ALWAYS_INLINE static inline knight_status walk_route(struct distance_source source,
                                                     knight_piece piece, const knight_query *query,
                                                     knight_square *route, size_t capacity,
                                                     size_t *length) {
    if (!length || (!route && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    const struct leaps leaps = leaps_of(piece);
    struct walk walk = {source, &leaps, query->board, query->from,
                        .moves = source.distance(source.data, query->from)};
    const knight_square goal = query->to;
    *length = walk.moves < 0 ? 0 : (size_t)walk.moves + 1;
    if (walk.moves < 0) return KNIGHT_OK;
    if (capacity < *length) return KNIGHT_NO_ROOM;

    /* Only a table with wrong distances can lead nowhere, or to the wrong square. */
    for (*route = walk.at; walk.moves > 0; *++route = walk.at)
        if (!take_step(&walk)) return KNIGHT_DAMAGED;
    return same_square(walk.at, goal) ? KNIGHT_OK : KNIGHT_DAMAGED;
}

/* Sets *next to the square after `from`, which is `moves` from the goal. If `moves` is not above 0,
 * *next is `from`. */
ALWAYS_INLINE static inline knight_status walk_one_step(struct distance_source source,
                                                        knight_piece piece, knight_board board,
                                                        knight_square from, int32_t moves,
                                                        knight_square *next) {
    const struct leaps leaps = leaps_of(piece);
    struct walk walk = {source, &leaps, board, from, .moves = moves};
    if (moves > 0 && !take_step(&walk)) return KNIGHT_DAMAGED;
    *next = walk.at;
    return KNIGHT_OK;
}

/* Gives a bit for each legal leap that leaves `left` moves to go. around[i] is the distance to the
 * goal from where leap i lands, or KNIGHT_HOLE. */
static inline uint32_t shortening_steps(const struct leaps *leaps, const int32_t around[LEAP_COUNT],
                                        int32_t left) {
    uint32_t open = 0, nearer = 0;
    for (size_t i = 0; i < LEAP_COUNT; i++) {
        open |= (uint32_t)(around[i] != KNIGHT_HOLE) << i;
        nearer |= (uint32_t)(around[i] == left) << i;
    }
    return nearer & legal_steps(leaps, open);
}

#endif
