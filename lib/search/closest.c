/* The reachable square of a map that is closest to any of some goals.
 *
 * The rows are swept downwards from the first goal, and then upwards from the last. In a sweep,
 * each column remembers its latest goal. Along one row such a column gives a parabola of
 * dx * dx + dy * dy, and a square's gap is the lowest of the parabolas at that square. This is the
 * distance transform of Meijster, Roerdink and Hesselink. A sweep passes over the rows and columns
 * that lie too far from every goal to hold a closer square. */
#include "terrain.h"

#include <stdlib.h>

struct closest {
    knight_square square;
    int32_t gap;   /* dx * dx + dy * dy from a goal; INT32_MAX until a square is found */
    int32_t moves; /* the square's entry in the map */
};

/* The lesser gap wins, then the fewer moves, then the lesser y, and then the lesser x. */
static bool is_closer(struct closest a, struct closest b) {
    if (a.gap != b.gap) return a.gap < b.gap;
    if (a.moves != b.moves) return a.moves < b.moves;
    return a.square.y != b.square.y ? a.square.y < b.square.y : a.square.x < b.square.x;
}

enum { NO_GOAL = -1 };

struct sweep {
    knight_board board;
    const int32_t *map;
    struct closest best;
    int32_t reach;       /* No square more rows or columns from every goal can be closer. */
    int32_t left, right; /* the first and the last column that has a goal */
    int32_t y;           /* the row that the sweep has come to */
    int16_t goal_rows[KNIGHT_MAX_SIDE]; /* for each of those columns: its latest goal, or NO_GOAL */
};

/* The gap from square `x` of the sweep's row to the latest goal in `column`. */
static int32_t gap_by_column(const struct sweep *sweep, int32_t column, int32_t x) {
    const int32_t dy = sweep->y - sweep->goal_rows[column];
    return (x - column) * (x - column) + dy * dy;
}

/* A span of a row, from first_x up to the next span, is nearest to the goal of one column. */
struct span {
    int16_t column, first_x;
};

/* Divides the sweep's row into spans, and returns their number. */
static int32_t find_spans(const struct sweep *sweep, struct span *spans) {
    int32_t count = 0;
    for (int32_t column = sweep->left; column <= sweep->right; column++) {
        if (sweep->goal_rows[column] == NO_GOAL) continue;
        int32_t first_x = 0;
        for (; count > 0; count--) {
            const struct span last = spans[count - 1];
            if (gap_by_column(sweep, column, last.first_x) <
                gap_by_column(sweep, last.column, last.first_x))
                continue;
            const int32_t lead =
                gap_by_column(sweep, column, 0) - gap_by_column(sweep, last.column, 0);
            first_x = 1 + lead / (2 * (column - last.column));
            break;
        }
        if (first_x < sweep->board.width)
            spans[count++] = (struct span){(int16_t)column, (int16_t)first_x};
    }
    return count;
}

static void sweep_row(struct sweep *sweep) {
    struct span spans[KNIGHT_MAX_SIDE];
    const int32_t *const row =
        sweep->map + square_index(sweep->board, (knight_square){0, sweep->y});
    int32_t x = min32(sweep->right + sweep->reach, sweep->board.width - 1);
    for (int32_t span = find_spans(sweep, spans); span-- > 0;) {
        for (const int32_t first = max32(spans[span].first_x, sweep->left - sweep->reach);
             x >= first; x--) {
            if (row[x] < 0) continue;
            const struct closest here = {
                {x, sweep->y}, gap_by_column(sweep, spans[span].column, x), row[x]};
            if (is_closer(here, sweep->best)) sweep->best = here;
        }
    }
    while (sweep->reach * sweep->reach > sweep->best.gap)
        sweep->reach--;
}

/* `way` is 1 to sweep downwards, or -1 to sweep upwards. The goals are in the order of their rows.
 */
