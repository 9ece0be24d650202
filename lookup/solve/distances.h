/* The distances of many queries. */
#ifndef SOLVE_DISTANCES_H
#define SOLVE_DISTANCES_H

#include "solver.h"

/* Answers up to the first bad query, as knight_distances does. */
knight_status solve_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                              size_t *answered);

#endif
