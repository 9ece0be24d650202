/* A change to the order of the draws changes every sample that users have made with a seed. So no
 * expression here holds two draws, whose order C would leave to the compiler. */
#include "sampler.h"
#include "cli/board/tables.h"
#include "plan/table_hints.h"
#include "util/cpu.h"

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

static void append_sizes_once(struct buffer *boards, const char *list) {
    const struct sizes sizes = parse_sizes(list), distinct = distinct_boards(sizes);
    append(boards, distinct.boards, distinct.count * sizeof *distinct.boards);
    free(distinct.boards);
    free(sizes.boards);
}

struct sampler sampler_begin(const struct arguments *arguments, const struct plan *plan,
                             bool one_board, uint64_t seed) {
    struct buffer list = {0};
    const knight_table *table = plan->found.table;
    if (one_board)
        append(&list, &plan->maze.board, sizeof(knight_board));
    else if (arguments->sizes || !table)
        append_sizes_once(&list, arguments->sizes ? arguments->sizes : "4-300");
    else
        for (knight_board board = {0, 0}; next_board(table, &board);)
            append(&list, &board, sizeof board);
    knight_board *boards = list.data;
    struct sampler sampler = {{seed}, &plan->maze, .sizes = {boards, list.size / sizeof *boards}};
    if (plan->is_maze && !is_huge(plan->maze.board))
        list_open_squares(&sampler, arguments->maze.drawing);
    for (size_t i = 0; table && i < list.size / sizeof *boards; i++)
        if (!covers(table, boards[i])) fail("%s", not_covered(table, boards[i]).text);
    return sampler;
}

void sampler_end(struct sampler *sampler) {
    free(sampler->sizes.boards);
    buffer_free(&sampler->open);
}

static bool is_open(const struct sampler *sampler, knight_board board, knight_square square) {
    return on_any_board(board, square) && !is_hole(sampler->maze, square);
}

static knight_square any_square(struct sampler *sampler, knight_board board) {
    const struct squares open = squares_in(&sampler->open);
    if (open.count > 0) return open.at[random_below(&sampler->random, (int32_t)open.count)];
    /* A board that was too large to list has one hole at most, so this loop soon ends. */
    for (;;) {
        const knight_square square =
            after_move(corner_of(board, 0), random_square(&sampler->random, board));
        if (hole_count(sampler->maze) == 0 || is_open(sampler, board, square)) return square;
    }
}

static knight_board any_board(struct sampler *sampler, bool hard) {
    enum { SMALLEST, SMALL, LARGEST, ANY, KINDS };
    enum { SMALL_BOARDS = 5 };
    if (sampler->open.size > 0) return sampler->maze->board;
    const int32_t count = (int32_t)sampler->sizes.count;
    const int32_t kind = hard ? random_below(&sampler->random, KINDS) : ANY;
    int32_t index = kind == LARGEST ? count - 1 : 0;
    if (kind == SMALL) index = random_below(&sampler->random, min32(count, SMALL_BOARDS));
    if (kind == ANY) index = random_below(&sampler->random, count);
    sampler->board_index = (size_t)index;
    return sampler->sizes.boards[index];
}

static knight_query even_query(struct sampler *sampler) {
    const knight_board board = any_board(sampler, false);
    const knight_square from = any_square(sampler, board);
    return (knight_query){board, from, any_square(sampler, board)};
}

/* Draws an open square near the centre, or any open square if a few tries find none. */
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

knight_square open_corner(const struct sampler *sampler, knight_board board, int32_t corner) {
    return sampler->open.size > 0 ? sampler->corners[corner] : corner_of(board, corner);
}

/* Half of the squares are in a corner, a quarter are near a corner, and the rest are anywhere. */
static knight_square hard_square(struct sampler *sampler, knight_board board) {
    enum { ANYWHERE, NEAR_CORNER, KINDS = 4 };
    const int32_t kind = random_below(&sampler->random, KINDS);
    if (kind == ANYWHERE) return any_square(sampler, board);
    const knight_square corner =
        open_corner(sampler, board, random_below(&sampler->random, CORNERS));
    return kind == NEAR_CORNER || !is_open(sampler, board, corner)
               ? square_near(sampler, board, corner)
               : corner;
}

/* Half of the time, the start and the goal change places. */
static knight_query either_way(struct sampler *sampler, knight_query query) {
    if (random_below(&sampler->random, 2)) return query;
    return (knight_query){query.board, query.to, query.from};
}

/* Half of the queries are short trips, and in some of those the start is the goal. */
static knight_query hard_query(struct sampler *sampler) {
    const knight_board board = any_board(sampler, true);
    const knight_square end = hard_square(sampler, board);
    const knight_square other = random_below(&sampler->random, 2) ? square_near(sampler, board, end)
                                                                  : hard_square(sampler, board);
    return either_way(sampler, (knight_query){board, end, other});
}

