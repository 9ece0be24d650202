/* Holding a table against the plain queue search, one start at a time. */
#ifndef VERIFY_AUDIT_H
#define VERIFY_AUDIT_H

#include "knight.h"
#include "util/buffer.h"

struct audit {
    knight_status status; /* KNIGHT_DAMAGED for a difference, which the next three describe */
    knight_query query;
    int32_t in_table, by_search;
    uint64_t searches, pairs; /* so far */
};

/* Searches from `from`, and checks every goal in all eight images of a plain board, or in
 * the one of a maze. */
void audit_start(struct audit *audit, const knight_table *table, const knight_rules *rules,
                 knight_board board, knight_square from, struct buffer *scratch);

#endif
