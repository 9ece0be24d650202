/* Finding the square of a map that is as near as possible to a goal, or to any of several. */
#ifndef UTIL_CLOSEST_H
#define UTIL_CLOSEST_H

#include "geometry.h"

struct closest {
    knight_square square;
    int32_t gap;   /* dx * dx + dy * dy from a goal; INT32_MAX until a square is found */
    int32_t moves; /* the square's entry in the map */
    int32_t reach; /* No square more than this many rows or columns from a goal can be better. */
};

#define NO_CLOSEST ((struct closest){.gap = INT32_MAX, .reach = KNIGHT_MAX_SIDE})

/* The lesser gap wins, then the fewer moves, then the lesser y, and then the lesser x. */
static inline bool is_closer(struct closest a, struct closest b) {
    if (a.gap != b.gap) return a.gap < b.gap;
    if (a.moves != b.moves) return a.moves < b.moves;
    return a.square.y != b.square.y ? a.square.y < b.square.y : a.square.x < b.square.x;
}

/* Returns `best`, unless the map has a reachable square that is closer to this goal. */
static inline struct closest closest_to(knight_board board, const int32_t *map, knight_square goal,
                                        struct closest best) {
    /* The rows are taken outwards from the goal's, so that best.reach soon shrinks. */
    for (int32_t dy = 0; dy <= best.reach && -dy <= best.reach; dy = dy > 0 ? -dy : 1 - dy) {
        knight_square at = {max32(goal.x - best.reach, 0), goal.y + dy};
        for (; on_board(board, at) && at.x - goal.x <= best.reach; at.x++) {
            const struct closest here = {at, (at.x - goal.x) * (at.x - goal.x) + dy * dy,
                                         map[square_index(board, at)], best.reach};
            if (here.moves >= 0 && is_closer(here, best)) best = here;
        }
        while (best.reach * best.reach > best.gap)
            best.reach--;
    }
    return best;
}

#endif
