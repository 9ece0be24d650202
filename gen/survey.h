/* What the searches of one board have found, by displacement. */
#ifndef GEN_SURVEY_H
#define GEN_SURVEY_H

#include "outcome.h"
#include "starts.h"
#include "util/buffer.h"

enum { NOT_SEEN_YET = -2 };

/* From these starts, this displacement takes this many moves. Narrow, as there may be millions. */
struct finding {
    int16_t dx, dy;
    int16_t x_begin, x_end, y_begin, y_end;
    int16_t moves;
    bool transposed; /* it stands for its image in the diagonal of a square board */
};

/* Every start takes a displacement's usual distance, unless a finding says otherwise. */
struct survey {
    knight_board board;
    struct buffer usual;    /* int16_t, by |dy| and |dx|; NOT_SEEN_YET if findings tell all */
    struct buffer findings; /* struct finding */
};

enum outcome survey_begin(struct survey *survey, knight_board board);
enum outcome survey_add(struct survey *survey, knight_square displacement, struct starts starts,
                        int32_t moves);
void survey_free(struct survey *survey);

/* On a square board a displacement shares its entry with its transpose. */
static inline int16_t *survey_usual(const struct survey *survey, int32_t abs_dx, int32_t abs_dy) {
    knight_square at = {abs_dx, abs_dy};
    if (survey->board.width == survey->board.height)
        at = (knight_square){max32(abs_dx, abs_dy), min32(abs_dx, abs_dy)};
    return (int16_t *)survey->usual.data + square_index(survey->board, at);
}

#endif
