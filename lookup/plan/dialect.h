/* How squares on the command line, and files of queries, are read under a plan. */
#ifndef PLAN_DIALECT_H
#define PLAN_DIALECT_H

#include "plan.h"

/* Reads a square from the command line, and sets `notation` to how the square was written. `what`
 * names the square in a message. A square off the board ends the run, and so does a hole unless
 * `may_be_hole`. */
knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              bool may_be_hole, struct notation *notation);

struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan);

#endif
