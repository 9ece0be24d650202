#include "survey.h"
#include "table/format.h"

enum outcome survey_begin(struct survey *survey, knight_board board) {
    const size_t area = board_area(board);
    survey->board = board;
    survey->findings.size = 0;
    if (!buffer_reserve(&survey->usual, area * sizeof(int16_t))) return NO_MEMORY;
    int16_t *usual = survey->usual.data;
    for (size_t i = 0; i < area; i++)
        usual[i] = NOT_SEEN_YET;
    return DONE;
}

enum outcome survey_add(struct survey *survey, knight_square displacement, struct starts starts,
                        int32_t moves) {
    const size_t images = survey->board.width == survey->board.height ? 2 : 1;
    if (survey->findings.size >= MAX_TABLE_SIZE) return TOO_LARGE;
    struct finding *added = buffer_extend(&survey->findings, images * sizeof *added);
    if (!added) return NO_MEMORY;
    for (size_t i = 0; i < images; i++)
        added[i] = (struct finding){(int16_t)displacement.x, (int16_t)displacement.y,
                                    (int16_t)starts.x.begin, (int16_t)starts.x.end,
                                    (int16_t)starts.y.begin, (int16_t)starts.y.end,
                                    (int16_t)moves,          .transposed = i == 1};
    return DONE;
}

void survey_free(struct survey *survey) {
    buffer_free(&survey->usual);
    buffer_free(&survey->findings);
}
