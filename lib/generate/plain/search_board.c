/* Choosing how a board is searched. By symmetry only the starts in one quarter are needed, and on a
 * square board half of those. They are one region, which is halved if its lane sets outgrow their
 * budget, and cut into bands of rows if threads share it. grid_encode.c restores the mirror
 * images. */
#include "search.h"

/* Each halving adds one region to the stack, and each side can be halved 11 times. */
enum { MAX_PENDING = 24 };

enum { BANDS_PER_THREAD = 2, STARTS_PER_THREAD = 512 };

static uint64_t count_starts(knight_board board, struct starts region) {
    uint64_t count = 0;
    for (int32_t y = region.y.begin; y < region.y.end; y++)
        count += (uint64_t)max32(range_size(starts_in_row(region, board, y)), 0);
    return count;
}

/* Keeps the first half and returns the second. Rows stay whole for as long as they can, because
 * exceptions are runs along a row. */
static struct starts halve(struct starts *region) {
    struct starts second = *region;
    if (range_size(region->y) == 1)
        region->x.end = second.x.begin += range_size(region->x) / 2;
    else
        region->y.end = second.y.begin += range_size(region->y) / 2;
    return second;
}

static knight_status search_starts(struct search *search, struct starts all,
                                   struct board_distances *distances) {
    struct starts pending[MAX_PENDING] = {all};
    knight_status status = KNIGHT_OK;
    /* A region nearly as large as one that ran out of room is halved without being tried. */
    uint64_t too_many = UINT64_MAX;
    search->share_done = 0;
    for (size_t count = 1; count > 0 && status == KNIGHT_OK;) {
        struct starts region = pending[--count];
        const uint64_t starts = count_starts(distances->board, region);
        if (starts == 0) continue;
        search->share = (double)starts / (double)starts_up_to_symmetry(distances->board);
        const uint64_t lanes = (uint64_t)range_size(region.x) * (uint64_t)range_size(region.y);
        const size_t exceptions = distances->exceptions.size;
        status =
            lanes >= too_many ? KNIGHT_NO_ROOM : knight__search_region(search, region, distances);
        if (status == KNIGHT_OK) search->share_done += search->share;
        /* The halving ends, because a single start needs no lane set: all its cells are whole. */
        if (status == KNIGHT_NO_ROOM) {
            distances->exceptions.size = exceptions;
            if (lanes < too_many) too_many = lanes - lanes / 4;
            pending[count++] = halve(&region);
            pending[count++] = region;
            status = KNIGHT_OK;
        }
    }
    return status;
}

/* One thread's rows of starts. A band writes to the usual distances of the whole board, but keeps
 * its own exceptions until collect_band takes them. */
struct band_job {
    struct board_distances distances;
    knight_status status;
};

struct shared_board {
    const struct search *parent;
    struct board_distances *distances;
    pthread_mutex_t board_lock;
    int32_t threads;
    struct band_job *jobs;
    knight_status status;
};

static void search_band(void *context, struct job_id id) {
    struct shared_board *shared = context;
    const struct search *parent = shared->parent;
    const int32_t bands = BANDS_PER_THREAD * shared->threads, band = (int32_t)id.number;
    const knight_board board = shared->distances->board, quarter = board_quarter(board);
    const struct range rows = {quarter.height * band / bands, quarter.height * (band + 1) / bands};
    struct band_job *job = &shared->jobs[id.slot];
    job->distances = (struct board_distances){board, .usual = shared->distances->usual};
    struct search search = {parent->piece, parent->limits, &shared->board_lock,
                            .meter = parent->meter};
    search.limits.lane_bytes /= (size_t)shared->threads;
    job->status =
        search_starts(&search, (struct starts){{0, quarter.width}, rows}, &job->distances);
    knight__search_free(&search);
}

static bool collect_band(void *context, struct job_id id) {
    struct shared_board *shared = context;
    struct buffer *exceptions = &shared->jobs[id.slot].distances.exceptions;
    shared->status = shared->jobs[id.slot].status;
    if (shared->status == KNIGHT_OK &&
        !buffer_append(&shared->distances->exceptions, exceptions->data, exceptions->size))
        shared->status = KNIGHT_NO_MEMORY;
    buffer_free(exceptions);
    return shared->status == KNIGHT_OK;
}

static knight_status search_bands(const struct search *parent, struct board_distances *distances,
                                  size_t threads) {
    struct shared_board shared = {parent, distances, PTHREAD_MUTEX_INITIALIZER, (int32_t)threads,
                                  .jobs = calloc(threads * SLOTS_PER_WORKER, sizeof *shared.jobs)};
    if (!shared.jobs) return KNIGHT_NO_MEMORY;
    knight__pipeline_run(&(struct pipeline){&shared, NULL, search_band, collect_band, threads,
                                            .job_count = BANDS_PER_THREAD * threads});
    for (size_t slot = 0; slot < threads * SLOTS_PER_WORKER; slot++)
        buffer_free(&shared.jobs[slot].distances.exceptions);
    free(shared.jobs);
    return shared.status;
}

knight_status knight__search_board(struct search *search, knight_board board,
                                   struct board_distances *distances, size_t threads) {
    const knight_board quarter = board_quarter(board);
    const knight_status status = distances_begin(distances, board);
    if (status != KNIGHT_OK) return status;
    threads = min_size(threads, 1 + board_area(quarter) / STARTS_PER_THREAD);
    if (!is_narrow(search->piece, board)) threads = 1;
    const bool all_pairs =
        !search->limits.lanes_only && knight__needs_all_pairs(search->piece, board);
    distances->meter.search_weight = all_pairs ? 0.4 : 0.7;
    distances->meter.threads = threads;
    search->meter = &distances->meter;
    if (all_pairs)
        return knight__search_all_pairs(&distances->all_pairs, search->piece, board,
                                        search->limits.moves, threads, &distances->meter);
    if (threads > 1) return search_bands(search, distances, threads);
    return search_starts(search, (struct starts){{0, quarter.width}, {0, quarter.height}},
                         distances);
}
