/* A change to the order of the draws changes every sample that users have made with a seed. So no
 * expression here holds two draws, whose order C would leave to the compiler. */
#include "sampler.h"
#include "cli/board/tables.h"
#include "plan/table_hints.h"

static knight_square corner_of(knight_board board, int32_t corner) {
    const int32_t origin = board_origin(board);
    return (knight_square){origin + corner % 2 * (board.width - 1),
                           origin + corner / 2 * (board.height - 1)};
}

static knight_square nearest_to(knight_square target, struct squares squares) {
    knight_square nearest = target;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < squares.count; i++) {
        const int32_t steps = abs(squares.at[i].x - target.x) + abs(squares.at[i].y - target.y);
        if (steps >= least) continue;
        least = steps;
        nearest = squares.at[i];
    }
    return nearest;
}

static void list_open_squares(struct sampler *sampler, const char *path) {
    const knight_board board = sampler->maze->board;
    for (knight_square at = {0, 0}; at.y < board.height; at.y++)
        for (at.x = 0; at.x < board.width; at.x++)
            if (!is_hole(sampler->maze, at)) append(&sampler->open, &at, sizeof at);
    if (sampler->open.size == 0)
        fail("the %s maze%s%s has no open square", board_name(board).text, path ? " in " : "",
             path ? shown_path(path).text : "");
    for (int32_t corner = 0; corner < CORNERS; corner++)
        sampler->corners[corner] = nearest_to(corner_of(board, corner), squares_in(&sampler->open));
}

struct sampler sampler_begin(const struct arguments *arguments, const struct plan *plan,
                             uint64_t seed) {
    enum { LEAST_SIDE = 4, GREATEST_SIDE = 300 };
    struct sampler sampler = {.random = {seed}, .maze = &plan->maze};
    const knight_table *table = plan->found.table;
    knight_board board = plan->maze.board;
    if (plan->is_maze && !is_huge(board)) {
        list_open_squares(&sampler, arguments->maze.drawing);
    } else if (has_option(arguments, OPTION_BOARD)) {
        if (table && !covers(table, board)) fail("%s", not_covered(table, board).text);
        append(&sampler.boards, &board, sizeof board);
    } else if (table) {
        for (board = (knight_board){0, 0}; next_board(table, &board);)
            append(&sampler.boards, &board, sizeof board);
    } else {
        for (int32_t side = LEAST_SIDE; side <= GREATEST_SIDE; side++)
            append(&sampler.boards, &(knight_board){side, side}, sizeof board);
    }
    return sampler;
}

void sampler_end(struct sampler *sampler) {
    buffer_free(&sampler->boards);
    buffer_free(&sampler->open);
}

static bool is_open(const struct sampler *sampler, knight_board board, knight_square square) {
    return on_any_board(board, square) && !is_hole(sampler->maze, square);
}

static knight_square any_square(struct sampler *sampler, knight_board board) {
    const struct squares open = squares_in(&sampler->open);
    if (open.count > 0) return open.at[random_below(&sampler->random, (int32_t)open.count)];
    /* A board that was too large to list has one hole at most, so this soon ends. */
    for (;;) {
        const knight_square square =
            after_move(corner_of(board, 0), random_square(&sampler->random, board));
        if (hole_count(sampler->maze) == 0 || is_open(sampler, board, square)) return square;
    }
}

static knight_board any_board(struct sampler *sampler, bool hard) {
    enum { SMALLEST, SMALL, LARGEST, ANY, KINDS };
    enum { SMALL_BOARDS = 5 };
    const knight_board *boards = sampler->boards.data;
    const int32_t count = (int32_t)(sampler->boards.size / sizeof *boards);
    if (count == 0) return sampler->maze->board;
    switch (hard ? random_below(&sampler->random, KINDS) : ANY) {
    case SMALLEST: return boards[0];
    case SMALL: return boards[random_below(&sampler->random, min32(count, SMALL_BOARDS))];
    case LARGEST: return boards[count - 1];
    default: return boards[random_below(&sampler->random, count)];
    }
}

knight_query even_query(struct sampler *sampler) {
    const knight_board board = any_board(sampler, false);
    const knight_square from = any_square(sampler, board);
    return (knight_query){board, from, any_square(sampler, board)};
}

/* An open square within three of this one on each axis, if a few tries find one; or else any. */
static knight_square square_near(struct sampler *sampler, knight_board board,
                                 knight_square centre) {
    enum { REACH = 3, SPAN = 2 * REACH + 1, TRIES = 16 };
    const knight_square first = after_move(centre, (knight_square){-REACH, -REACH});
    for (int32_t tries = 0; tries < TRIES; tries++) {
        const knight_square square =
            after_move(first, random_square(&sampler->random, (knight_board){SPAN, SPAN}));
        if (is_open(sampler, board, square)) return square;
    }
    return any_square(sampler, board);
}

/* Half are in a corner, a quarter are near one, and the rest are anywhere. */
static knight_square hard_square(struct sampler *sampler, knight_board board) {
    enum { ANYWHERE, NEAR_CORNER, KINDS = 4 };
    const int32_t kind = random_below(&sampler->random, KINDS);
    if (kind == ANYWHERE) return any_square(sampler, board);
    const int32_t which = random_below(&sampler->random, CORNERS);
    const knight_square corner =
        sampler->open.size > 0 ? sampler->corners[which] : corner_of(board, which);
    return kind == NEAR_CORNER || !is_open(sampler, board, corner)
               ? square_near(sampler, board, corner)
               : corner;
}

/* Half are short trips, in either direction. The other end may be drawn equal to the first. */
knight_query hard_query(struct sampler *sampler) {
    const knight_board board = any_board(sampler, true);
    const knight_square end = hard_square(sampler, board);
    const knight_square other = random_below(&sampler->random, 2) ? square_near(sampler, board, end)
                                                                  : hard_square(sampler, board);
    return random_below(&sampler->random, 2) ? (knight_query){board, end, other}
                                             : (knight_query){board, other, end};
}
