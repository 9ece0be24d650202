/* The map of the plan's board. */
#ifndef SOLVE_MAP_H
#define SOLVE_MAP_H

#include "plan/plan.h"

/* The distances from the nearest of the starts, for the caller to free. A failure ends the run. */
int32_t *solve_map(const struct plan *plan, struct squares starts);

#endif
