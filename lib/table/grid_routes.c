/* Routes on plain boards, by straight runs. Away from patches, the leaps that come nearer depend
 * only on the way that is left to the goal. So each such way keeps those leaps, and for how many
 * moves the first of them stays the first. The edges of the board then only strike leaps out.
 * A way takes two bytes, so a piece with more than USUAL_LEAPS leaps is walked move by move. */
#include "routes.h"

/* The walker writes this many squares for any run, and so needs room past the end of a route. */
enum { LONGEST_FILL = 32 };

struct grid_run {
    /* A bit for each leap that comes nearer. A leap that lands on a patch may or may not come
     * nearer, so that leap and all the later ones have no bit. */
    uint8_t nearer;
    uint8_t moves; /* how often the first of those leaps is taken in a row, or fewer */
};

/* A grid as boards of one orientation see it. A "way" is the goal less a square, with its signs. */
struct ways {
    const struct grid *grid;
    bool upright;
    knight_square longest; /* the greatest way along each axis */
    knight_board size;     /* of the array that has an entry for each way */
};

static struct ways ways_of(const struct grid *grid, bool upright) {
    const knight_board size = upright ? transposed_board(grid->head.size) : grid->head.size;
    return (struct ways){grid,
                         upright,
                         {size.width - 1, size.height - 1},
                         {2 * size.width - 1, 2 * size.height - 1}};
}

/* ---- Making the runs ---- */

/* Gives the cells of the ways (x, y) for each x from the least on, with `border` more at each end.
 * A way that the grid lacks cannot be reached. */
static void unfold_row(const struct ways *ways, int32_t y, int32_t border, int16_t *cells) {
    int16_t *const middle = cells + border + ways->longest.x;
    for (int32_t x = 0; x <= ways->longest.x + border; x++) {
        const knight_square way = {x, abs(y)};
        const bool held = way.x <= ways->longest.x && way.y <= ways->longest.y;
        const knight_square displacement = ways->upright ? transposed_square(way) : way;
        middle[x] = middle[-x] =
            (int16_t)(held ? grid_cell(ways->grid, displacement) : KNIGHT_UNREACHABLE);
    }
}

/* `cells` holds the grid's entry for every way to the goal, in rows. A border as wide as a leap
 * surrounds those entries, and `padded` is the size with that border. */
static void find_nearer_leaps(const struct ways *ways, const struct piece *piece,
                              const int16_t *cells, knight_board padded, struct grid_run *runs) {
    /* A piece with fewer leaps has the rest as 0,0, which never comes nearer. */
    ptrdiff_t back[USUAL_LEAPS] = {0};
    for (size_t i = 0; i < leap_count(piece); i++)
        back[i] = -index_step(padded, piece->leaps.by[i]);
    for (int32_t y = 0; y < ways->size.height; y++, runs += ways->size.width) {
        const int16_t *row =
            cells + square_index(padded, (knight_square){piece->reach, y + piece->reach});
        for (int32_t x = 0; x < ways->size.width; x++) {
            const int16_t wanted = (int16_t)(row[x] - 1);
            uint16_t nearer = 0, patched = 0;
#pragma GCC unroll 8
            for (size_t i = 0; i < USUAL_LEAPS; i++) {
                nearer |= (uint16_t)((row[x + back[i]] == wanted) << i);
                patched |= (uint16_t)(cell_is_patch(row[x + back[i]]) << i);
            }
            /* The goal is no patch, so no patch can be the last move's end. */
            const uint16_t sure = wanted == 0 ? UINT16_MAX : (uint16_t)(~patched & (patched - 1));
            runs[x] = (struct grid_run){(uint8_t)(row[x] > 0 ? nearer & sure : 0), 1};
        }
    }
}

/* A run is one longer than the run that its first move leads to, if both begin with one leap. */
static inline void extend_run(struct grid_run *run, const struct grid_run *next) {
    const uint32_t up_to_first = run->nearer ^ (run->nearer - 1U);
    if (((run->nearer ^ next->nearer) & up_to_first) == 0)
        run->moves = (uint8_t)min32(next->moves + 1, LONGEST_FILL);
}

