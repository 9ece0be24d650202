/* How many pairs of a terrain's squares lie at each distance. A wave runs from every open square,
 * and only counts the squares of each level, which is several times as quick as making a map. */
#include "search.h"
#include "util/work.h"

/* The start whose farthest square is farthest, of some starts. The first such start is kept. */
struct widest_start {
    int32_t moves; /* -1 if there was no start */
    knight_square from;
};

struct count_job {
    bool done; /* false if memory ran out */
    uint64_t searches;
    struct widest_start widest;
};

struct pair_counter {
    const knight_terrain *terrain;
    const knight_make_options *options;
    size_t job_squares, job_count; /* A job takes the starts among job_squares squares. */
    struct count_job *jobs;        /* one for each slot */
    uint64_t *counts;              /* for each worker, the ordered pairs at each distance */
    struct widest_start widest;
    knight_progress progress;
    knight_status status;
};

/* Finishes a spent wave with a queue. Returns the last level, or -1 if memory runs out. */
static int32_t count_by_queue(const struct wave *wave, uint64_t *counts) {
    struct queue_search queue;
    if (!knight__hand_over(&queue, wave)) return -1;
    const int32_t *const uncounted = queue.tail;
    knight__run_queue(&queue, NULL);
    for (const int32_t *square = uncounted; square < queue.tail; square++)
        counts[queue.moves[*square]]++;
    const int32_t last = queue.moves[queue.tail[-1]];
    end_queue(&queue);
    return last;
}

/* Counts the squares at each distance. Returns the greatest distance, or -1 if memory runs out. */
static int32_t count_from(const knight_terrain *terrain, knight_square from, uint64_t *counts) {
    struct wave wave;
    if (!knight__begin_wave(&wave, terrain, FORWARDS, WITH_COUNTS)) return -1;
    knight__add_origin(&wave, from);
    while (wave.active_count > 0 && !is_spent(&wave)) {
        knight__advance_wave(&wave, NULL);
        counts[wave.level] += wave.level_squares;
    }
    const int32_t last = wave.active_count > 0 ? count_by_queue(&wave, counts) : wave.level - 1;
    end_wave(&wave);
    return last;
}

/* No distance reaches the number of open squares, but a wave's last, empty level may. */
static size_t levels_of(const knight_terrain *terrain) { return open_square_count(terrain) + 1; }

static void count_job(void *context, struct job_id id) {
    const struct pair_counter *counter = context;
    const knight_terrain *const terrain = counter->terrain;
    struct count_job job = {.done = true, .widest.moves = -1};
    const size_t first = id.number * counter->job_squares,
                 end = min_size(first + counter->job_squares, board_area(terrain->board));
    for (size_t i = first; i < end && job.done; i++) {
        const knight_square from = square_at(terrain->board, i);
        if (!can_stand_on(terrain, from)) continue;
        const int32_t last =
            count_from(terrain, from, counter->counts + worker_of(id) * levels_of(terrain));
        job.done = last >= 0;
        job.searches++;
        if (last > job.widest.moves) job.widest = (struct widest_start){last, from};
    }
    counter->jobs[id.slot] = job;
}

static bool collect_counts(void *context, struct job_id id) {
    struct pair_counter *counter = context;
    const struct count_job *job = &counter->jobs[id.slot];
    if (job->widest.moves > counter->widest.moves) counter->widest = job->widest;
    counter->progress.searches += job->searches;
    counter->progress.share = (double)(id.number + 1) / (double)counter->job_count;
    counter->status = report_progress(counter->options, &counter->progress,
                                      job->done ? KNIGHT_OK : KNIGHT_NO_MEMORY);
    return counter->status == KNIGHT_OK;
}

/* Sets summary->to to the first square that lies at the diameter from summary->from. */
static knight_status find_far_end(const knight_terrain *terrain, knight_summary *summary) {
    summary->to = summary->from;
    if (summary->diameter == 0) return KNIGHT_OK;
    int32_t *const map = calloc(board_area(terrain->board), sizeof *map);
    const knight_status status =
        map ? knight_terrain_map(terrain, &summary->from, 1, map, board_area(terrain->board))
            : KNIGHT_NO_MEMORY;
    for (size_t i = board_area(terrain->board); status == KNIGHT_OK && i-- > 0;)
        if (map[i] == summary->diameter) summary->to = square_at(terrain->board, i);
    free(map);
    return status;
}

static knight_status sum_counts(const struct pair_counter *counter, size_t threads, uint64_t *pairs,
                                size_t capacity, knight_summary *summary) {
    const uint64_t open = open_square_count(counter->terrain);
    *summary = (knight_summary){open * (open - 1) / 2, max32(counter->widest.moves, 0),
                                .from = counter->widest.from};
    for (size_t moves = 0; moves < capacity; moves++)
        pairs[moves] = 0;
    for (size_t moves = 1; moves <= (size_t)summary->diameter; moves++) {
        uint64_t ordered = 0;
        for (size_t worker = 0; worker < threads; worker++)
            ordered += counter->counts[worker * levels_of(counter->terrain) + moves];
        if (moves < capacity) pairs[moves] = ordered / 2;
        summary->unreachable -= ordered / 2;
    }
    const knight_status status = find_far_end(counter->terrain, summary);
    return status == KNIGHT_OK && (size_t)summary->diameter >= capacity ? KNIGHT_NO_ROOM : status;
}

knight_status knight_terrain_histogram(const knight_terrain *terrain,
                                       const knight_make_options *options, uint64_t *pairs,
                                       size_t capacity, knight_summary *summary) {
    enum { SEARCHED_PER_JOB = 1 << 22 }; /* squares; a job takes some milliseconds */
    if (!terrain || !summary || (!pairs && capacity > 0)) return KNIGHT_BAD_ARGUMENT;
    if (terrain->piece.symmetry == ONE_WAY) return KNIGHT_ONE_WAY;
    const size_t area = board_area(terrain->board), job_squares = SEARCHED_PER_JOB / area + 1;
    const size_t job_count = (area - 1) / job_squares + 1,
                 threads = threads_for(options, job_count);
    struct pair_counter counter = {terrain,
                                   options,
                                   job_squares,
                                   job_count,
                                   calloc(threads * SLOTS_PER_WORKER, sizeof *counter.jobs),
                                   calloc(threads, levels_of(terrain) * sizeof *counter.counts),
                                   .widest.moves = -1,
                                   .progress.board = terrain->board,
                                   .status = KNIGHT_NO_MEMORY};
    if (counter.jobs && counter.counts)
        knight__pipeline_run(&(struct pipeline){&counter, NULL, count_job, collect_counts, threads,
                                                .job_count = job_count});
    if (counter.status == KNIGHT_OK)
        counter.status = sum_counts(&counter, threads, pairs, capacity, summary);
    free(counter.counts);
    free(counter.jobs);
    return counter.status;
}
