/* Eight lookups with one gather.
 *
 * Gathers are the cost, so this does not gather each query's grid. It serves only the table's main
 * run, the square boards that share one grid, which for the usual pieces is nearly all of them.
 * Any other lane, be it another board, a patch or a bad query, goes to knight_distance. */
#include "table.h"

#if HAVE_AVX2
#include "avx2.h"

TARGET_AVX2 size_t knight_distances_avx2(const knight_table *table, const knight_query *queries,
                                         size_t count, int32_t *moves) {
    const struct side_run run = table->main_run;
    const __m256i first = _mm256_set1_epi32(run.first);
    const __m256i extent = _mm256_set1_epi32(run.last - run.first);
    const __m256i stride = _mm256_set1_epi32(run.grid->head.size.width);
    const __m256i one = _mm256_set1_epi32(1);
    const __m256i first_patch = _mm256_set1_epi32(cell_of_patch(0));
    /* A gather takes 32 bits. With the cell as the upper half, none reaches past the table. */
    const void *cells = run.grid->cells - CELL_SIZE;

    size_t done = 0;
    for (; count - done >= LANES; done += LANES) {
        const struct fields board = load_fields(&queries[done].board, sizeof *queries);
        const struct fields pair = load_fields(&queries[done].from, sizeof *queries);
        const __m256i highest =
            _mm256_max_epu32(_mm256_max_epu32(pair.a, pair.b), _mm256_max_epu32(pair.c, pair.d));
        const __m256i served = _mm256_cmpeq_epi32(board.a, board.b) &
                               at_most(_mm256_sub_epi32(board.a, first), extent) &
                               at_most(highest, _mm256_sub_epi32(board.a, one));
        const __m256i index =
            _mm256_add_epi32(_mm256_madd_epi16(gap(pair.b, pair.d), stride), gap(pair.a, pair.c));
        const __m256i cell =
            _mm256_srai_epi32(_mm256_i32gather_epi32(cells, index & served, CELL_SIZE), 16);
        _mm256_storeu_si256((void *)&moves[done], cell);

        const uint32_t plain = lane_bits(served & _mm256_cmpgt_epi32(cell, first_patch));
        for (uint32_t left = plain ^ ALL_LANES; left; left &= left - 1) {
            const size_t i = done + _tzcnt_u32(left);
            if (knight_distance(table, &queries[i], &moves[i]) != KNIGHT_OK) return i;
        }
    }
    return done;
}
#endif