/* Each run is measured after the run that it leads to, so the array is swept in both directions. */
static void measure_runs(const struct ways *ways, const struct piece *piece,
                         struct grid_run *runs) {
    ptrdiff_t to_next[1 << USUAL_LEAPS] = {0};
    for (size_t nearer = 1; nearer < (size_t)1 << leap_count(piece); nearer++)
        to_next[nearer] = -index_step(ways->size, piece->leaps.by[lowest_bit(nearer)]);
    struct grid_run *const end = runs + board_area(ways->size);
    for (struct grid_run *run = runs; run < end; run++)
        if (to_next[run->nearer] < 0) extend_run(run, run + to_next[run->nearer]);
    for (struct grid_run *run = end; run-- > runs;)
        if (to_next[run->nearer] > 0) extend_run(run, run + to_next[run->nearer]);
}

/* If memory runs out, the runs stay as they are, with no leap that is known to come nearer. */
static void make_grid_runs(const struct ways *ways, const struct piece *piece,
                           struct grid_run *runs) {
    const int32_t border = piece->reach;
    const knight_board padded = {ways->size.width + 2 * border, ways->size.height + 2 * border};
    int16_t *cells = malloc(board_area(padded) * sizeof *cells);
    if (!cells) return;
    for (knight_square row = {0, 0}; row.y < padded.height; row.y++)
        unfold_row(ways, row.y - border - ways->longest.y, border,
                   cells + square_index(padded, row));
    find_nearer_leaps(ways, piece, cells, padded, runs);
    free(cells);
    measure_runs(ways, piece, runs);
}

/* Returns the runs, or NULL if they are not made. `squares` is the length of the route to walk. */
static inline const struct grid_run *grid_runs(const knight_table *table, const struct ways *ways,
                                               const struct piece *piece, size_t squares) {
    struct run_slot *slot = &table->runs->slots[2 * (ways->grid - table->grids) + ways->upright];
    const struct grid_run *stored = stored_runs(slot);
    if (stored || leap_count(piece) > USUAL_LEAPS) return stored;
    struct grid_run *runs = knight__claim_runs(
        table->runs, slot, squares, (struct run_size){board_area(ways->size), sizeof *runs});
    if (!runs) return NULL;
    make_grid_runs(ways, piece, runs);
    store_runs(slot, runs);
    return runs;
}

/* ---- Walking ---- */

struct grid_walker {
    const struct piece *piece;
    knight_square multiples[USUAL_LEAPS][LONGEST_FILL]; /* each leap times 1, 2 and so on */
    struct ways ways;                                   /* of the latest query's grid */
    const struct grid_run *runs;                        /* of those ways, or NULL */
};

static inline size_t way_index(const struct ways *ways, const knight_query *query) {
    const knight_square way = {query->to.x - query->from.x, query->to.y - query->from.y};
    return square_index(ways->size, after_move(way, ways->longest));
}

/* The later query may have another grid, and then the prefetch is merely wasted. */
static inline void prefetch_later_run(const struct grid_walker *walker, const struct route_job *job,
                                      size_t index) {
    enum { AHEAD = 2 };
    if (index + AHEAD >= job->count) return;
    const size_t way = way_index(&walker->ways, &job->queries[index + AHEAD]);
    if (way < board_area(walker->ways.size)) PREFETCH(&walker->runs[way]);
}

static inline knight_square after_moves(knight_square square, knight_square leap, int32_t moves) {
    return (knight_square){square.x + moves * leap.x, square.y + moves * leap.y};
}

static inline void fill_run(knight_square *restrict out, knight_square from,
                            const knight_square *restrict multiples) {
    for (size_t i = 0; i < LONGEST_FILL; i++)
        out[i] = after_move(from, multiples[i]);
}

/* Moves of one leap. */
struct stretch {
    uint32_t leap;
    int32_t moves; /* 0 if no leap is known to come nearer */
};

