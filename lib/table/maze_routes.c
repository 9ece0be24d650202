/* Routes in a maze, many in step, so that their waits for memory overlap.
 *
 * In each round, every route looks up one distance: that of the far end of a straight run. If the
 * goal is k moves nearer after k moves, then each of those moves comes nearer, and the route takes
 * them all. A run ends before any square where an earlier leap might be the one to take, by the
 * argument in util/route.h. */
#include "routes.h"

enum { LONGEST_RUN = 32 };

/* Whatever the goal, each square keeps a record of its legal leaps, and then a byte for each leap
 * that says how far the leap can run. */
enum { AT_RUN_LENGTHS = sizeof(leap_mask) };

static inline leap_mask legal_in(const uint8_t *record) {
    leap_mask legal;
    memcpy(&legal, record, sizeof legal);
    return legal;
}

struct maze_walker {
    const struct route_job *job;
    const struct maze_table *maze;
    const struct piece *piece;
    ptrdiff_t offsets[KNIGHT_MAX_LEAPS];   /* what each leap adds to the index of a square */
    leap_mask backwards[KNIGHT_MAX_LEAPS]; /* for each leap, the bit of the leap that undoes it */
    const uint8_t *records;
    ptrdiff_t record_size;
};

static inline const uint8_t *record_at(const struct maze_walker *walker, ptrdiff_t square) {
    return walker->records + square * walker->record_size;
}

/* Gives the leaps that stay ruled out after `leap` is taken from a square, given that it was the
 * first to come nearer. They are the earlier legal leaps, from whose ends `leap` is legal too. */
static inline leap_mask still_ruled_out(const struct maze_walker *walker, ptrdiff_t from,
                                        uint32_t leap) {
    leap_mask ruled_out = legal_in(record_at(walker, from)) & ((1U << leap) - 1);
    if (walker->piece->leaps.open_sides == 0 || leap < STRAIGHT_STEPS) return ruled_out;
    for (leap_mask rest = ruled_out; rest; rest &= rest - 1)
        if (!(legal_in(record_at(walker, from + walker->offsets[lowest_bit(rest)])) >> leap & 1))
            ruled_out &= ~(1U << lowest_bit(rest));
    return ruled_out;
}

/* ---- Making the runs ---- */

static void find_legal_leaps(const struct maze_walker *walker, uint8_t *record) {
    const knight_terrain *const terrain = walker->maze->terrain;
    for (knight_square at = {0, 0}; at.y < terrain->board.height; at.y++) {
        for (at.x = 0; at.x < terrain->board.width; at.x++, record += walker->record_size) {
            const leap_mask legal = can_stand_on(terrain, at) ? legal_leaps(terrain, at) : 0;
            memcpy(record, &legal, sizeof legal);
        }
    }
}

/* The sweep goes against the leap, so that the run from the leap's end is measured first. */
static void measure_leap(const struct maze_walker *walker, uint8_t *records, uint32_t leap) {
    const ptrdiff_t area = (ptrdiff_t)board_area(walker->maze->board);
    const leap_mask bit = 1U << leap, up_to_leap = bit | (bit - 1);
    for (ptrdiff_t i = 0; i < area; i++) {
        const ptrdiff_t from = walker->offsets[leap] > 0 ? area - 1 - i : i;
        uint8_t *const record = records + from * walker->record_size;
        if (!(legal_in(record) & bit)) continue;
        const uint8_t *const to = record_at(walker, from + walker->offsets[leap]);
        const bool goes_on =
            (legal_in(to) & up_to_leap & ~still_ruled_out(walker, from, leap)) == bit;
        record[AT_RUN_LENGTHS + leap] =
            (uint8_t)(goes_on ? min32(to[AT_RUN_LENGTHS + leap] + 1, LONGEST_RUN) : 1);
    }
}

/* Sets walker->records, unless the runs are not made. */
static void find_records(struct maze_walker *walker) {
    const struct route_job *job = walker->job;
    struct run_slot *slot = job->table->runs->slots;
    walker->records = stored_runs(slot);
    if (walker->records) return;
    const struct run_size size = {board_area(walker->maze->board), (size_t)walker->record_size};
    uint8_t *records = knight__claim_runs(job->table->runs, slot, job->offsets[job->count], size);
    if (!records) return;
    walker->records = records;
    find_legal_leaps(walker, records);
    for (uint32_t leap = 0; leap < leap_count(walker->piece); leap++)
        measure_leap(walker, records, leap);
    store_runs(slot, records);
}

/* ---- Walking ---- */

/* A route that is under way. */
struct lane {
    size_t index;        /* of the query */
    knight_square *last; /* the route's latest square */
    ptrdiff_t at;        /* the index of that square */
    uint32_t goal;       /* as the table stores it */
    int32_t left;        /* the moves to the goal */
    leap_mask untried;   /* the legal leaps that are not ruled out; the first is being tried */
    int32_t tried;       /* how many moves of that leap are being tried */
    bool shortened;      /* A longer run of that leap has failed. */
};

