#include "formula.h"

void formula_each(const knight_query *queries, size_t count, int32_t *moves) {
    for (size_t i = 0; i < count; i++)
        moves[i] = formula(&queries[i]);
}

void formula_vectorised(const knight_query *queries, size_t count, int32_t *moves) {
    size_t done = 0;
#if HAVE_AVX2
    if (knight__instruction_set() == AVX2_CODE) done = formula_avx2(queries, count, moves);
#endif
    formula_each(queries + done, count - done, moves + done);
}
