/* The number of routes from a square to the goal is the sum of the numbers for the squares one move
 * after it. Only the squares on some shortest route are visited, a level at a time back from the
 * goal, and two levels of numbers are kept. */
#include "route_count.h"
#include "cli/os/message.h"
#include "util/cpu.h"

/* Numbers are kept in limbs of 17 decimal digits, so that a limb for each leap and a carry add up
 * within 64 bits. */
#define LIMB_BASE UINT64_C(100000000000000000)
enum { LIMB_DIGITS = 17 };
_Static_assert(UINT64_MAX / LIMB_BASE > KNIGHT_MAX_LEAPS, "a sum of limbs must fit");

struct level {
    struct buffer squares; /* knight_square */
    struct buffer counts;  /* for each square, `limbs` of uint64_t, the lowest first */
    size_t limbs;
};

struct counter {
    knight_board board;
    const int32_t *from_start;
    const struct piece *piece;
    uint32_t *place; /* for each square of the board: 1 + its place in its level, or 0 */
};

static size_t level_size(const struct level *level) {
    return level->squares.size / sizeof(knight_square);
}

static uint64_t *count_at(const struct level *level, size_t place) {
    return (uint64_t *)level->counts.data + place * level->limbs;
}

/* Finds a square's count. A square that is new to the level joins it with a count of 0. */
static uint64_t *count_of(const struct counter *counter, struct level *level,
                          knight_square square) {
    uint32_t *place = &counter->place[square_index(counter->board, square)];
    if (*place == 0) {
        void *count = buffer_extend(&level->counts, level->limbs * sizeof(uint64_t));
        if (!count) fail("out of memory");
        memset(count, 0, level->limbs * sizeof(uint64_t));
        append(&level->squares, &square, sizeof square);
        *place = (uint32_t)level_size(level);
    }
    return count_at(level, *place - 1);
}

static void carry(const struct level *level) {
    for (size_t place = 0; place < level_size(level); place++) {
        uint64_t *count = count_at(level, place);
        for (size_t i = 0; i + 1 < level->limbs; i++) {
            count[i + 1] += count[i] / LIMB_BASE;
            count[i] %= LIMB_BASE;
        }
    }
}

/* Gives a bit for each legal leap that comes from a square `left` moves from the start. */
static uint32_t steps_from(const struct counter *counter, knight_square from, int32_t left) {
    uint32_t open = 0, nearer = 0;
    for (size_t leap = 0; leap < leap_count(counter->piece); leap++) {
        const knight_square to =
            after_move(from, leap_in(BACKWARDS, counter->piece->leaps.by[leap]));
        if (!on_board(counter->board, to)) continue;
        const int32_t moves = counter->from_start[square_index(counter->board, to)];
        open |= (uint32_t)(moves != KNIGHT_HOLE) << leap;
        nearer |= (uint32_t)(moves == left) << leap;
    }
    return nearer & legal_steps(counter->piece, open);
}

/* Fills `next` with the squares that are `left` moves from the start. */
static void advance(const struct counter *counter, const struct level *last, struct level *next,
                    int32_t left) {
    const knight_square *squares = last->squares.data;
    next->squares.size = next->counts.size = 0;
    next->limbs = last->limbs;
    for (size_t place = 0; place < level_size(last); place++)
        if (count_at(last, place)[last->limbs - 1] > 0) next->limbs = last->limbs + 1;

    for (size_t place = 0; place < level_size(last); place++) {
        const knight_square from = squares[place];
        for (uint32_t steps = steps_from(counter, from, left); steps; steps &= steps - 1) {
            const knight_square to =
                after_move(from, leap_in(BACKWARDS, counter->piece->leaps.by[lowest_bit(steps)]));
            uint64_t *sum = count_of(counter, next, to);
            const uint64_t *part = count_at(last, place);
            for (size_t i = 0, limbs = last->limbs; i < limbs; i++)
                sum[i] += part[i];
        }
    }
    carry(next);
}

static char *in_decimal(const uint64_t *count, size_t limbs) {
    while (limbs > 1 && count[limbs - 1] == 0)
        limbs--;
    char *digits = allocate(limbs * LIMB_DIGITS + 1, 1), *out = digits;
    for (size_t i = limbs; i-- > 0;)
        out +=
            snprintf(out, LIMB_DIGITS + 1, "%0*" PRIu64, out == digits ? 1 : LIMB_DIGITS, count[i]);
    return digits;
}

char *count_routes(const struct piece *piece, const knight_query *query,
                   const int32_t *from_start) {
    const struct counter counter = {query->board, from_start, piece,
                                    allocate(board_area(query->board), sizeof *counter.place)};
    const int32_t moves = from_start[square_index(query->board, query->to)];
    struct level levels[2] = {{.limbs = 1}, {.limbs = 1}};
    *count_of(&counter, &levels[0], query->to) = moves >= 0;
    for (int32_t made = 1; made <= moves; made++)
        advance(&counter, &levels[(made - 1) % 2], &levels[made % 2], moves - made);

    const struct level *last = &levels[max32(moves, 0) % 2];
    if (level_size(last) != 1) fail("%s", knight_strerror(KNIGHT_DAMAGED));
    char *digits = in_decimal(count_at(last, 0), last->limbs);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        buffer_free(&levels[i].squares);
        buffer_free(&levels[i].counts);
    }
    free(counter.place);
    return digits;
}
