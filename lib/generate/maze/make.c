/* Making a maze's table. Each bundle is a job: a worker searches from the bundle and finds its
 * blocks. The blocks then go to the writer in the order of the bundles. */
#include "generate/make.h"
#include "table/table.h"
#include "writer.h"

struct bundle_job {
    bool searched;     /* false if memory ran out */
    uint32_t profiles; /* how many profiles the search had room for */
    struct found_blocks found;
};

struct maze_worker {
    struct maze_search search;
    struct block_finder finder;
    struct bundle_job jobs[SLOTS_PER_WORKER];
    char padding[128]; /* This keeps two workers off one cache line. */
};

struct maze_maker {
    struct maze_graph graph;
    struct maze_groups groups;
    struct maze_worker *workers;
    size_t threads;
    struct maze_writer writer;
    struct meter meter; /* meter.search_weight is the share of the work that follows grouping. */
    knight_status status;
};

static struct bundle_job *bundle_job(const struct maze_maker *maker, struct job_id id) {
    return &maker->workers[worker_of(id)].jobs[id.slot % SLOTS_PER_WORKER];
}

static void search_bundle(void *context, struct job_id id) {
    const struct maze_maker *maker = context;
    struct maze_worker *worker = &maker->workers[worker_of(id)];
    struct bundle_job *job = bundle_job(maker, id);
    const struct bundle bundle = maker->groups.bundles[id.number];
    job->searched = knight__maze_search(&worker->search, bundle) &&
                    knight__find_blocks(&job->found, &worker->finder, &worker->search, bundle);
    job->profiles = worker->search.profiles.room;
}

/* This estimate assumes that every worker needs as much memory as the job's worker. */
static uint64_t memory_in_use(const struct maze_maker *maker, const struct bundle_job *job) {
    enum { BYTES_PER_SQUARE = 5, WORKER_BYTES_PER_OPEN_SQUARE = 64 };
    const uint64_t worker =
        sizeof(struct maze_worker) + (uint64_t)maker->graph.count * WORKER_BYTES_PER_OPEN_SQUARE +
        (uint64_t)job->profiles * sizeof(struct profile) +
        SLOTS_PER_WORKER * (job->found.rows.bytes.size + job->found.blocks.size);
    return board_area(maker->graph.board) * BYTES_PER_SQUARE + maker->threads * worker +
           knight__maze_writer_memory(&maker->writer);
}

static bool write_bundle(void *context, struct job_id id) {
    struct maze_maker *maker = context;
    const struct bundle_job *job = bundle_job(maker, id);
    const struct bundle bundle = maker->groups.bundles[id.number];
    knight_progress *progress = &maker->meter.progress;
    knight_status status = KNIGHT_NO_MEMORY;
    if (job->searched)
        status = knight__maze_writer_add(&maker->writer, &job->found, &maker->groups, bundle);
    for (uint32_t i = 0; i < bundle.groups; i++)
        progress->searches += maker->groups.groups[bundle.first_group + i].size;
    const double left = 1 - (double)(id.number + 1) / maker->groups.bundle_count;
    progress->share = 1 - maker->meter.search_weight * left;
    progress->bytes = memory_in_use(maker, job);
    maker->status = report_progress(maker->meter.options, progress, status);
    return maker->status == KNIGHT_OK;
}

static void free_maze_worker(struct maze_worker *worker) {
    knight__maze_search_free(&worker->search);
    buffer_free(&worker->finder.profile_uses);
    buffer_free(&worker->finder.row_listings);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++) {
        distinct_free(&worker->jobs[i].found.rows);
        buffer_free(&worker->jobs[i].found.blocks);
        buffer_free(&worker->jobs[i].found.pairs);
    }
}

static knight_status search_bundles(struct maze_maker *maker) {
    maker->threads = threads_for(maker->meter.options, maker->groups.bundle_count);
    maker->workers = calloc(maker->threads, sizeof *maker->workers);
    if (!maker->workers) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < maker->threads; i++)
        if (!knight__maze_search_begin(&maker->workers[i].search, &maker->graph, &maker->groups))
            maker->status = KNIGHT_NO_MEMORY;
    if (maker->status == KNIGHT_OK)
        knight__pipeline_run(&(struct pipeline){maker, NULL, search_bundle, write_bundle,
                                                maker->threads,
                                                .job_count = maker->groups.bundle_count});
    for (size_t i = 0; i < maker->threads; i++)
        free_maze_worker(&maker->workers[i]);
    free(maker->workers);
    return maker->status;
}

knight_status knight__make_maze_within(size_t table_bytes, const knight_rules *rules,
                                       knight_board board, const char *note,
                                       const knight_make_options *options, knight_table **table) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    *table = NULL;
    struct maze_maker maker = {.writer.limit = table_bytes,
                               .meter = {options, .progress.board = board}};
    knight_status status = knight__maze_graph(&maker.graph, rules, board);
    if (status == KNIGHT_OK && !knight__maze_groups(&maker.groups, &maker.graph, &maker.meter))
        status = maker.meter.cancelled ? KNIGHT_CANCELLED : KNIGHT_NO_MEMORY;
    maker.meter.search_weight = 1 - maker.meter.progress.share;
    /* Only the grouping needs number_at, which may be as large as the table. */
    free(maker.graph.number_at);
    maker.graph.number_at = NULL;
    knight_piece kind = {0};
    if (status == KNIGHT_OK) {
        const struct piece piece = piece_of_kind(rules->piece);
        knight__kind_of_piece(&piece, &kind);
    }
    if (status == KNIGHT_OK)
        status = knight__maze_writer_begin(&maker.writer, kind, note ? note : "", &maker.graph,
                                           &maker.groups);
    if (status == KNIGHT_OK) status = search_bundles(&maker);
    knight__maze_groups_free(&maker.groups);
    knight__maze_graph_free(&maker.graph);
    if (status == KNIGHT_OK) status = knight__maze_writer_finish(&maker.writer);
    if (status == KNIGHT_OK) status = knight__open_made(&maker.writer.bytes, table);
    knight__maze_writer_free(&maker.writer);
    return status;
}

knight_status knight_make_maze(const knight_rules *rules, knight_board board, const char *note,
                               const knight_make_options *options, knight_table **table) {
    return knight__make_maze_within(MAX_TABLE_SIZE, rules, board, note, options, table);
}