/* How many of `moves` steps of `step` from `at` stay within `side`. */
static inline int32_t steps_within(int32_t side, int32_t at, int32_t step, int32_t moves) {
    if ((uint32_t)(at + moves * step) < (uint32_t)side) return moves;
    return (step > 0 ? side - 1 - at : at) / abs(step);
}

/* Gives the next moves from `at`, where the whole run would leave the board. */
static struct stretch stretch_at_edge(const struct piece *piece, knight_board board,
                                      knight_square at, struct grid_run run) {
    uint32_t nearer = run.nearer;
    while (nearer && !on_board(board, after_move(at, piece->leaps.by[lowest_bit(nearer)])))
        nearer &= nearer - 1;
    if (!nearer) return (struct stretch){0, 0};
    const uint32_t leap = lowest_bit(nearer);
    if (nearer != run.nearer) return (struct stretch){leap, 1};
    const int32_t across = steps_within(board.width, at.x, piece->leaps.by[leap].x, run.moves);
    return (struct stretch){leap,
                            steps_within(board.height, at.y, piece->leaps.by[leap].y, across)};
}

/* Walks as far as the runs lead, and the rest by moves. Returns false if the table is damaged. */
static inline bool walk_by_runs(const struct grid_walker *walker, const struct route_job *job,
                                size_t index) {
    const knight_query query = job->queries[index];
    knight_square *const route = job->squares + job->offsets[index];
    const size_t last = route_length(job, index) - 1;
    const struct grid_run *run = &walker->runs[way_index(&walker->ways, &query)];
    knight_square at = *route = query.from;
    size_t done = 0;
    while (done < last) {
        if (!run->nearer) return walk_by_moves(job, index, done, at);
        struct stretch stretch = {lowest_bit(run->nearer), run->moves};
        if (!on_board(query.board, after_move(at, walker->multiples[stretch.leap][run->moves - 1])))
            stretch = stretch_at_edge(walker->piece, query.board, at, *run);
        if (stretch.moves == 0) return walk_by_moves(job, index, done, at);

        fill_run(route + done + 1, at, walker->multiples[stretch.leap]);
        const knight_square by = walker->multiples[stretch.leap][stretch.moves - 1];
        at = after_move(at, by);
        run -= index_step(walker->ways.size, by);
        done += (size_t)stretch.moves;
    }
    return done == last && same_square(at, query.to);
}

/* Turns the walker to the grid of a query, and to that grid's runs if they are made. */
static inline void choose_grid(struct grid_walker *walker, const struct route_job *job,
                               size_t index) {
    const knight_board board = job->queries[index].board;
    const struct grid *grid = table_grid(job->table, board);
    const bool upright = board.width < board.height;
    if (walker->runs && grid == walker->ways.grid && upright == walker->ways.upright) return;
    walker->ways = ways_of(grid, upright);
    walker->runs = grid_runs(job->table, &walker->ways, walker->piece, route_length(job, index));
}

size_t knight__walk_grid_routes(const struct route_job *job) {
    struct grid_walker walker = {.piece = &job->table->piece};
    for (size_t leap = 0; leap < min_size(leap_count(walker.piece), USUAL_LEAPS); leap++)
        for (int32_t i = 0; i < LONGEST_FILL; i++)
            walker.multiples[leap][i] =
                after_moves((knight_square){0, 0}, walker.piece->leaps.by[leap], i + 1);

    size_t done = 0;
    for (; done < job->count; done++) {
        if (route_length(job, done) == 0) continue;
        choose_grid(&walker, job, done);
        const bool uses_runs =
            walker.runs && job->capacity - job->offsets[done + 1] >= LONGEST_FILL;
        if (uses_runs) prefetch_later_run(&walker, job, done);
        if (!(uses_runs ? walk_by_runs(&walker, job, done)
                        : walk_by_moves(job, done, 0, job->queries[done].from)))
            break;
    }
    return done;
}
