/* Which of two squares of a map is the closer to a goal. */
#ifndef UTIL_CLOSEST_H
#define UTIL_CLOSEST_H

#include "geometry.h"

struct closest {
    knight_square square;
    int32_t gap;   /* dx * dx + dy * dy from a goal; INT32_MAX until a square is found */
    int32_t moves; /* the square's entry in the map */
};

#define NO_CLOSEST ((struct closest){.gap = INT32_MAX})

/* The lesser gap wins, then the fewer moves, then the lesser y, and then the lesser x. */
static inline bool is_closer(struct closest a, struct closest b) {
    if (a.gap != b.gap) return a.gap < b.gap;
    if (a.moves != b.moves) return a.moves < b.moves;
    return a.square.y != b.square.y ? a.square.y < b.square.y : a.square.x < b.square.x;
}

#endif
