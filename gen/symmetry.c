/* Mirrors take every start into one quarter of a board, and a square board's diagonal into half of
 * that. All those starts are one batch, unless its lane sets outgrow their budget. fold.c turns
 * what is found back through the symmetries. */
#include "symmetry.h"

/* Each halving adds one batch to the stack, and each side can be halved 11 times. */
enum { MAX_PENDING = 24 };

static uint64_t count_starts(knight_board board, struct starts batch) {
    uint64_t count = 0;
    for (int32_t y = batch.y.begin; y < batch.y.end; y++)
        count += (uint64_t)max32(range_size(starts_in_row(batch, board, y)), 0);
    return count;
}

/* Cuts the longer side, keeps the first half and returns the second. */
static struct starts halve(struct starts *batch) {
    struct starts second = *batch;
    if (range_size(batch->x) >= range_size(batch->y))
        batch->x.end = second.x.begin += range_size(batch->x) / 2;
    else
        batch->y.end = second.y.begin += range_size(batch->y) / 2;
    return second;
}

enum outcome survey_board(struct search *search, knight_board board, struct survey *survey,
                          uint64_t *searches) {
    const knight_board quarter = board_quarter(board);
    struct starts pending[MAX_PENDING] = {{{0, quarter.width}, {0, quarter.height}}};
    enum outcome outcome = survey_begin(survey, board);

    for (size_t count = 1; count > 0 && outcome == DONE;) {
        struct starts batch = pending[--count];
        const uint64_t starts = count_starts(board, batch);
        if (starts == 0) continue;
        const size_t findings = survey->findings.size;
        outcome = search_batch(search, batch, survey);
        if (outcome == DONE) *searches += starts;
        if (outcome == CROWDED) { /* which one start alone never is: all its cells are whole */
            survey->findings.size = findings;
            pending[count++] = halve(&batch);
            pending[count++] = batch;
            outcome = DONE;
        }
    }
    return outcome;
}
