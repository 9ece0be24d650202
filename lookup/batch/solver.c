#include "solver.h"

knight_status solver_answer(const struct solver *solver, const void *query, int32_t *moves) {
    if (solver->method == BY_TABLE) return knight_distance(solver->table, query, moves);
    knight_rules rules = {.piece = solver->piece};
    if (solver->piece.kind == KNIGHT_KING) {
        rules.holes = &((const knight_king_query *)query)->hole;
        rules.hole_count = 1;
    }
    return solver->method == BY_SEARCH ? knight_search_distance(&rules, query, moves)
                                       : knight_king_distance(query, rules.holes, moves);
}

size_t solver_answer_all(const struct solver *solver, const void *queries, size_t count,
                         int32_t *moves) {
    size_t done = 0;
    if (solver->method == BY_CLOSED_FORM) knight_king_distances(queries, count, moves, &done);
    if (solver->method == BY_TABLE) knight_distances(solver->table, queries, count, moves, &done);
    if (solver->method != BY_SEARCH) return done;
    const size_t size = query_size(solver->piece.kind == KNIGHT_KING);
    while (done < count &&
           solver_answer(solver, (const char *)queries + done * size, &moves[done]) == KNIGHT_OK)
        done++;
    return done;
}
