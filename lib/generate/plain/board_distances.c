#include "board_distances.h"
#include "table/format.h"

knight_status knight__distances_begin(struct board_distances *distances, knight_board board) {
    const size_t area = board_area(board);
    distances->board = board;
    distances->exceptions.size = 0;
    if (!buffer_reserve(&distances->usual, area * sizeof(int16_t))) return KNIGHT_NO_MEMORY;
    int16_t *usual = distances->usual.data;
    for (size_t i = 0; i < area; i++)
        usual[i] = NOT_SEEN_YET;
    return KNIGHT_OK;
}

knight_status knight__add_exception(struct board_distances *distances, knight_square displacement,
                                    struct starts starts, int32_t moves) {
    const size_t images = distances->board.width == distances->board.height ? 2 : 1;
    if (distances->exceptions.size >= MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
    struct exception *added = buffer_extend(&distances->exceptions, images * sizeof *added);
    if (!added) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < images; i++)
        added[i] = (struct exception){(int16_t)displacement.x, (int16_t)displacement.y,
                                      (int16_t)starts.x.begin, (int16_t)starts.x.end,
                                      (int16_t)starts.y.begin, (int16_t)starts.y.end,
                                      (int16_t)moves,          .transposed = i == 1};
    return KNIGHT_OK;
}

void knight__distances_keep_usual(struct board_distances *distances) {
    buffer_free(&distances->exceptions);
    free(distances->all_pairs.moves);
    distances->all_pairs.moves = NULL;
}

void knight__distances_free(struct board_distances *distances) {
    buffer_free(&distances->usual);
    knight__distances_keep_usual(distances);
}
