/* The two kinds of query, and an array of either kind. */
#ifndef BOARD_QUERIES_H
#define BOARD_QUERIES_H

#include "knight.h"

/* A query of the king command has a hole of its own. A plain query has only the run's holes. */
enum query_kind { PLAIN_QUERY, KING_QUERY };

/* At most one of the two arrays is set. Neither is set where only the count matters. */
struct queries {
    const knight_query *plain;
    const knight_king_query *king;
    size_t count;
};

static inline struct queries one_query(enum query_kind kind, const knight_king_query *asked) {
    if (kind == KING_QUERY) return (struct queries){.king = asked, .count = 1};
    return (struct queries){.plain = &asked->query, .count = 1};
}

static inline const knight_query *query_at(struct queries queries, size_t index) {
    return queries.king ? &queries.king[index].query : &queries.plain[index];
}

static inline struct queries part_of(struct queries queries, size_t first, size_t count) {
    return (struct queries){queries.plain ? queries.plain + first : NULL,
                            queries.king ? queries.king + first : NULL, count};
}

#endif
