/* Where the answers to a file of queries come from. */
#ifndef BATCH_ORACLE_H
#define BATCH_ORACLE_H

#include "input/layout.h"

enum method { BY_TABLE, BY_CLOSED_FORM, BY_SEARCH };

struct oracle {
    enum method method;
    knight_piece piece;
    const knight_table *table; /* if BY_TABLE */
    bool avx2;
};

knight_status oracle_answer(const struct oracle *oracle, const void *query, int32_t *moves);

/* Answers up to the first query that it cannot, and returns how many came before that. */
size_t oracle_answer_all(const struct oracle *oracle, const void *queries, size_t count,
                         int32_t *moves);

#endif
