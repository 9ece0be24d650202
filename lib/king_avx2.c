/* The closed form of king.c, for eight queries at a time. The vector code answers the queries that
 * it can prove valid, on boards with both sides at least 2. The rest go to knight_king_distance. */
#include "king.h"

#if HAVE_AVX2
#include "util/avx2.h"

/* All ones where `side` is 2 to KNIGHT_MAX_KING_SIDE, and the coordinates a, b and c lie on it. */
TARGET_AVX2 static inline __m256i fits(__m256i side, __m256i a, __m256i b, __m256i c) {
    const __m256i last = _mm256_sub_epi32(side, _mm256_set1_epi32(1));
    return at_most(_mm256_sub_epi32(side, _mm256_set1_epi32(2)),
                   _mm256_set1_epi32(KNIGHT_MAX_KING_SIDE - 2)) &
           at_most(_mm256_max_epu32(_mm256_max_epu32(a, b), c), last);
}

TARGET_AVX2 size_t knight__king_distances_avx2(const knight_king_query *queries, size_t count,
                                               int32_t *moves) {
    size_t done = 0;
    for (; count - done >= LANES; done += LANES) {
        /* p holds width, height, from.x and from.y; q holds to.x, to.y, hole.x and hole.y. */
        const struct fields p = load_fields(&queries[done].query.board, sizeof *queries);
        const struct fields q = load_fields(&queries[done].query.to, sizeof *queries);
        const __m256i dx = gap(p.c, q.a), dy = gap(p.d, q.b);
        const __m256i before = gap(p.c, q.c), after = gap(q.a, q.c);
        const __m256i diagonals =
            _mm256_cmpeq_epi32(before, gap(p.d, q.d)) & _mm256_cmpeq_epi32(after, gap(q.b, q.d));
        const __m256i on_route = _mm256_cmpeq_epi32(dx, dy) & diagonals &
                                 _mm256_cmpeq_epi32(_mm256_add_epi32(before, after), dx);
        const __m256i on_end = (_mm256_cmpeq_epi32(p.c, q.c) & _mm256_cmpeq_epi32(p.d, q.d)) |
                               (_mm256_cmpeq_epi32(q.a, q.c) & _mm256_cmpeq_epi32(q.b, q.d));
        const __m256i valid = fits(p.a, p.c, q.a, q.c) & fits(p.b, p.d, q.b, q.d);
        /* on_route is -1 where the hole is on the only shortest route, so it adds a move. */
        _mm256_storeu_si256((void *)&moves[done],
                            _mm256_sub_epi32(_mm256_max_epi32(dx, dy), on_route));

        const uint32_t ordinary = lane_bits(valid & ~on_end);
        for (uint32_t left = ordinary ^ ALL_LANES; left; left &= left - 1) {
            const size_t i = done + _tzcnt_u32(left);
            if (knight_king_distance(&queries[i].query, &queries[i].hole, &moves[i]) != KNIGHT_OK)
                return i;
        }
    }
    return done;
}
#endif
