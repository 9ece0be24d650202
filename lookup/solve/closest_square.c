/* This is the distance transform of Meijster, Roerdink and Hesselink. First each square learns how
 * many rows away the nearest goal in its own column is. Along one row, each column then gives a
 * parabola of dx * dx + dy * dy, and a square's gap is the lowest of the parabolas at that square.
 */
#include "closest_square.h"

/* A column with no goal has this many rows to one. No real gap is as great as its square. */
enum { NO_GOAL = 2 * KNIGHT_MAX_SIDE };

/* Returns each square's rows from the nearest goal in its column, for the caller to free. */
static uint16_t *rows_from_goals(knight_board board, struct squares goals) {
    const size_t area = board_area(board), width = (size_t)board.width;
    uint16_t *const rows = allocate(area, sizeof *rows);
    for (size_t i = 0; i < area; i++)
        rows[i] = NO_GOAL;
    for (size_t i = 0; i < goals.count; i++)
        rows[square_index(board, goals.at[i])] = 0;
    for (size_t i = width; i < area; i++)
        rows[i] = (uint16_t)min32(rows[i], rows[i - width] + 1);
    for (size_t i = area - width; i-- > 0;)
        rows[i] = (uint16_t)min32(rows[i], rows[i + width] + 1);
    return rows;
}

/* The gap from square `x` of a row to the nearest goal in `column`. */
static int32_t gap_by_column(const uint16_t *row, int32_t column, int32_t x) {
    return (x - column) * (x - column) + row[column] * row[column];
}

/* The first x at which the column `right` gives a smaller gap than the column `left`. */
static int32_t first_x_of(const uint16_t *row, int32_t left, int32_t right) {
    return 1 + (gap_by_column(row, right, 0) - gap_by_column(row, left, 0)) / (2 * (right - left));
}

static void find_gaps(const uint16_t *row, int32_t width, int32_t *gaps) {
    /* Each part of the row, from first_x up to the next part, is nearest to one column's goal. */
    struct part {
        int32_t column, first_x;
    } parts[KNIGHT_MAX_SIDE];
    int32_t count = 0;
    for (int32_t column = 0; column < width; column++) {
        while (count > 0 &&
               gap_by_column(row, column, parts[count - 1].first_x) <
                   gap_by_column(row, parts[count - 1].column, parts[count - 1].first_x))
            count--;
        const int32_t first_x = count > 0 ? first_x_of(row, parts[count - 1].column, column) : 0;
        if (first_x < width) parts[count++] = (struct part){column, first_x};
    }
    for (int32_t x = width - 1; count > 0; x--) {
        gaps[x] = gap_by_column(row, parts[count - 1].column, x);
        if (x == parts[count - 1].first_x) count--;
    }
}

struct closest closest_square(knight_board board, const int32_t *map, struct squares goals) {
    uint16_t *const rows = rows_from_goals(board, goals);
    int32_t gaps[KNIGHT_MAX_SIDE] = {0};
    struct closest best = NO_CLOSEST;
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        find_gaps(rows + (size_t)at.y * (size_t)board.width, board.width, gaps);
        for (at.x = 0; at.x < board.width; at.x++) {
            const struct closest here = {at, gaps[at.x], map[square_index(board, at)]};
            if (here.moves >= 0 && is_closer(here, best)) best = here;
        }
    }
    free(rows);
    return best;
}
