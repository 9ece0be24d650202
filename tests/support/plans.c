#include "plans.h"

struct plan plan_of_ground(const struct ground *ground, enum policy policy) {
    struct plan plan = {.policy = policy, .threads = 1};
    if (knight__piece_of_leaps(&ground->leaps, &plan.piece) != KNIGHT_OK) abort();
    lay_out_maze(&plan.maze, &plan.piece, ground->board, ground->holes);
    plan.is_maze = hole_count(&plan.maze) > 0;
    return plan;
}

struct plan plan_of_piece(knight_leaps leaps) {
    return plan_of_ground(&(struct ground){leaps, {8, 8}, NULL}, ANY_SOURCE);
}
