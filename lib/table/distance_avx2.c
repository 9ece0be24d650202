/* Eight lookups with one gather.
 *
 * Gathers are the cost, so this code does not gather each query's grid. It serves only the table's
 * main run: the square boards that share one grid, which for the usual pieces is nearly all boards.
 * A query that is bad, is on another board or needs a patch goes to knight_distance.
 *
 * A board or a square is packed into the two 16-bit halves of one vector lane, which halves the
 * work of checking. Packing saturates, so a bad value stays bad. */
#include "table.h"

#if HAVE_AVX2
#include "util/avx2.h"

enum { PASS_SIZE = 512 };

struct packed_queries {
    __m256i board, from, to;
};

#define PICK(a, b, c, from_b, from_c, order)                                                       \
    _mm256_shuffle_epi32(_mm256_blend_epi32(_mm256_blend_epi32(a, b, from_b), c, from_c), order)

TARGET_AVX2 static inline __m256i pack_at(const knight_query *queries, size_t offset) {
    const char *at = (const char *)queries + offset;
    const size_t apart = LANES / 2 * sizeof *queries;
    return _mm256_packs_epi32(load_halves(at, apart), load_halves(at + 16, apart));
}

/* The low halves of a, b and c hold board, from, to, board... of four queries, and the high halves
 * hold the next four. PICK collects one member of all eight queries. */
TARGET_AVX2 static inline struct packed_queries load_packed(const knight_query *queries) {
    const __m256i a = pack_at(queries, 0), b = pack_at(queries, 32), c = pack_at(queries, 64);
    return (struct packed_queries){PICK(a, b, c, 0x44, 0x22, _MM_SHUFFLE(1, 2, 3, 0)),
                                   PICK(a, b, c, 0x99, 0x44, _MM_SHUFFLE(2, 3, 0, 1)),
                                   PICK(a, b, c, 0x22, 0x99, _MM_SHUFFLE(3, 0, 1, 2))};
}

/* All ones where the board is in the run, and the start and the goal are on the board. */
TARGET_AVX2 static inline __m256i in_run(struct packed_queries q, struct side_run run) {
    const __m256i square = _mm256_blend_epi16(q.board, _mm256_slli_epi32(q.board, 16), 0xaa);
    const __m256i nearest =
        _mm256_min_epi16(_mm256_max_epi16(square, _mm256_set1_epi16((int16_t)run.first)),
                         _mm256_set1_epi16((int16_t)run.last));
    const __m256i beyond = _mm256_subs_epu16(_mm256_max_epu16(q.from, q.to),
                                             _mm256_sub_epi16(nearest, _mm256_set1_epi16(1)));
    return _mm256_cmpeq_epi32((q.board ^ nearest) | beyond, _mm256_setzero_si256());
}

TARGET_AVX2 size_t knight__distances_avx2(const knight_table *table, const knight_query *queries,
                                          size_t count, int32_t *moves) {
    const struct side_run run = table->main_run;
    const __m256i strides = _mm256_set1_epi32(run.grid->head.size.width << 16 | 1);
    const __m256i first_patch = _mm256_set1_epi32(cell_of_patch(0));
    /* A gather loads 32 bits. With the cell as the upper half, no load passes the table's end. */
    const void *cells = run.grid->cells - CELL_SIZE;

    size_t done = 0;
    while (count - done >= LANES) {
        /* So that no branch waits for a gather, unanswered queries are marked and done later. */
        const size_t first = done, end = done + min_size((count - done) / LANES * LANES, PASS_SIZE);
        uint64_t left[PASS_SIZE / 64] = {0};
        for (uint8_t *bits = (uint8_t *)left; done < end; done += LANES) {
            prefetch_queries(queries, done, count);
            const struct packed_queries q = load_packed(&queries[done]);
            const __m256i served = in_run(q, run);
            const __m256i index =
                _mm256_madd_epi16(_mm256_abs_epi16(_mm256_sub_epi16(q.from, q.to)), strides);
            const __m256i cell =
                _mm256_srai_epi32(_mm256_i32gather_epi32(cells, index & served, CELL_SIZE), 16);
            _mm256_storeu_si256((void *)&moves[done], cell);
            *bits++ = (uint8_t)~lane_bits(served & _mm256_cmpgt_epi32(cell, first_patch));
        }
        for (size_t word = 0; word < COUNT_OF(left); word++) {
            for (uint64_t bits = left[word]; bits; bits &= bits - 1) {
                const size_t i = first + 64 * word + _tzcnt_u64(bits);
                if (knight_distance(table, &queries[i], &moves[i]) != KNIGHT_OK) return i;
            }
        }
    }
    return done;
}
#endif
