/* Plans of runs, made without a command line. The caller frees each. */
#ifndef SUPPORT_PLANS_H
#define SUPPORT_PLANS_H

#include "plan/plan.h"
#include "reference.h"

/* The plan of a run about the ground, with no table and no closed form. */
struct plan plan_of_ground(const struct ground *ground, enum policy policy);

/* The same for a piece on any plain boards. */
struct plan plan_of_piece(knight_leaps leaps);

#endif
