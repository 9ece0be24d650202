/* Seeded random numbers that are the same on every machine. */
#ifndef BOARD_RANDOM_H
#define BOARD_RANDOM_H

#include "knight.h"

struct random {
    uint64_t state;
};

/* From 0 to bound - 1: the high bits of a linear congruential generator. */
static inline int32_t random_below(struct random *random, int32_t bound) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((random->state >> 32) * (uint64_t)bound >> 32);
}

static inline knight_square random_square(struct random *random, knight_board board) {
    const int32_t x = random_below(random, board.width);
    return (knight_square){x, random_below(random, board.height)};
}

static inline knight_query random_query(struct random *random, knight_board board) {
    const knight_square from = random_square(random, board);
    return (knight_query){board, from, random_square(random, board)};
}

#endif
