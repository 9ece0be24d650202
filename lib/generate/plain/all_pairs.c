#include "all_pairs.h"

#include <stdlib.h>
#include <string.h>

/* With at most MOST_SQUARES squares, a square's index fits in 16 bits. */
enum { LEAST_SQUARES = 256, MOST_SQUARES = 1 << 16, MOST_PAIRS = 1 << 29 };

/* For each square, how many squares one move reaches, and then those squares. A narrow board has
 * few such moves. */
struct board_moves {
    knight_board board;
    size_t stride; /* the entries for each square */
    uint16_t *of;
};

static bool list_moves(struct board_moves *moves, const struct piece *piece, knight_board board) {
    const size_t stride = 1 + leap_count(piece);
    *moves =
        (struct board_moves){board, stride, calloc(board_area(board) * stride, sizeof *moves->of)};
    for (size_t i = 0; moves->of && i < board_area(board); i++) {
        uint16_t *const count = &moves->of[i * stride], *const squares = count + 1;
        for (size_t leap = 0; leap < leap_count(piece); leap++) {
            const knight_square to = after_move(square_at(board, i), piece->leaps.by[leap]);
            if (on_board(board, to)) squares[(*count)++] = (uint16_t)square_index(board, to);
        }
    }
    return moves->of != NULL;
}