/* These are the four trips on which the knight needs two moves more than a formula expects. The
 * first is a trap only on the 4x4 board, so that trip gets the smallest board that it fits. */
static knight_query trap_query(struct sampler *sampler) {
    static const knight_square trips[] = {{3, 0}, {1, 1}, {1, 0}, {2, 2}};
    const int32_t which = random_below(&sampler->random, COUNT_OF(trips));
    const knight_square trip =
        random_below(&sampler->random, 2) ? trips[which] : transposed_square(trips[which]);
    const knight_board *boards = sampler->sizes.boards;
    knight_board board = any_board(sampler, true);
    for (size_t i = 0; which == 0 && i < sampler->board_index; i++)
        if (on_board(boards[i], trip)) board = boards[sampler->board_index = i];
    const int32_t corner = random_below(&sampler->random, CORNERS);
    const knight_square from = corner_of(board, corner),
                        to = {from.x + (corner % 2 ? -trip.x : trip.x),
                              from.y + (corner / 2 ? -trip.y : trip.y)};
    if (!is_open(sampler, board, from) || !is_open(sampler, board, to)) return hard_query(sampler);
    return either_way(sampler, (knight_query){board, from, to});
}

knight_query draw_query(struct sampler *sampler, enum draw kind) {
    if (kind == TRAP) return trap_query(sampler);
    return kind == HARD ? hard_query(sampler) : even_query(sampler);
}

/* ---- The king ---- */

knight_king_query draw_king_query(struct sampler *sampler) {
    knight_king_query drawn;
    do {
        drawn.query = even_query(sampler);
        drawn.hole = any_square(sampler, drawn.query.board);
    } while (!has_three_squares(drawn));
    return drawn;
}

/* The hole costs a move only if the trip is diagonal, and the hole is on a diagonal of each end,
 * and lies between the ends by row and by column. In each trap all of that holds, or nearly all. */
bool draw_king_trap(struct sampler *sampler, uint64_t number, knight_king_query *drawn) {
    enum { KINDS = 12 };
    const knight_board board = sampler->maze->board;
    const uint64_t round = number / KINDS;
    const int32_t far = min32(min32(board.width, board.height), KNIGHT_MAX_KING_SIDE) / 2;
    const int32_t most = (int32_t[]){1, 4, far}[(number + round) % 3];
    const int32_t a = 1 + random_below(&sampler->random, most),
                  n = a + 1 + random_below(&sampler->random, most);
    const knight_square ends_and_holes[KINDS][3] = {
        {{0, 0}, {n, n}, {a, a}}, /* The hole costs a move. */
        {{0, 0}, {n, n}, {a, a}}, /* That kind is listed once for each of the three lengths. */
        {{0, 0}, {n, n}, {a, a}},
        {{0, a}, {n, a + n}, {a, 0}}, /* The hole is on the start's other diagonal. */
        {{a, 0}, {a + n, n}, {0, a}},
        {{0, 0}, {a, a}, {n, n}},     /* The hole is past the goal. */
        {{0, 0}, {n, n}, {a, a - 1}}, /* The hole is beside the diagonal. */
        {{0, 0}, {n, n + 1}, {a, a}}, /* The goal is beside the diagonal. */
        {{0, 0}, {n + 1, n}, {a, a}},
        {{0, 0}, {n, 2 * n}, {a, 2 * a}}, /* The hole is in line with a slanted trip. */
        {{0, 0}, {n, 0}, {a, 0}},         /* The hole is in line with a straight trip. */
        {{0, n - a}, {n, a}, {a, n}}};    /* The hole is on a diagonal of each end, at a bend. */
    knight_square squares[3];
    knight_board room = board;
    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        const knight_square square = ends_and_holes[number % KINDS][i];
        squares[i] = count_bits(round) % 2 ? transposed_square(square) : square;
        room = (knight_board){min32(room.width, board.width - squares[i].x),
                              min32(room.height, board.height - squares[i].y)};
    }
    if (min32(room.width, room.height) < 1) return false;
    const knight_square corner = corner_of(board, (int32_t)(round % CORNERS)),
                        shift = hard_square(sampler, room);
    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        const knight_square away = after_move(squares[i], shift);
        squares[i] = after_move(
            corner, (knight_square){round & 1 ? -away.x : away.x, round & 2 ? -away.y : away.y});
    }
    const size_t start = round / CORNERS % 2;
    *drawn = (knight_king_query){{board, squares[start], squares[1 - start]}, squares[2]};
    return true;
}
