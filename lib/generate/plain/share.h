/* Whether a board can do without a grid of its own. */
#ifndef GENERATE_SHARE_H
#define GENERATE_SHARE_H

#include "table/grid.h"

/* Whether `other`, read for the board that `own` was made for, gives every pair its distance. */
bool knight__grid_serves(const struct grid *other, const struct grid *own);

#endif