static void sweep_rows(struct sweep *sweep, const knight_square *goals, size_t count, int32_t way) {
    for (int32_t column = sweep->left; column <= sweep->right; column++)
        sweep->goal_rows[column] = NO_GOAL;
    for (size_t i = 0; i < count; i++) {
        const size_t place = way > 0 ? i : count - 1 - i;
        const knight_square goal = goals[place];
        const int32_t edge = way > 0 ? sweep->board.height : -1;
        const int32_t end = i + 1 == count ? edge : (goals + place + way)->y;
        sweep->goal_rows[goal.x] = (int16_t)goal.y;
        for (sweep->y = goal.y; sweep->y != end && abs(sweep->y - goal.y) <= sweep->reach;
             sweep->y += way)
            sweep_row(sweep);
    }
}

/* There is at least one goal, and the goals are in the order of their rows. */
static struct closest closest_to(knight_board board, const int32_t *map, const knight_square *goals,
                                 size_t count) {
    struct sweep sweep; /* Its array is large, so it is not cleared. */
    sweep.board = board;
    sweep.map = map;
    sweep.best = (struct closest){.gap = INT32_MAX};
    sweep.reach = max32(board.width, board.height);
    sweep.left = sweep.right = goals->x;
    for (size_t i = 1; i < count; i++) {
        sweep.left = min32(sweep.left, goals[i].x);
        sweep.right = max32(sweep.right, goals[i].x);
    }
    sweep_rows(&sweep, goals, count, 1);
    sweep_rows(&sweep, goals, count, -1);
    return sweep.best;
}

knight_status knight_map_closest(knight_board board, const int32_t *map, size_t size,
                                 knight_square goal, knight_square *closest) {
    const knight_status status = closest ? check_map(board, map, size, goal) : KNIGHT_BAD_ARGUMENT;
    if (status != KNIGHT_OK) return status;
    struct closest best = {.square = goal};
    if (map[square_index(board, goal)] < 0) best = closest_to(board, map, &goal, 1);
    *closest = best.square;
    return best.gap < INT32_MAX ? KNIGHT_OK : KNIGHT_DAMAGED;
}

/* ---- On a terrain ---- */

/* The first of the nearest goals that can be reached. Its gap is 0, or INT32_MAX if there is none.
 */
static struct closest nearest_goal(knight_board board, const int32_t *map,
                                   const knight_square *goals, size_t count) {
    struct closest best = {.gap = INT32_MAX, .moves = INT32_MAX};
    for (size_t i = 0; i < count; i++) {
        const int32_t moves = map[square_index(board, goals[i])];
        if (moves >= 0 && moves < best.moves) best = (struct closest){goals[i], 0, moves};
    }
    return best;
}

static int by_row(const void *first, const void *second) {
    return ((const knight_square *)first)->y - ((const knight_square *)second)->y;
}

knight_status knight_terrain_closest(const knight_terrain *terrain, knight_square from,
                                     const knight_square *goals, size_t count,
                                     knight_square *closest, int32_t *moves) {
    if (!closest || !moves || count == 0) return KNIGHT_BAD_ARGUMENT;
    knight_status status = check_squares(terrain, goals, count);
    if (status != KNIGHT_OK) return status;
    const size_t area = board_area(terrain->board);
    int32_t *const map = malloc(area * sizeof *map);
    knight_square *const sorted = malloc(count * sizeof *sorted);
    status = map && sorted ? knight_terrain_map(terrain, &from, 1, map, area) : KNIGHT_NO_MEMORY;
    if (status == KNIGHT_OK) {
        struct closest best = nearest_goal(terrain->board, map, goals, count);
        if (best.gap > 0) {
            qsort(memcpy(sorted, goals, count * sizeof *sorted), count, sizeof *sorted, by_row);
            best = closest_to(terrain->board, map, sorted, count);
        }
        *closest = best.square;
        *moves = best.moves;
    }
    free(sorted);
    free(map);
    return status;
}
