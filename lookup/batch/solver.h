/* Where the answers to a file of queries come from. */
#ifndef BATCH_SOLVER_H
#define BATCH_SOLVER_H

#include "input/layout.h"

enum method { BY_TABLE, BY_CLOSED_FORM, BY_SEARCH };

struct solver {
    enum method method;
    knight_piece piece;
    const knight_table *table; /* if BY_TABLE */
};

knight_status solver_answer(const struct solver *solver, const void *query, int32_t *moves);

/* Answers up to the first query that it cannot, and returns how many came before that. */
size_t solver_answer_all(const struct solver *solver, const void *queries, size_t count,
                         int32_t *moves);

#endif
