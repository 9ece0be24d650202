/* The distances that need no search. */
#ifndef SOLVE_LOOK_UP_H
#define SOLVE_LOOK_UP_H

#include "answer_source.h"

enum { NEEDS_SEARCH = INT32_MIN }; /* in place of a number of moves */

struct looked_up {
    size_t count;         /* the queries before the first bad one */
    knight_status status; /* of that bad query */
    bool any_search;
};

/* Answers each query, or marks it as NEEDS_SEARCH. */
struct looked_up look_up_distances(const struct solver *solver, struct queries queries,
                                   int32_t *moves);

#endif