/* Fills in `map`. Returns false if a distance passes `most_moves`. `queue` holds every square. */
static bool search_from(const struct board_moves *moves, knight_square from, int16_t *map,
                        uint16_t *queue, int32_t most_moves) {
    memset(map, KNIGHT_UNREACHABLE, board_area(moves->board) * sizeof *map);
    queue[0] = (uint16_t)square_index(moves->board, from);
    map[queue[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const uint16_t *const count = &moves->of[queue[head] * moves->stride], *const to =
                                                                                   count + 1;
        if (map[queue[head]] > most_moves) return false;
        const int16_t next = (int16_t)(map[queue[head]] + 1);
        for (size_t i = 0; i < *count; i++) {
            if (map[to[i]] != KNIGHT_UNREACHABLE) continue;
            map[to[i]] = next;
            queue[tail++] = to[i];
        }
    }
    return true;
}

/* Counts the displacements whose distance changes both when the start moves one square across and
 * when the start moves one square down. `maps` has room for three maps and a queue. */
static size_t count_changes(const struct board_moves *moves, knight_square from, int16_t *maps) {
    const size_t area = board_area(moves->board), width = (size_t)moves->board.width;
    int16_t *across = maps + area, *down = across + area;
    uint16_t *queue = (uint16_t *)down + area;
    search_from(moves, from, maps, queue, INT16_MAX - 1);
    search_from(moves, after_move(from, (knight_square){1, 0}), across, queue, INT16_MAX - 1);
    search_from(moves, after_move(from, (knight_square){0, 1}), down, queue, INT16_MAX - 1);
    size_t changes = 0;
    for (size_t i = 0; i + width < area; i++)
        changes += maps[i] != across[i + 1] && maps[i] != down[i + width];
    return changes;
}

bool knight__needs_all_pairs(const struct piece *piece, knight_board board) {
    enum { SAMPLES = 5, SQUARES_PER_CHANGE = 20 };
    const size_t area = board_area(board);
    const knight_board quarter = board_quarter(board);
    if (!is_narrow(piece, board) || board.height <= piece->reach || area < LEAST_SQUARES ||
        area > MOST_SQUARES || (uint64_t)area * board_area(quarter) > MOST_PAIRS)
        return false;
    struct board_moves moves;
    int16_t *maps = calloc(4 * area, sizeof *maps);
    size_t changes = 0;
    const bool ready = list_moves(&moves, piece, board) && maps;
    for (int32_t i = 0; ready && i < SAMPLES; i++) {
        const knight_square from = {quarter.width * (2 * i % SAMPLES) / SAMPLES,
                                    quarter.height * i / SAMPLES};
        changes += count_changes(&moves, from, maps);
    }
    free(moves.of);
    free(maps);
    return changes * SQUARES_PER_CHANGE > SAMPLES * area;
}

static int16_t *map_of(const struct all_pairs *pairs, knight_square start) {
    return pairs->moves +
           square_index(board_quarter(pairs->board), start) * board_area(pairs->board);
}

/* Each row of starts is a job. */
struct row_searches {
    const struct all_pairs *pairs;
    struct board_moves moves;
    uint16_t *queues; /* one for each worker */
    int32_t most_moves;
    bool *too_far; /* for each row of starts, whether a distance has passed most_moves */
    struct meter *meter;
    knight_status status;
};

static void search_start_row(void *context, struct job_id id) {
    const struct row_searches *searches = context;
    const knight_board board = searches->pairs->board;
    const bool square = board.width == board.height;
    const int32_t row = (int32_t)id.number;
    uint16_t *queue = searches->queues + worker_of(id) * board_area(board);
    for (knight_square from = {square ? row : 0, row}; from.x < board_quarter(board).width;
         from.x++) {
        int16_t *map = map_of(searches->pairs, from);
        searches->too_far[row] |=
            !search_from(&searches->moves, from, map, queue, searches->most_moves);
        if (!square || from.x == from.y) continue;
        int16_t *image = map_of(searches->pairs, transposed_square(from));
        for (int32_t x = 0; x < board.width; x++)
            for (int32_t y = 0; y < board.height; y++)
                *image++ = map[square_index(board, (knight_square){x, y})];
    }
}

static bool check_start_row(void *context, struct job_id id) {
    struct row_searches *searches = context;
    const knight_board board = searches->pairs->board;
    const double share =
        searches->meter->search_weight * (double)(id.number + 1) / board_quarter(board).height;
    searches->status = searches->too_far[id.number]
                           ? KNIGHT_TOO_FAR
                           : meter_report(searches->meter, share, all_pairs_bytes(board));
    return searches->status == KNIGHT_OK;
}

knight_status knight__search_all_pairs(struct all_pairs *pairs, const struct piece *piece,
                                       knight_board board, int32_t most_moves, size_t threads,
                                       struct meter *meter) {
    *pairs = (struct all_pairs){board, calloc(1, (size_t)all_pairs_bytes(board))};
    bool too_far[KNIGHT_MAX_SIDE / 2] = {false};
    struct row_searches searches = {
        pairs, .queues = calloc(threads * board_area(board), sizeof *searches.queues),
        .most_moves = most_moves, .meter = meter, .too_far = too_far};
    const bool ready = list_moves(&searches.moves, piece, board) && pairs->moves && searches.queues;
    if (ready)
        knight__pipeline_run(&(struct pipeline){&searches, NULL, search_start_row, check_start_row,
                                                threads,
                                                .job_count = (size_t)board_quarter(board).height});
    free(searches.moves.of);
    free(searches.queues);
    return ready ? searches.status : KNIGHT_NO_MEMORY;
}

void knight__pairs_by_place(const struct all_pairs *pairs, int32_t dy, int16_t *out) {
    /* Starts are taken this many at a time, so that their rows of goals stay in the cache. */
    enum { AT_ONCE = 32 };
    const knight_board board = pairs->board, quarter = board_quarter(board);
    const size_t rows = (size_t)(board.height - dy);
    for (int32_t y = 0; y < board.height - dy; y++) {
        for (int32_t first = 0, end; first < board.width; first = end) {
            /* Only the quarter's starts have maps, so other pairs are mirrored into it. */
            const bool across = first >= quarter.width, down = y >= quarter.height;
            const knight_square start = {across ? board.width - 1 - first : first,
                                         down ? board.height - 1 - y : y};
            const int16_t *goals =
                map_of(pairs, start) +
                square_index(board, (knight_square){start.x, down ? start.y - dy : start.y + dy});
            const ptrdiff_t way = across ? -1 : 1,
                            next_start = way * (ptrdiff_t)(board_area(board) + 1);
            end = min32(first + AT_ONCE, across ? board.width : quarter.width);

            int16_t *places = out; /* the distances of one dx */
            for (int32_t dx = 0; dx < board.width - first;
                 places += rows * (size_t)(board.width - dx), dx++) {
                int16_t *row = places + (size_t)y * (size_t)(board.width - dx) + first;
                for (ptrdiff_t i = 0, count = min32(end, board.width - dx) - first; i < count; i++)
                    row[i] = goals[i * next_start + way * dx];
            }
        }
    }
}
