#include "board_list.h"

#include <stdlib.h>

static int largest_first(const void *first, const void *second) {
    const knight_board *a = first, *b = second;
    return a->height != b->height ? b->height - a->height : b->width - a->width;
}

knight_status knight__list_boards(const knight_board *boards, size_t count,
                                  struct board_list *list) {
    if (count == 0) return KNIGHT_BAD_BOARD;
    for (size_t i = 0; i < count; i++)
        if (!board_is_valid(boards[i], KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    knight_board *sorted = calloc(count, sizeof *sorted);
    if (!sorted) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        sorted[i] = landscape(boards[i]);
    qsort(sorted, count, sizeof *sorted, largest_first);

    *list = (struct board_list){sorted, 1};
    for (size_t i = 1; i < count; i++)
        if (!same_board(sorted[i], sorted[list->count - 1])) sorted[list->count++] = sorted[i];
    return KNIGHT_OK;
}