static inline void try_next_leap(const struct maze_walker *walker, struct lane *lane) {
    lane->shortened = false;
    if (lane->untried)
        lane->tried = min32(record_at(walker, lane->at)[AT_RUN_LENGTHS + lowest_bit(lane->untried)],
                            lane->left);
}

static inline struct lane begin_route(const struct maze_walker *walker, size_t index) {
    const struct route_job *job = walker->job;
    const knight_query *query = &job->queries[index];
    struct lane lane = {index, job->squares + job->offsets[index],
                        (ptrdiff_t)square_index(query->board, query->from),
                        maze_square(walker->maze, square_index(query->board, query->to)),
                        .left = (int32_t)route_length(job, index) - 1};
    *lane.last = query->from;
    lane.untried = legal_in(record_at(walker, lane.at));
    try_next_leap(walker, &lane);
    return lane;
}

static inline uint32_t end_of_run(const struct maze_walker *walker, const struct lane *lane) {
    const ptrdiff_t end = lane->at + lane->tried * walker->offsets[lowest_bit(lane->untried)];
    return maze_square(walker->maze, (size_t)end);
}

static inline void take_run(const struct maze_walker *walker, struct lane *lane) {
    const uint32_t leap = lowest_bit(lane->untried);
    const knight_square by = walker->piece->leaps.by[leap];
    knight_square at = *lane->last;
    for (int32_t i = 1; i <= lane->tried; i++)
        lane->last[i] = at = after_move(at, by);
    lane->last += lane->tried;
    lane->left -= lane->tried;
    lane->at += lane->tried * walker->offsets[leap];

    const leap_mask ruled_out = still_ruled_out(walker, lane->at - walker->offsets[leap], leap) |
                                walker->backwards[leap] | (leap_mask)lane->shortened << leap;
    lane->untried = legal_in(record_at(walker, lane->at)) & ~ruled_out;
    try_next_leap(walker, lane);
}

/* `moves` is the distance from the end of the run that was tried. */
static inline void judge_run(const struct maze_walker *walker, struct lane *lane, int32_t moves) {
    const int32_t excess = moves - (lane->left - lane->tried);
    if (excess == 0) {
        take_run(walker, lane);
        return;
    }
    /* A move that comes no nearer adds at most 2 to the excess, which bounds the good moves. */
    lane->tried = excess > 0 ? lane->tried - (excess + 1) / 2 : 0;
    lane->shortened = true;
    if (lane->tried > 0) return;
    lane->untried &= lane->untried - 1;
    try_next_leap(walker, lane);
}

static inline bool is_under_way(const struct lane *lane) { return lane->left > 0 && lane->untried; }

static size_t walk_in_step(const struct maze_walker *walker) {
    const struct route_job *job = walker->job;
    struct lane lanes[LOOKUPS_AT_ONCE];
    size_t begun = 0, good = job->count;
    for (size_t busy = 0; busy > 0 || begun < good;) {
        for (; busy < LOOKUPS_AT_ONCE && begun < good; begun++)
            if (route_length(job, begun) > 0) lanes[busy++] = begin_route(walker, begun);

        struct ends ends[LOOKUPS_AT_ONCE];
        int32_t moves[LOOKUPS_AT_ONCE];
        for (size_t i = 0; i < busy;) {
            const struct lane *lane = &lanes[i];
            if (is_under_way(lane)) {
                moves[i] = lane->left - lane->tried; /* No run can come nearer than this. */
                ends[i++] = ends_of(end_of_run(walker, lane), lane->goal);
                continue;
            }
            if (lane->left > 0 || !same_square(*lane->last, job->queries[lane->index].to))
                good = min_size(good, lane->index);
            lanes[i] = lanes[--busy];
        }
        distances_between(walker->maze, ends, busy, moves);
        for (size_t i = 0; i < busy; i++)
            judge_run(walker, &lanes[i], moves[i]);
    }
    return good;
}

static struct maze_walker walker_for(const struct route_job *job) {
    struct maze_walker walker = {job, &job->table->maze, .piece = &job->table->piece,
                                 .record_size = AT_RUN_LENGTHS + job->table->piece.leaps.count};
    for (size_t i = 0; i < leap_count(walker.piece); i++) {
        walker.offsets[i] = index_step(walker.maze->board, walker.piece->leaps.by[i]);
        for (size_t back = 0; back < leap_count(walker.piece); back++)
            if (same_square(after_move(walker.piece->leaps.by[i], walker.piece->leaps.by[back]),
                            (knight_square){0, 0}))
                walker.backwards[i] |= 1U << back;
    }
    return walker;
}

size_t knight__walk_maze_routes(const struct route_job *job) {
    enum { LEAST_IN_STEP = 4 }; /* Fewer routes are quicker one by one. */
    if (job->count >= LEAST_IN_STEP) {
        struct maze_walker walker = walker_for(job);
        find_records(&walker);
        if (walker.records) return walk_in_step(&walker);
    }
    size_t done = 0;
    while (done < job->count && walk_by_moves(job, done, 0, job->queries[done].from))
        done++;
    return done;
}
