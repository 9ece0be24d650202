#include "oracle.h"

knight_status oracle_answer(const struct oracle *oracle, const void *query, int32_t *moves) {
    if (oracle->method == BY_TABLE) return knight_distance(oracle->table, query, moves);
    knight_rules rules = {.piece = oracle->piece};
    if (oracle->piece.kind == KNIGHT_KING) {
        rules.holes = &((const struct king_query *)query)->hole;
        rules.hole_count = 1;
    }
    return oracle->method == BY_SEARCH ? knight_search_distance(&rules, query, moves)
                                       : knight_king_distance(query, rules.holes, moves);
}

size_t oracle_answer_all(const struct oracle *oracle, const void *queries, size_t count,
                         int32_t *moves) {
    if (oracle->method == BY_CLOSED_FORM)
        return knight_king_distances(queries, count, moves, oracle->avx2);
    size_t done = 0;
    if (oracle->method == BY_TABLE) {
        knight_distances(oracle->table, queries, count, moves, &done);
        return done;
    }
    const size_t size = query_size(oracle->piece.kind == KNIGHT_KING);
    while (done < count &&
           oracle_answer(oracle, (const char *)queries + done * size, &moves[done]) == KNIGHT_OK)
        done++;
    return done;
}
