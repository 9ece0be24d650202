#include "generate.h"
#include "cli/progress.h"
#include "grid_encode.h"
#include "symmetry.h"
#include "table_writer.h"
#include "util/pipeline.h"

#include <stdlib.h>

struct job {
    knight_board board;
    enum outcome outcome;
    uint64_t searches;
    struct buffer grid;
};

struct worker_state {
    struct search search;
    struct board_distances distances;
    struct job jobs[SLOTS_PER_WORKER];
    char apart[128]; /* keeps two workers off one cache line */
};

struct generator {
    const struct sizes *sizes;
    knight_board last_taken;
    struct worker_state *workers; /* one for each worker */
    struct table_writer writer;
    struct progress progress;
    struct gen_result result;
};

static struct job *job_in(const struct generator *generator, size_t slot) {
    return &generator->workers[worker_of_slot(slot)].jobs[slot % SLOTS_PER_WORKER];
}

static bool take_board(void *context, size_t slot) {
    struct generator *generator = context;
    if (!next_size(generator->sizes, &generator->last_taken)) return false;
    job_in(generator, slot)->board = generator->last_taken;
    return true;
}

static void make_grid(void *context, size_t slot) {
    const struct generator *generator = context;
    struct worker_state *worker = &generator->workers[worker_of_slot(slot)];
    struct job *job = job_in(generator, slot);
    job->searches = 0;
    job->outcome = search_board(&worker->search, job->board, &worker->distances, &job->searches);
    if (job->outcome == DONE) job->outcome = grid_encode(&worker->distances, &job->grid);
}

static bool add_grid(void *context, size_t slot) {
    struct generator *generator = context;
    const struct job *job = job_in(generator, slot);
    const uint64_t area = board_area(job->board);
    struct gen_result *result = &generator->result;
    result->outcome =
        job->outcome == DONE ? table_writer_add(&generator->writer, &job->grid) : job->outcome;
    result->last_board = job->board;
    result->boards++;
    result->searches += job->searches;
    result->pairs += area * area;
    progress_advance(&generator->progress, (double)area);
    return result->outcome == DONE;
}

static void free_worker(struct worker_state *worker) {
    search_free(&worker->search);
    distances_free(&worker->distances);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++)
        buffer_free(&worker->jobs[i].grid);
}

static void search_boards(struct generator *generator, const struct gen_options *options) {
    size_t boards = 0;
    double area = 0; /* which a board's time goes by */
    for (knight_board board = {0, 0}; next_size(options->sizes, &board); boards++)
        area += (double)board_area(board);
    const size_t threads = min_size(options->threads, boards);
    generator->workers = threads > 0 ? calloc(threads, sizeof *generator->workers) : NULL;
    if (!generator->workers) {
        generator->result.outcome = NO_MEMORY;
        return;
    }
    for (size_t i = 0; i < threads; i++)
        generator->workers[i].search = (struct search){.leaps = leaps_of(options->piece),
                                                       .move = best_lanes_mover(),
                                                       .lane_budget = options->lane_budget};

    generator->progress = progress_start("searching", area, options->quiet);
    knight_pipeline_run(
        &(struct pipeline){generator, take_board, make_grid, add_grid, .threads = threads});
    progress_clear(&generator->progress);
    for (size_t i = 0; i < threads; i++)
        free_worker(&generator->workers[i]);
    free(generator->workers);
}

struct gen_result generate(const struct gen_options *options) {
    struct generator generator = {.sizes = options->sizes};
    generator.result.outcome =
        table_writer_begin(&generator.writer, options->piece, options->sizes);
    if (generator.result.outcome == DONE) search_boards(&generator, options);
    if (generator.result.outcome == DONE) table_writer_seal(&generator.writer);
    generator.result.table = generator.writer.bytes;
    return generator.result;
}
